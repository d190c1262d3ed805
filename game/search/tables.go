package search

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"mancala/game"
	"mancala/game/search/internal/kalah"
)

// retryAfter keeps a full disk from costing a failed build on every move.
const retryAfter = 10 * time.Minute

// tables has Kalah's endgame tables built in the background, each when it is first needed or has been lost.
type tables struct {
	open    context.Context
	solver  *kalah.Solver
	enabled bool

	mu     sync.Mutex
	builds map[tableKind]*build
	all    sync.WaitGroup
}

// tableKind is the rules that bear on an ending.
type tableKind struct {
	pits    int
	capture game.Capture
}

func kindOf(rules game.Rules) tableKind { return tableKind{rules.Pits(), rules.Capture()} }

type build struct {
	done chan struct{}
	// At most one of these is set, before done is closed.
	ready    bool
	failedAt time.Time
}

func newTables(open context.Context, solver *kalah.Solver, enabled bool) *tables {
	return &tables{open: open, solver: solver, enabled: enabled, builds: map[tableKind]*build{}}
}

// need starts on the table for some rules, if they use one. Its channel closes
// when there is no more to wait for. Searches work without the table, only more slowly.
func (t *tables) need(rules game.Rules) <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.enabled || !t.solver.Covers(rules.Start(game.South)) || t.open.Err() != nil {
		nothing := make(chan struct{})
		close(nothing)
		return nothing
	}
	b := t.builds[kindOf(rules)]
	if b == nil || b.ready && t.solver.Lacks(rules) || !b.failedAt.IsZero() && time.Since(b.failedAt) > retryAfter {
		b = &build{done: make(chan struct{})}
		t.builds[kindOf(rules)] = b
		t.all.Go(func() { t.prepare(b, rules) })
	}
	return b.done
}

func (t *tables) prepare(b *build, rules game.Rules) {
	defer close(b.done)
	err := t.solver.Prepare(t.open, rules)
	if err != nil && t.open.Err() == nil {
		slog.Warn("searching without an endgame table", "error", err)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if b.ready = err == nil; !b.ready {
		b.failedAt = time.Now()
	}
}

func (t *tables) ready(rules game.Rules) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	b := t.builds[kindOf(rules)]
	return b != nil && b.ready && !t.solver.Lacks(rules)
}

// wait returns when every build has stopped. It is called once t.open has ended.
func (t *tables) wait() {
	// Taking the lock lets a need that saw the engine open finish starting its build.
	t.mu.Lock()
	t.enabled = false
	t.mu.Unlock()
	t.all.Wait()
}
