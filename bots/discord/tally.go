package discord

import (
	"context"
	"sync"
)

// tally counts work in progress. Unlike a WaitGroup, it may rise from zero
// during a wait, and a wait can be given up.
type tally struct {
	mu    sync.Mutex
	count int
	// idle is made by a waiter, and closed when the count next reaches zero.
	idle chan struct{}
}

func (t *tally) add(change int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.count += change
	if t.count == 0 && t.idle != nil {
		close(t.idle)
		t.idle = nil
	}
}

func (t *tally) wait(ctx context.Context) {
	t.mu.Lock()
	if t.count == 0 {
		t.mu.Unlock()
		return
	}
	if t.idle == nil {
		t.idle = make(chan struct{})
	}
	idle := t.idle
	t.mu.Unlock()
	select {
	case <-idle:
	case <-ctx.Done():
	}
}
