package matches

import (
	"math/rand/v2"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
)

func TestEverySowingWithinATurnIsGuardedFromEitherSeat(t *testing.T) {
	random, now := rand.New(rand.NewPCG(1, 2)), time.Unix(0, 0)
	for _, v := range game.Variants() {
		start := v.Rules().Start(game.South)
		m := match.New(1, match.Terms{Start: start, Challenger: match.Player{ID: "a"}}, now)
		if err := m.Accept(match.Player{ID: "b"}, now); err != nil {
			t.Fatal(err)
		}
		var atTurnStart Guard
		for m.Phase() == match.Playing && m.Plies() < 40 {
			before, guard := m.Position(), withinATurn(m)
			if guard.Covers(start) || (guard == nil) != (m.Plies() <= openingPlies) || guard != nil && !guard.Covers(before.Flipped()) {
				t.Fatalf("%s after %s: %d positions are guarded", v, m.Game().Moves(), len(guard))
			}
			if atTurnStart == nil {
				atTurnStart = guard
			}
			legal := before.Legal()
			move, err := m.Move(before.Turn(), legal[random.IntN(len(legal))], now)
			if err != nil {
				t.Fatal(err)
			}
			if guard != nil && m.Phase() == match.Playing {
				whole := len(atTurnStart) < maxGuarded
				if !guard.Covers(move.After) || whole && !atTurnStart.Covers(move.After) || !withinATurn(m).Covers(before) {
					t.Fatalf("%s after %s: the last sowing is not guarded", v, m.Game().Moves())
				}
			}
			if m.Position().Turn() != before.Turn() || m.Position() != move.After {
				atTurnStart = nil
			}
		}
	}
}
