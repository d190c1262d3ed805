package kalah

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"mancala/game"
)

func mustRules(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newSolver(t testing.TB, options Options) *Solver {
	t.Helper()
	s := New(options)
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func mustPrepare(t testing.TB, s *Solver, rules game.Rules) {
	t.Helper()
	if err := s.Prepare(t.Context(), rules); err != nil {
		t.Fatal(err)
	}
}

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
	checkValues(t, newSolver(t, Options{Dir: t.TempDir(), Memory: 2 << 20}), "testdata/values.jsonl")
}

func TestAllValues(t *testing.T) {
	data := os.Getenv("MANCALA_TEST_DATA")
	if data == "" {
		t.Skip("set MANCALA_TEST_DATA to the folder that holds vectors/values-kalah.jsonl")
	}
	checkValues(t, fullSolver(t), filepath.Join(data, "vectors", "values-kalah.jsonl"))
}

func fullSolver(t *testing.T) *Solver { return newSolver(t, Options{Dir: "/tmp/kt"}) }
