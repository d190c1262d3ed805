package coach

import (
	"slices"
	"testing"

	"mancala/game"
	"mancala/game/search"
)

// Everyone must get the same puzzle of the day, on any machine and after any retraining.
func TestProvedPuzzlesArePinned(t *testing.T) {
	e := newEngine(t)
	for v, want := range map[game.Variant]string{
		game.AliGuli: "2,0,0,1,4,1,0/0,0,0,3,7,3,5/19,25/S/quiet=2",
		game.Kalah:   "2,2,3,5,0,0/2,3,1,0,1,2/10,17/S",
	} {
		if z, err := NewPuzzle(t.Context(), e, "", v, Medium, 1); err != nil || !z.Proved() || z.Game.Position().String() != want {
			t.Errorf("%s gives %s, %v, want %s", v, z.Game.Position(), err, want)
		}
	}
}

func TestEveryGameHasPuzzlesFromItsMiddle(t *testing.T) {
	e := newEngine(t)
	for n, v := range game.Variants() {
		for d := range Hard + 1 {
			if testing.Short() && int(d) != n%len(Difficulties) {
				continue
			}
			z, err := NewPuzzle(t.Context(), e, "", v, d, 7)
			if err != nil {
				t.Fatal(err)
			}
			p := z.Game.Position()
			if p.Turn() != game.South || 3*p.InPlay() < p.Rules().Total() || 2*max(p.Score(game.South), p.Score(game.North)) > p.Rules().Total() {
				t.Errorf("%s: %s is not the middle of a game", v, p)
			}
			if again, err := PuzzleAt(t.Context(), e, "", game.New(p)); err != nil || !slices.Equal(again.values.Moves, z.values.Moves) {
				t.Errorf("%s: %s had the values %v, and now has %v, %v", v, p, z.values, again.values, err)
			}
			for _, pit := range p.Legal() {
				a, err := z.Try(t.Context(), e, "", pit)
				if err != nil || a.Right != (pit == z.Best()) || a.Right && a.Theme == "" || a.Seeds < clearGap(p.Rules()) || a.Turns[0][0].Pit != pit {
					t.Fatalf("%s: %s in %s gives %+v, %v", v, pit, p, a, err)
				}
				moves := slices.Concat(a.Turns...)
				if last := moves[len(moves)-1]; !a.Right && last.Seat != game.North && last.Ending == game.Unfinished {
					t.Errorf("%s: %s in %s is not refuted by a move of North's", v, pit, p)
				}
			}
		}
	}
}

func TestAProvedAnswerAgreesWithBruteForce(t *testing.T) {
	e := newEngine(t)
	g := gameAt(t, "kalah", "1,0,0,1,1,1/1,3,0,1,2,1/17,19/S", "")
	z, err := PuzzleAt(t.Context(), e, "", g)
	if err != nil || !z.Proved() {
		t.Fatal(z, err)
	}
	o := oracle{}
	for _, m := range g.Position().Moves() {
		a, err := z.Try(t.Context(), e, "", m.Pit)
		if loss := o.value(m.Before) - o.after(m); err != nil || a.Right != (loss == 0) || !a.Right && a.Seeds != loss {
			t.Errorf("%s loses %d, and gives %+v, %v", m.Pit, loss, a, err)
		}
		for _, reply := range slices.Concat(a.Turns...)[1:] {
			if o.after(reply) != o.value(reply.Before) {
				t.Errorf("after %s, %s is not best play", m.Pit, reply.Pit)
			}
		}
	}
	if _, err := z.Try(t.Context(), e, "", pitB); err == nil {
		t.Error("an empty pit was tried")
	}
}

// E and F take as many seeds, but E loses the match.
func TestAPuzzleGoesByTheWholeGameFirst(t *testing.T) {
	g := game.New(mustRules(t, "aliguli saadas=3 rounds=2").Start(game.South))
	if err := g.PlayAll("EGAADCBCACCED"); err != nil {
		t.Fatal(err)
	}
	if z, err := PuzzleAt(t.Context(), newEngine(t), "", g); err != nil || !z.Accepts(pitF) || z.Accepts(pitE) {
		t.Errorf("got %+v, %v", z.values, err)
	}
}

func TestOnlyAnEstimateMayFallALittleShort(t *testing.T) {
	// A is proved to win and B to draw. C may be as good as A.
	values := []search.Value{{Pit: pitA, Margin: 2, Exact: true}, {Pit: pitB, Exact: true}, {Pit: pitC}}
	z := Puzzle{Game: game.New(game.Toguz.Rules().Start(game.South)), values: search.Analysis{Best: pitA, Moves: values}}
	if !z.Accepts(pitA) || z.Accepts(pitB) || !z.Accepts(pitC) {
		t.Errorf("A, B and C are accepted: %t, %t, %t", z.Accepts(pitA), z.Accepts(pitB), z.Accepts(pitC))
	}
}

func TestThemes(t *testing.T) {
	e := newEngine(t)
	for _, c := range []struct {
		rules, position string
		want            Theme
	}{
		{"kalah", "0,0,7,2,7,1/0,0,8,0,0,7/3,13/S", "raid"},
		{"kalah", "0,3,0,3,2,1/1,11,0,0,1,2/12,12/S", "chain"},
		{"kalah", "2,0,1,11,1,9/1,0,1,2,2,1/4,13/S", "trap"},
		{"aliguli rounds=1", "0,0,4,2,2,3,4/0,1,1,0,0,3,14/14,22/S", "relay"},
		{"toguz", "1,1,1,4,21,3,17,16,7/6,0,1,1,2,6,1,14,0/32,28/S", "defence"},
		{"toguz", "3,12,2,2,12,3,4,0,1/13,2,2,1,3,0,14,3,3/36,46/S", "tuzdik"},
	} {
		z, err := PuzzleAt(t.Context(), e, "", gameAt(t, c.rules, c.position, ""))
		if err != nil {
			t.Fatal(err)
		}
		if a, err := z.Try(t.Context(), e, "", z.Best()); err != nil || a.Theme != c.want {
			t.Errorf("%s in %s is called %q, %v, want %q", z.Best(), c.position, a.Theme, err, c.want)
		} else if c.want == "defence" && a.Conceded != 18 {
			t.Errorf("%s concedes %d, want 18", z.Rival, a.Conceded)
		}
		if a, err := z.Try(t.Context(), e, "", z.Rival); err != nil || a.Right || a.Theme != c.want {
			t.Errorf("%s in %s misses %q, %v, want %q", z.Rival, c.position, a.Theme, err, c.want)
		}
	}
}
