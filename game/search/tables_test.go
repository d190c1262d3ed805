package search

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"mancala/game"
)

func TestTablesAreBuiltOnceAndAwaitedOnlyForExactness(t *testing.T) {
	dir, g := t.TempDir(), mustGame(t, "kalah", "FaCcADbAaFdBeEeFdfDd")
	var reports atomic.Int32
	proceed := make(chan struct{})
	o := Options{Dir: dir, Memory: 4, Progress: func(game.Rules, int, int) {
		reports.Add(1)
		<-proceed
	}}
	e := newEngine(t, o)
	if pit := atLevel(t, e, Master)(g, 1); !slices.Contains(g.Position().Legal(), pit) {
		t.Errorf("while the table was being built, master chose %s", pit)
	}
	if e.solvers.playsPerfectly(g.Position().Rules()) {
		t.Error("master would wait for a proof before its table is built")
	}
	close(proceed)
	if a, err := e.Analyze(t.Context(), g, Limits{}); err != nil || !a.Exact || !e.solvers.playsPerfectly(g.Position().Rules()) {
		t.Errorf("got %+v, %v, or the table is not ready", a, err)
	}
	built := reports.Load()
	if _, err := newEngine(t, o).Analyze(t.Context(), g, Limits{}); err != nil || built == 0 || reports.Load() != built {
		t.Errorf("%d reports of progress, then %d after a restart: %v", built, reports.Load(), err)
	}
}

func TestUnusableFolderOnlySlowsTheSearch(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	e := newEngine(t, Options{Dir: file, Memory: 4})
	if a, err := e.Analyze(t.Context(), mustGame(t, "kalah", "FaCcADbAaFdBeEeFdfDd"), Limits{}); err != nil || !a.Exact {
		t.Errorf("got %+v, %v", a, err)
	}
}

// kalahEnding is too large for a shallow search, so the solver and its table decide it.
func kalahEnding(t *testing.T) *game.Game {
	t.Helper()
	p, err := game.Kalah.Rules().ParsePosition("2,2,2,2,2,2/2,2,2,2,2,2/12,12/S")
	if err != nil {
		t.Fatal(err)
	}
	return game.New(p)
}

func exactly(t *testing.T, e *Engine, g *game.Game) []Value {
	t.Helper()
	a, err := e.Analyze(t.Context(), g, Limits{})
	if err != nil || !a.Exact {
		t.Fatalf("got %+v, %v", a, err)
	}
	return a.Moves
}

func TestDamagedTableSpoilsNoProofAndIsRebuiltAtTheNextStart(t *testing.T) {
	g := kalahEnding(t)
	want := exactly(t, newEngine(t, Options{Memory: 4}), g)
	for name, damage := range map[string]func(path string, size int) error{
		"cut short":   func(path string, _ int) error { return os.Truncate(path, 0) },
		"overwritten": func(path string, size int) error { return os.WriteFile(path, make([]byte, size), 0o600) },
	} {
		dir := t.TempDir()
		e := newEngine(t, Options{Dir: dir, Memory: 4})
		<-e.solvers.tables.need(g.Position().Rules())
		files, _ := filepath.Glob(filepath.Join(dir, "*.table"))
		sound, err := os.ReadFile(files[0])
		if err != nil {
			t.Fatal(err)
		}
		if err := damage(files[0], len(sound)); err != nil {
			t.Fatal(err)
		}
		for _, e := range []*Engine{e, newEngine(t, Options{Dir: dir, Memory: 4})} {
			if got := exactly(t, e, g); !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
		if rebuilt, err := os.ReadFile(files[0]); err != nil || !slices.Equal(rebuilt, sound) {
			t.Errorf("%s: the table was not rebuilt: %v", name, err)
		}
	}
}

func TestTableDeletedWhileNotLoadedIsRebuilt(t *testing.T) {
	dir, g := t.TempDir(), kalahEnding(t)
	e := newEngine(t, Options{Dir: dir, Memory: 4})
	// The later tables crowd the first out.
	for _, rules := range []string{"kalah", "kalah capture=occupied", "kalah capture=none", "kalah pits=7", "kalah pits=5"} {
		<-e.solvers.tables.need(mustRules(t, rules))
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	exactly(t, e, g)
	if e.solvers.playsPerfectly(g.Position().Rules()) {
		t.Error("master would wait for a proof with no table")
	}
	exactly(t, e, g)
	if files, _ := os.ReadDir(dir); len(files) != 1 || !e.solvers.playsPerfectly(g.Position().Rules()) {
		t.Errorf("the table was not rebuilt: the folder has %v", files)
	}
}

func TestTheUsualBoardsTableWaitsForNoOther(t *testing.T) {
	begun, proceed := make(chan struct{}), make(chan struct{})
	defer close(proceed)
	begin := sync.OnceFunc(func() { close(begun) })
	e := newEngine(t, Options{Dir: t.TempDir(), Memory: 4, Progress: func(rules game.Rules, _, _ int) {
		if rules.Pits() == 7 {
			begin()
			<-proceed
		}
	}})
	e.solvers.tables.need(mustRules(t, "kalah pits=7"))
	<-begun
	if <-e.solvers.tables.need(game.Kalah.Rules()); !e.solvers.playsPerfectly(game.Kalah.Rules()) {
		t.Error("its table is not ready")
	}
}
