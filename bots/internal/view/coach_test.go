package view_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/store"
)

// withFiles is where text has the least room, since it may be a caption.
const withFiles = chat.CanAttach | chat.CanAnswer

func TestTipsAndLessonsFit(t *testing.T) {
	r := proofread(t)
	r.somewhere("lessons", view.Pen.Lessons)
	for _, v := range game.Variants() {
		for i, tip := range coach.Tips(v) {
			r.under(withFiles, tip.Name, single(func(p view.Pen) chat.View { return p.Tip(v, i) }))
		}
		for i, step := range coach.Lesson(v) {
			tries := []*game.Move{nil}
			for _, pit := range step.Position.Legal() {
				tries = append(tries, new(must(step.Position.Move(pit))))
			}
			for _, tried := range tries {
				r.under(withFiles, step.Name, single(func(p view.Pen) chat.View { return p.Lesson(v, i, tried, setup.Setup{Rules: v.Rules()}.Code()) }))
			}
		}
	}
}

func TestPuzzlesFit(t *testing.T) {
	const lastMoves = 12
	r := proofread(t)
	for _, v := range []game.Variant{game.AliGuli, game.Kalah} {
		moves := must(oneRound(t, v.Rules()).Game().Since(0))
		moves = moves[len(moves)-lastMoves:]
		a := view.Attempt{Seed: math.MaxUint64, Game: game.New(moves[0].Before), Puzzles: store.Puzzles{Streak: 365, Best: 365}}
		for i, move := range moves {
			wrong := a
			wrong.Wrong = &move
			r.under(withFiles, v.String(), func(p view.Pen) []chat.View { return []chat.View{p.Puzzle(a), p.Puzzle(wrong)} })
			must(a.Game.Play(move.Pit))
			a.Recent, a.Daily = moves[max(0, i-4):i+1], i%2 == 1
		}
		a.Margin = 21
		r.everywhere(v.String()+", solved", func(p view.Pen) chat.View { return p.Puzzle(a) })
	}
}

func oneRound(t *testing.T, rules game.Rules) *match.Match {
	t.Helper()
	random := rand.New(rand.NewPCG(3, 1))
	m := begin(t, rules.Deal(game.South, random), north)
	for m.Stage() == match.Playing {
		advance(t, m, random)
	}
	return m
}

func TestReviewsFit(t *testing.T) {
	r := proofread(t)
	r.somewhere("progress", func(p view.Pen) chat.View { return p.Reviewing(999, 1000) })
	for n, rules := range extremes() {
		m := oneRound(t, rules)
		s := view.Study{
			Match: m, Round: 97, Rounds: 99, Moves: must(m.Game().Since(0)),
			Review: coach.Review{Accuracy: [2]int{100, 100}, Turning: n%3 - 1, Exact: n%2 == 0},
			Plot:   func([]int, int) ([]byte, error) { return []byte("png"), nil },
		}
		// Any twelve verdicts in a row take in every kind.
		for i, move := range s.Moves {
			s.Review.Verdicts = append(s.Review.Verdicts, coach.Verdict{
				Ply: i, Seat: move.Seat, Played: move.Pit, Loss: i % 2 * 101, Margin: (i%3 - 1) * 112, Exact: i%4 < 2,
			})
		}
		for page := range len(s.Moves) + 1 {
			if page <= 12 || page == len(s.Moves) || !testing.Short() {
				r.somewhere(fmt.Sprintf("%s, page %d", rules, page), func(p view.Pen) chat.View { return p.Review(s, page) })
			}
		}
	}
}
