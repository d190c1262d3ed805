package learn

import (
	"regexp"
	"strconv"
	"strings"

	"mancala/bots/internal/request"
	"mancala/game"
	"mancala/game/coach"
)

// A review's button lists the mistakes still to be retried in place of a page: each move's number, and the pit that was better.
var queuedMistake = regexp.MustCompile(`^([1-9]\d{0,3})([A-I])`)

// retryQueue lists the reader's clear mistakes in a round or, if they had no one seat, the first few of both.
func (s reviewedRound) retryQueue() string {
	const most = 3
	var queue []string
	for i := range most {
		for _, seat := range s.seats() {
			if mistakes := s.review.mistakes[seat]; i < len(mistakes) && (seat == s.own || !s.seated) && mistakes[i].Clear(s.moves()[0].Before.Rules()) {
				queue = append(queue, strconv.Itoa(s.pageOf(mistakes[i]))+mistakes[i].Verdict.Best.String())
			}
		}
	}
	return strings.Join(queue[:min(len(queue), most)], "")
}

// pageOf numbers a mistake's move. A kept review counts plies as in the game it was made for, where the round may have begun at another.
func (s reviewedRound) pageOf(m coach.Mistake) int { return m.Verdict.Ply - s.review.Moves[0].Ply + 1 }

// retry is the job that poses the first mistake of a queue. It passes over one on which a second search does not agree with the review.
func (c *Commands) retry(s subject, round int, queue, action string) request.Handler {
	return func(r *request.Request) (none request.Response, err error) {
		next := queuedMistake.FindStringSubmatch(queue)
		if next == nil {
			return request.Tell(r.Renderer().Say("puzzle.no-mistake")), nil
		}
		number, _ := strconv.Atoi(next[1])
		better, _ := game.ParsePit(next[2])
		played, rest := s.rounds[round], queue[len(next[0]):]
		if number > len(played.moves) {
			return none, request.ErrStale
		}
		g, err := s.game.At(played.from + number - 1)
		if err != nil {
			return none, err
		}
		a := attempt{Mistake: number, card: s.button(round, queue), next: s.button(round, rest), nextLabel: "button.next-mistake"}
		if a.Puzzle, err = c.puzzleAt(r, g); err != nil {
			return none, err
		}
		if a.Rival = played.moves[number-1].Pit; action == "" && (a.Accepts(a.Rival) || !a.Accepts(better)) {
			return c.retry(s, round, rest, "")(r)
		}
		if rest == "" {
			a.next, a.nextLabel = s.page(round, 0), "button.summary"
		}
		return c.answer(r, a, action)
	}
}
