package search

import (
	"slices"
	"testing"
	"time"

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
		return a.Greediest().Pit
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
		"pallanguzhi": Won, "pallanguzhi seeds=8": Drawn, "pallanguzhi direction=clockwise": Won, "aliguli taker=sower": Won,
		"pallanguzhi facing=yes pasu=none saadas=2 ending=cleared": Won,
	} {
		if a, err := e.Analyze(t.Context(), mustGame(t, rules, ""), Limits{BestOnly: true}); err != nil || a.Of(a.Best).Match != want {
			t.Errorf("%s: got %+v, %v, want result %d", rules, a, err, want)
		}
	}
}

func TestRulesWithNoOutlooksAreProvedForTheRoundAlone(t *testing.T) {
	e := newEngine(t, Options{Memory: 64})
	for _, rules := range []string{
		"aliguli seeds=2 facing=no", "aliguli pasu=4", "aliguli seeds=2 saadas=1 next=loser", "pallanguzhi next=winner",
		"pallanguzhi taker=sower", "pallanguzhi pasu=6 rounds=2", "pallanguzhi saadas=2", "pallanguzhi ending=cleared", "pallanguzhi facing=yes",
	} {
		a, err := e.Analyze(t.Context(), mustGame(t, rules, ""), Limits{})
		if err != nil || !a.Exact || a.Of(a.Best) != a.Greediest() || slices.ContainsFunc(a.Moves, func(v Value) bool { return v.Match != Unproved }) {
			t.Errorf("%s: got %+v, %v", rules, a, err)
		}
	}
}

func TestTheWholeGameRanksMovesBeforeTheRound(t *testing.T) {
	e, g := newEngine(t, Options{Memory: 64}), mustGame(t, "aliguli saadas=3 rounds=2", "EGAADCBCACCED")
	want := []Value{{3, 26, true, Lost}, {4, 34, true, Lost}, {5, 34, true, Won}}
	if a, err := e.Analyze(t.Context(), g, Limits{}); err != nil || a.Best != 5 || !a.Proved() || !slices.Equal(a.Moves, want) {
		t.Errorf("got %+v, %v", a, err)
	}
	if a, err := e.Analyze(t.Context(), g, Limits{BestOnly: true}); err != nil || a.Of(a.Best) != want[2] {
		t.Errorf("asked for the best alone, got %+v, %v", a, err)
	}
}

// A move's result is that of the position after it, and none beats the best's.
func TestEachMovesResultAgreesWithTheNextPosition(t *testing.T) {
	e := newEngine(t, Options{Memory: 64})
	analyze := func(g *game.Game) Analysis {
		a, err := e.Analyze(t.Context(), g, Limits{})
		if err != nil || !a.Proved() {
			t.Fatalf("%s: got %+v, %v", g.Position(), a, err)
		}
		return a
	}
	for seed, rules := range []string{fewerSeedsWin, "aliguli seeds=2 saadas=1", "aliguli seeds=2 saadas=4 rounds=2", "pallanguzhi", "pallanguzhi seeds=3 rounds=3"} {
		for g := mustGame(t, rules, ""); !g.Position().Over() && g.Plies() < 40; {
			before := analyze(g)
			m, err := g.Play(randomPlayer(g, uint64(seed)))
			if err != nil {
				t.Fatal(err)
			}
			if m.After.Over() {
				break
			}
			after := analyze(g)
			want := after.Of(after.Best).Match
			if m.After.Turn() != m.Seat {
				want = Won + Lost - want
			}
			if got := before.Of(m.Pit).Match; got != want || got > before.Of(before.Best).Match {
				t.Errorf("%s after %s: got %+v, want result %d", rules, g.Moves(), before, want)
			}
		}
	}
}

// However soon the time runs out, a result is either right or unproved.
func TestAHurriedAnalysisClaimsNoWrongResult(t *testing.T) {
	e, g := newEngine(t, Options{Memory: 64}), mustGame(t, "aliguli saadas=3 rounds=2", "EGAADCBCACCED")
	for limit := time.Microsecond; limit < 50*time.Millisecond; limit *= 2 {
		a, err := e.Analyze(t.Context(), g, Limits{Time: limit})
		for _, v := range a.Moves {
			if v.Match != Unproved && (v.Match == Won) != (v.Pit == 5) {
				t.Errorf("in %s: got %+v", limit, a)
			}
		}
		if err != nil || a.Proved() && a.Best != 5 {
			t.Errorf("in %s: got %+v, %v", limit, a, err)
		}
	}
}
