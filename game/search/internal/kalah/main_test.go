package kalah

import (
	"cmp"
	"context"
	"log"
	"math/rand/v2"
	"os"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// sharedTables is a folder that lasts the whole run, so that each table is built once.
// MANCALA_TEST_TABLES names one to keep between runs.
var sharedTables = os.Getenv("MANCALA_TEST_TABLES")

func TestMain(m *testing.M) {
	if sharedTables == "" {
		var err error
		if sharedTables, err = os.MkdirTemp("", "kalah"); err != nil {
			log.Fatal(err)
		}
		defer os.RemoveAll(sharedTables)
	}
	m.Run()
}

func mustRules(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// newSolver takes a Memory of 0 for what the engine gives by default.
func newSolver(t testing.TB, options Options) *Solver {
	options.Memory = cmp.Or(options.Memory, 170<<20)
	s := New(options)
	t.Cleanup(s.Close)
	return s
}

func withSearch(ctx context.Context, s *Solver, p game.Position, run func(*search)) error {
	return s.search(ctx, p, func(proof exact.Search) { run(proof.(*search)) })
}

func mustPrepare(t testing.TB, s *Solver, rules game.Rules) {
	t.Helper()
	if err := s.Prepare(t.Context(), rules); err != nil {
		t.Fatal(err)
	}
}

// smallSolver has tables that take a moment to build.
func smallSolver(t testing.TB) *Solver {
	return newSolver(t, Options{Dir: sharedTables, Memory: 2 << 20})
}

// fullSolver has the default memory, and makes its test a long one.
func fullSolver(t testing.TB) *Solver {
	t.Helper()
	if testing.Short() || raceDetector {
		t.Skip("a long solve: run without -short and -race")
	}
	return newSolver(t, Options{Dir: sharedTables})
}

func mustPlay(t testing.TB, p game.Position, pit game.Pit) game.Position {
	t.Helper()
	after, err := p.Play(pit)
	if err != nil {
		t.Fatal(err)
	}
	return after
}

func anyOf(pits []game.Pit, random *rand.Rand) game.Pit { return pits[random.IntN(len(pits))] }

// randomPosition plays at random to an unfinished position with so many seeds in play.
func randomPosition(t testing.TB, rules game.Rules, seeds int, random *rand.Rand) game.Position {
	for {
		p := rules.Deal(game.South, random)
		for p.InPlay() > seeds {
			p = mustPlay(t, p, anyOf(p.Legal(), random))
		}
		if p.InPlay() == seeds {
			return p
		}
	}
}
