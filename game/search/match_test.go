package search

import (
	"testing"

	"mancala/game"
	"mancala/game/record"
)

// Here the starter wins only by ending the first round on exactly 14 seeds, though 16 are there to take.
const fewerSeedsWin = "aliguli seeds=2 saadas=1 rounds=3"

func TestMasterPlaysForTheMatch(t *testing.T) {
	e := newEngine(t, Options{Memory: 64})
	master := atLevel(t, e, Master)
	greedy := func(g *game.Game, _ uint64) game.Pit {
		a, err := e.Analyze(t.Context(), g, Limits{BestOnly: true})
		if err != nil {
			t.Fatal(err)
		}
		return a.Best
	}
	for name, c := range map[string]struct {
		south, north player
		winner       game.Seat
	}{
		"master against master": {master, master, game.South},
		"master against greedy": {master, greedy, game.South},
		"master against random": {master, randomPlayer, game.South},
		"greedy against master": {greedy, master, game.North},
	} {
		for seed := range uint64(3) {
			g := mustGame(t, fewerSeedsWin, "")
			for !g.Position().Over() {
				if _, err := g.Play([]player{c.south, c.north}[g.Position().Turn()](g, seed)); err != nil {
					t.Fatal(err)
				}
			}
			if winner, decided := g.Position().Leader(); !decided || winner != c.winner {
				t.Errorf("%s: %s did not win\n%s", name, c.winner, record.Text(g))
			}
		}
	}
}

func TestAnAnalysisProvesTheMatch(t *testing.T) {
	e := newEngine(t, Options{Memory: 64})
	for rules, want := range map[string]Result{
		"aliguli": Won, "aliguli rounds=2": Won, "aliguli seeds=2 saadas=1": Drawn, fewerSeedsWin: Won,
		"aliguli seeds=2 saadas=1 rounds=2": Lost, "aliguli rounds=1": Unproved, "kalah pits=4 seeds=2": Unproved,
	} {
		if a, err := e.Analyze(t.Context(), mustGame(t, rules, ""), Limits{BestOnly: true, Match: true}); err != nil || a.Match.Result != want {
			t.Errorf("%s: got %+v, %v, want result %d", rules, a, err, want)
		}
	}
}
