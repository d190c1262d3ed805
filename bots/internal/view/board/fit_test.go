package board_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/match"
)

func drawn(t board.State) func(view.Renderer) chat.View {
	return func(p view.Renderer) chat.View { return viewtest.Must(board.Draw(p, t)) }
}

// crowded is a board with all that can be added to it: an offer, a question and mentions.
func crowded(t *testing.T, m *match.Match) board.State {
	t.Helper()
	m = viewtest.Fork(t, m)
	if m.Phase() == match.Paused && !m.AgainstCPU() {
		viewtest.Succeed(t, m.OfferStop(game.North, viewtest.Noon))
	} else if !m.AgainstCPU() {
		viewtest.Succeed(t, m.OfferDraw(game.North, viewtest.Noon))
	}
	full := viewtest.State(m)
	full.Ping, full.Board.Resigning[game.South] = [2]bool{true, true}, true
	return full
}

func TestBoardsFitThroughWholeGames(t *testing.T) {
	seeds, longest, stride := uint64(2), 1000, 1
	if testing.Short() {
		seeds, longest, stride = 1, 100, 16
	}
	for _, rules := range viewtest.Extremes() {
		t.Run(rules.String(), func(t *testing.T) {
			r := viewtest.NewChecker(t)
			for seed := range seeds * 2 {
				random := rand.New(rand.NewPCG(seed, 1))
				m := viewtest.Begin(t, rules.Deal(game.Seat(seed/2%2), random), []match.Player{viewtest.North, viewtest.Master}[seed%2])
				for step := 0; m.Live() && m.Plies() < longest; step++ {
					if what := fmt.Sprintf("seed %d, move %d", seed, m.Plies()); step%stride == 0 || m.Phase() == match.Paused {
						r.Somewhere(what, drawn(viewtest.State(m)))
						r.Under(chat.CanAttach|chat.CanAnswer, what, viewtest.Single(drawn(crowded(t, m))))
					}
					viewtest.Advance(t, m, random)
				}
				r.Somewhere("the last board", drawn(viewtest.State(m)))
				r.Under(chat.CanAttach|chat.CanAnswer, "the last board", viewtest.Single(drawn(viewtest.State(m))))
			}
		})
	}
}

func TestEveryStageFits(t *testing.T) {
	r := viewtest.NewChecker(t)
	for name, m := range viewtest.Stages(t) {
		if testing.Short() && m.Phase() == match.Ended {
			r.Somewhere(name, drawn(viewtest.State(m)))
		} else {
			r.Everywhere(name, drawn(viewtest.State(m)))
		}
		half := viewtest.State(m)
		half.Board.Serves[game.North], half.Ping[game.North] = false, true
		r.Somewhere(name+", for one seat", drawn(half))
		r.Somewhere(name+", more", func(p view.Renderer) chat.View { return board.More(p, m, viewtest.Must(m.Recent()), true) })
		r.Somewhere(name+", copied", func(p view.Renderer) chat.View { return viewtest.Must(board.Copy(p, half.Record, match.Player{})) })
		r.Somewhere(name+", accepted", func(p view.Renderer) chat.View { return board.Accepted(p, m) })
		for _, half.Board.Alarm = range []match.Alarm{match.Nudge, match.Warning} {
			r.Somewhere(name+", alarm", func(p view.Renderer) chat.View { return board.Alarm(p, half) })
		}
	}
}

func TestALongGameFits(t *testing.T) {
	viewtest.NewChecker(t).Everywhere("a long game", drawn(viewtest.State(viewtest.LongGame(t, 1000))))
}

func TestChallengesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, rules := range viewtest.Extremes() {
		start := rules.Deal(game.North, rand.New(rand.NewPCG(1, 1)))
		r.Somewhere(rules.String(), drawn(viewtest.State(viewtest.Challenge(start, viewtest.North))))
		invitation := viewtest.State(viewtest.Challenge(start, match.Player{}))
		invitation.Record.Code, invitation.Links = "7K2MQ9XD41BC", []string{"https://t.me/" + strings.Repeat("b", 32) + "?start=7K2MQ9XD41BC"}
		r.Somewhere(rules.String()+", by invitation", drawn(invitation))
	}
}
