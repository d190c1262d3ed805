package kalah

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// hopeless is far beyond solving, and its keys are too long for a small memo.
const hopeless = "kalah pits=7 seeds=8"

func TestRefusals(t *testing.T) {
	s, ctx := smallSolver(t), t.Context()
	oware := game.Oware.Rules().Start(game.South)
	if _, _, err := s.Best(ctx, oware); err == nil || s.Covers(oware) {
		t.Error("took a position of Oware")
	}
	if _, _, ok := s.Book(oware); ok {
		t.Error("found a position of Oware in the book")
	}
	if s.Prepare(ctx, oware.Rules()) == nil {
		t.Error("prepared for Oware")
	}
	p := mustPlay(t, game.Kalah.Rules().Start(game.South), 2)
	for _, pit := range []game.Pit{2, 6, game.Store} {
		var refusal *game.MoveError
		if _, err := s.Margin(ctx, p, pit); !errors.As(err, &refusal) {
			t.Errorf("Margin(%s): %v", pit, err)
		}
		if _, err := s.Reaches(ctx, p, pit, 0); !errors.As(err, &refusal) {
			t.Errorf("Reaches(%s): %v", pit, err)
		}
	}
	for !p.Over() {
		p = mustPlay(t, p, p.Legal()[0])
	}
	if s.Covers(p) {
		t.Error("covers a finished game")
	}
}

// fuse is a context that ends after it has been asked so many times.
type fuse struct {
	context.Context
	left atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func lightFuse(t *testing.T, polls int64) *fuse {
	f := &fuse{Context: t.Context()}
	f.left.Store(polls)
	return f
}

func TestInterruptedSearchesAddUpToTheRightAnswer(t *testing.T) {
	s, start := newSolver(t, Options{Memory: 16 << 20}), mustRules(t, "kalah pits=5 seeds=3").Start(game.South)
	for tries := 1; tries < 10_000; tries++ {
		_, margin, err := s.Best(lightFuse(t, 6), start)
		if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || margin != 8 || tries == 1 {
			t.Errorf("try %d: margin %d, %v; want 8 after some interruptions", tries, margin, err)
		}
		return
	}
	t.Error("the searches got no further")
}

func TestSearchPicksUpItsTableAndCloseWaitsForIt(t *testing.T) {
	s, rules := newSolver(t, Options{Dir: t.TempDir(), Memory: 1 << 20}), mustRules(t, hopeless)
	ctx, cancel := context.WithCancel(t.Context())
	began, tabled, stopped := make(chan bool), make(chan struct{}), make(chan error)
	go func() {
		stopped <- withSearch(ctx, s, rules.Start(game.South), func(search *search) {
			began <- search.table == nil
			poll, tell := search.poll, sync.OnceFunc(func() { close(tabled) })
			search.poll = func() error {
				if search.table != nil {
					tell()
				}
				return poll()
			}
			search.Best()
		})
	}()
	if bare := <-began; !bare {
		t.Error("there was a table before Prepare")
	}
	mustPrepare(t, s, rules)
	<-tabled
	cancel()
	s.Close()
	if err := <-stopped; !errors.Is(err, context.Canceled) {
		t.Errorf("the search ended with %v", err)
	}
	if err := s.Prepare(t.Context(), rules); !errors.Is(err, errClosed) {
		t.Errorf("Prepare after Close: %v", err)
	}
	if _, _, err := s.Best(t.Context(), rules.Start(game.South)); !errors.Is(err, errClosed) {
		t.Errorf("Best after Close: %v", err)
	}
}

func TestSolvesWithoutAUsableFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	rules := mustRules(t, "kalah pits=4 seeds=3")
	for dir, wantError := range map[string]bool{"": false, filepath.Join(file, "tables"): true} {
		s := newSolver(t, Options{Dir: dir, Memory: 1 << 20})
		if err := s.Prepare(t.Context(), rules); (err != nil) != wantError {
			t.Errorf("Prepare in %q: %v", dir, err)
		}
		if _, margin, err := s.Best(t.Context(), rules.Start(game.South)); err != nil || margin != 8 {
			t.Errorf("in %q: margin %d, %v", dir, margin, err)
		}
	}
}

func TestConcurrentCallersShareOneBuildAndOneMemo(t *testing.T) {
	var builds atomic.Int32
	s := newSolver(t, Options{Dir: t.TempDir(), Memory: 1 << 20, Progress: func(_ game.Rules, done, total int) {
		if done == total {
			builds.Add(1)
		}
	}})
	alone, random := smallSolver(t), rand.New(rand.NewPCG(2, 2))
	var all sync.WaitGroup
	for i := range 8 {
		rules := mustRules(t, []string{"kalah", "kalah capture=occupied"}[i%2])
		p := randomPosition(t, rules, 17, random)
		_, want, err := alone.Best(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		for range 2 {
			all.Go(func() {
				if err := s.Prepare(t.Context(), rules); err != nil {
					t.Error(err)
				}
				if _, got, err := s.Best(t.Context(), p); err != nil || got != want {
					t.Errorf("%s: margin %d, %v; want %d", p, got, err, want)
				}
			})
		}
	}
	all.Wait()
	if builds.Load() != 2 {
		t.Errorf("%d builds for two kinds", builds.Load())
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	s, start := smallSolver(t), game.Kalah.Rules().Start(game.South)
	mustPrepare(t, s, start.Rules())
	// Fifty polls are some 100,000 nodes; the few allocations are the root's.
	allocations := testing.AllocsPerRun(1, func() {
		if _, _, err := s.Best(lightFuse(t, 50), start); !errors.Is(err, context.Canceled) {
			t.Errorf("the search ended with %v", err)
		}
	})
	if allocations > 50 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestSearchOutlivesATableCutShortUnderIt(t *testing.T) {
	dir, rules := t.TempDir(), mustRules(t, "kalah")
	s := newSolver(t, Options{Dir: dir, Memory: 2 << 20})
	mustPrepare(t, s, rules)
	p := randomPosition(t, rules, 20, rand.New(rand.NewPCG(7, 7)))
	_, want, err := newSolver(t, Options{Memory: 2 << 20}).Best(t.Context(), p)
	must(t, err)
	must(t, withSearch(t.Context(), s, p, func(search *search) {
		must(t, os.Truncate(filepath.Join(dir, tableName(search.kind, search.table.seeds)), 0))
		if _, share := search.Best(); exact.Margin(p, share) != want {
			t.Errorf("margin %d; want %d", exact.Margin(p, share), want)
		}
	}))
}
