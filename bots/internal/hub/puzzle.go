package hub

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/store"
)

// firstExtra parts the seeds of daily puzzles, which are day numbers, from those of the others.
const firstExtra = 1 << 20

var puzzleKinds = []string{"daily", "more"}

// dayOf counts days from 1970, in UTC.
func dayOf(t time.Time) int { return int(t.Unix() / (24 * 60 * 60)) }

// puzzle gives the day's puzzle or, when asked or once that is solved, another.
func (r *request) puzzle() error {
	kind, today := strings.ToLower(r.word()), dayOf(r.now)
	if kind != "" && !slices.Contains(puzzleKinds, kind) {
		return badValue("puzzle", r.word(), puzzleKinds)
	}
	seed := uint64(today)
	if kind == "more" || kind == "" && r.preferences().profile.Puzzles.Solved == today {
		seed = firstExtra + uint64(rand.Uint32())
	}
	return r.atPuzzle(seed, "")
}

func (r *request) tryPuzzle() error {
	seed, err := strconv.ParseUint(r.data.Arg(0), 36, 64)
	if future := uint64(dayOf(r.now)) < seed && seed < firstExtra; err != nil || future {
		return errBadButton
	}
	r.turning = true
	return r.atPuzzle(seed, r.data.Arg(1))
}

// atPuzzle shows a puzzle after some moves, of which all but the last must be its line.
func (r *request) atPuzzle(seed uint64, moves string) error {
	h := r.hub
	return r.toil("puzzle", func() error {
		puzzle, err := await(r, func() (coach.Puzzle, error) {
			return h.puzzles.get(seed, func() (coach.Puzzle, error) {
				return coach.NewPuzzle(h.searching, h.engine, search.Owner(r.me.ID), seed)
			})
		})
		if err != nil {
			return err
		}
		a, err := attempt(puzzle, moves)
		if err != nil {
			return err
		}
		a.Seed, a.Daily = seed, seed == uint64(dayOf(r.now))
		if a.Daily && a.Margin > 0 {
			if err := r.updateProfile(func(p *store.Profile) { p.Puzzles = solved(p.Puzzles, dayOf(r.now)) }); err != nil {
				return err
			}
			a.Puzzles = r.preferences().profile.Puzzles
		}
		if a.Margin > 0 {
			r.practise(nil)
		} else {
			played := a.Game.Moves()
			r.practise(func(typed *request, pit game.Pit) error { return typed.atPuzzle(seed, played+pit.String()) })
		}
		r.card(func(p view.Pen) chat.View { return p.Puzzle(a) })
		return nil
	})
}

// attempt judges the last of some moves. If it is right, the line plays on to South's next choice.
func attempt(puzzle coach.Puzzle, moves string) (view.Attempt, error) {
	g := game.New(puzzle.Position)
	a := view.Attempt{Game: g}
	if moves == "" {
		return a, nil
	}
	last := len(moves) - 1
	pit, err := game.ParsePit(moves[last:])
	line := strings.Join(view.Letters(puzzle.Line), "")
	if err != nil || last >= len(line) || !strings.EqualFold(line[:last], moves[:last]) || g.PlayAll(line[:last]) != nil {
		return a, errBadButton
	}
	if pit != puzzle.Line[last] {
		wrong, err := g.Position().Move(pit)
		a.Wrong = &wrong
		return a, err
	}
	for _, pit := range puzzle.Line[last:] {
		if p := g.Position(); a.Recent != nil && p.Turn() == game.South && len(p.Legal()) > 1 {
			return a, nil
		}
		move, err := g.Play(pit)
		if err != nil {
			return a, err
		}
		a.Recent = append(a.Recent, move)
	}
	a.Margin = puzzle.Margin
	return a, nil
}

// solved adds a day to a streak.
func solved(p store.Puzzles, day int) store.Puzzles {
	switch p.Solved {
	case day:
	case day - 1:
		p.Streak++
	default:
		p.Streak = 1
	}
	p.Solved, p.Best = day, max(p.Best, p.Streak)
	return p
}
