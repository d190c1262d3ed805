package kalah

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"mancala/game"
)

// checkMargins holds Best, Margin and Reaches to every legal pit's known margin.
func checkMargins(t *testing.T, s *Solver, p game.Position, want map[game.Pit]int) {
	t.Helper()
	best, top, err := s.Best(t.Context(), p)
	if known, legal := want[best]; err != nil || !legal || known != top {
		t.Errorf("%s, %s: Best = %s, %d, %v; the margins are %v", p.Rules(), p, best, top, err, want)
	}
	for _, pit := range p.Legal() {
		if want[pit] > top {
			t.Errorf("%s, %s: Best gives %d, but %s gets %d", p.Rules(), p, top, pit, want[pit])
		}
		if got, err := s.Margin(t.Context(), p, pit); err != nil || got != want[pit] {
			t.Errorf("%s, %s: Margin(%s) = %d, %v; want %d", p.Rules(), p, pit, got, err, want[pit])
		}
		for _, over := range []int{-1000, -1, 0, 1, 2, 1000} {
			if got, err := s.Reaches(t.Context(), p, pit, want[pit]+over); err != nil || got != (over <= 0) {
				t.Errorf("%s, %s: Reaches(%s, %d) = %t, %v; its margin is %d", p.Rules(), p, pit, want[pit]+over, got, err, want[pit])
			}
		}
	}
}

func checkValues(t *testing.T, s *Solver, path string) {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	checked := 0
	for lines := json.NewDecoder(file); lines.More(); checked++ {
		var line struct {
			Rules, Position string
			Margins         map[string]int
		}
		if err := lines.Decode(&line); err != nil {
			t.Fatal(err)
		}
		rules := mustRules(t, line.Rules)
		p, err := rules.ParsePosition(line.Position)
		if err != nil {
			t.Fatal(err)
		}
		want := map[game.Pit]int{}
		for _, pit := range p.Legal() {
			want[pit] = line.Margins[pit.String()]
		}
		mustPrepare(t, s, rules)
		checkMargins(t, s, p, want)
	}
	if checked == 0 {
		t.Fatalf("%s holds no positions", path)
	}
}

func TestSampleValues(t *testing.T) {
	checkValues(t, smallSolver(t), "testdata/values.jsonl")
}

func TestAllValues(t *testing.T) {
	data := os.Getenv("MANCALA_TEST_DATA")
	if data == "" {
		t.Skip("set MANCALA_TEST_DATA to the folder that holds vectors/values-kalah.jsonl")
	}
	checkValues(t, fullSolver(t), filepath.Join(data, "vectors", "values-kalah.jsonl"))
}

var openingMargins = map[string][]int{
	"kalah":                  {-14, -8, 10, -2, -6, 4},
	"kalah capture=occupied": {-14, -10, 8, -2, -8, 4},
}

func TestOpeningValues(t *testing.T) {
	s := fullSolver(t)
	for text, margins := range openingMargins {
		rules := mustRules(t, text)
		mustPrepare(t, s, rules)
		for pit, want := range margins {
			if got, err := s.Margin(t.Context(), rules.Start(game.South), game.Pit(pit)); err != nil || got != want {
				t.Errorf("%s: Margin(%s) = %d, %v; want %d", text, game.Pit(pit), got, err, want)
			}
		}
	}
}

// The margins agree with Irving, Donkers and Uiterwijk, "Solving Kalah" (2000).
func TestSmallerBoards(t *testing.T) {
	for _, c := range []struct {
		rules string
		want  int
		long  bool
	}{
		{"kalah pits=4 seeds=3", 8, false},
		{"kalah pits=5 seeds=3", 8, false},
		{"kalah pits=6 seeds=2", 10, false},
		{"kalah pits=5 seeds=4", 12, true},
		{"kalah pits=6 seeds=3", 2, true},
	} {
		t.Run(c.rules, func(t *testing.T) {
			s, rules := smallSolver(t), mustRules(t, c.rules)
			if c.long {
				s = fullSolver(t)
			}
			mustPrepare(t, s, rules)
			if _, got, err := s.Best(t.Context(), rules.Start(game.North)); err != nil || got != c.want {
				t.Errorf("margin %d, %v; want %d", got, err, c.want)
			}
		})
	}
}

// plainMargins is minimax over the game package, with no pruning.
func plainMargins(t *testing.T, p game.Position, known map[game.Position]int) map[game.Pit]int {
	margins := map[game.Pit]int{}
	for _, pit := range p.Legal() {
		after := mustPlay(t, p, pit)
		margin, ok := known[after]
		if after.Over() {
			margin = after.Score(after.Turn()) - after.Score(after.Turn().Other())
		} else if !ok {
			margin = slices.Max(slices.Collect(maps.Values(plainMargins(t, after, known))))
			known[after] = margin
		}
		if after.Turn() != p.Turn() {
			margin = -margin
		}
		margins[pit] = margin
	}
	return margins
}

func TestEveryKindAgreesWithPlainMinimax(t *testing.T) {
	tabled, bare := newSolver(t, Options{Dir: t.TempDir(), Memory: 1 << 20}), newSolver(t, Options{Memory: 1 << 20})
	random := rand.New(rand.NewPCG(1, 1))
	for pits := 4; pits <= 7; pits++ {
		for _, capture := range []string{"always", "occupied", "none"} {
			rules := mustRules(t, fmt.Sprintf("kalah pits=%d seeds=%d capture=%s board=random", pits, 2+random.IntN(7), capture))
			mustPrepare(t, tabled, rules)
			for range 3 {
				p := randomPosition(t, rules, 7, random)
				want := plainMargins(t, p, map[game.Position]int{})
				checkMargins(t, bare, p, want)
				checkMargins(t, tabled, p, want)
			}
		}
	}
}
