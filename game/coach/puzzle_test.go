package coach

import (
	"fmt"
	"testing"

	"mancala/game"
)

// Everyone must get the same puzzle of the day, whatever their release.
func TestPuzzlesArePinned(t *testing.T) {
	e := newEngine(t)
	for seed, want := range map[uint64]string{
		0: "aliguli rounds=1 {0,2,0,2,0,1,1/1,0,1,3,1,0,0/28,30/S/quiet=1 [G F F E B] 6}",
		1: "kalah {1,0,0,1,1,1/1,3,0,1,2,1/17,19/S [F E A B D] 2}",
		5: "kalah {1,0,1,1,2,3/1,0,0,1,0,1/18,19/S [E C] 4}",
		6: "aliguli rounds=1 {0,0,0,3,1,1,0/0,4,1,0,0,0,2/27,31/S [E F G G] 2}",
	} {
		puzzle, err := NewPuzzle(t.Context(), e, "solver", seed)
		if got := fmt.Sprint(puzzle.Position.Rules(), puzzle); err != nil || got != want {
			t.Errorf("seed %d gives %s, %v, want %s", seed, got, err, want)
		}
	}
}

func TestAPuzzleHasOneWinningLine(t *testing.T) {
	seeds := uint64(60)
	if testing.Short() {
		seeds = 5
	}
	e, seen := newEngine(t), map[game.Position]bool{}
	for seed := range seeds {
		puzzle, err := NewPuzzle(t.Context(), e, "solver", seed)
		if err != nil {
			t.Fatal(err)
		}
		if seen[puzzle.Position] {
			t.Errorf("seed %d repeats %s", seed, puzzle.Position)
		}
		seen[puzzle.Position] = true
		if choices, greedy := checkLine(t, puzzle); choices < 2 || choices > 4 || greedy == choices {
			t.Errorf("seed %d: %v has %d choices, %d of them greedy", seed, puzzle, choices, greedy)
		}
	}
}

// checkLine counts South's choices, and those of them that gain the most at once.
func checkLine(t *testing.T, puzzle Puzzle) (choices, greedy int) {
	t.Helper()
	o, p := oracle{}, puzzle.Position
	if p.Rules().Variant() == game.Oware {
		o.learnCycles(p)
	}
	for i, pit := range puzzle.Line {
		m, chosen := mustMove(t, p, pit), p.Turn() == game.South && isChoice(p)
		if o.after(m) != puzzle.Margin || o.value(p) != puzzle.Margin {
			t.Fatalf("%s in %s is not best play for a margin of %d", pit, p, puzzle.Margin)
		}
		if atEitherEnd := i == 0 || i == len(puzzle.Line)-1; atEitherEnd && !chosen {
			t.Fatalf("%v does not start and end with South's choice", puzzle)
		}
		if chosen && !only(p, pit, func(m game.Move) bool { return o.reaches(m.Settled, 1) }) {
			t.Fatalf("%s is not the only win in %s", pit, p)
		}
		if chosen {
			if choices++; gain(m) == gain(greediest(p.Moves())) {
				greedy++
			}
		}
		p = m.After
	}
	return choices, greedy
}

func TestEveryGameHasProvedPuzzles(t *testing.T) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	// Buttons carry seeds, so a seed's puzzle never changes.
	first := map[game.Variant]string{
		game.AliGuli:   "aliguli rounds=1 {1,1,1,0,4,0,0/0,1,0,0,1,3,0/27,31/S/quiet=1 [E C G F A E B] 4}",
		game.Kalah:     "kalah {0,0,0,1,1,1/0,0,7,0,0,1/17,20/S [F E C A] 2}",
		game.Avalanche: "avalanche {0,1,1,0,3,0/1,0,1,0,0,0/20,21/S [C A C B B C] 2}",
		game.Oware:     "oware {0,0,1,1,1,0/0,0,0,0,1,0/23,21/S [E E D D C C D] 4}",
		game.Toguz:     "toguz {1,0,0,0,0,1,t,0,1/0,1,1,0,t,0,0,0,0/77,80/S [A B B] 2}",
	}
	e := newEngine(t)
	for _, v := range game.Variants() {
		for seed := range seeds {
			puzzle, err := NewPuzzleOf(t.Context(), e, "solver", v, seed)
			if err != nil {
				t.Fatal(err)
			}
			if got := fmt.Sprint(puzzle.Position.Rules(), puzzle); seed == 0 && first[v] != "" && got != first[v] {
				t.Errorf("seed 0 gives %s, want %s", got, first[v])
			}
			if choices, _ := checkLine(t, puzzle); choices < 2 || choices > 4 || puzzle.Margin < 1 {
				t.Errorf("%s, seed %d: %v has %d choices", v, seed, puzzle, choices)
			}
		}
	}
}

func BenchmarkNewPuzzle(b *testing.B) {
	e := newEngine(b)
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := NewPuzzle(b.Context(), e, "solver", seed); err != nil {
			b.Fatal(err)
		}
	}
}
