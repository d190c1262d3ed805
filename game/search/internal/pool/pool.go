// Package pool shares the processor fairly between owners: a Pool for work of bounded length, and a Scheduler for the rest.
package pool

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// ErrFull means that there is no room to wait, in all or for one owner.
var ErrFull = errors.New("too many searches are waiting")

// Owner names whose work something is.
type Owner string

// Limits sizes a pool.
type Limits struct {
	// Queue bounds those waiting, and OwnerQueue those of one owner.
	Workers, Queue, OwnerQueue int
}

// Pool lends out workers of type W. Owners take turns, and one that holds fewer
// workers goes before one that holds more. It is safe for concurrent use.
type Pool[W any] struct {
	limits    Limits
	newWorker func() *W

	mu   sync.Mutex
	idle []*W
	busy int
	held map[Owner]int
	// queue is in the order of the waiters' turns.
	queue []waiter[W]
}

type waiter[W any] struct {
	owner Owner
	grant chan *W
}

// New makes a pool, which calls newWorker for each worker when it is first needed.
func New[W any](limits Limits, newWorker func() *W) *Pool[W] {
	return &Pool[W]{limits: limits, newWorker: newWorker, held: map[Owner]int{}}
}

// Waiting counts the calls of Do that have no worker yet.
func (p *Pool[W]) Waiting() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.queue)
}

// Do waits for a worker and calls work with it, on the caller's goroutine. Its
// error is ErrFull, at once, or the context's, or that of work.
func (p *Pool[W]) Do(ctx context.Context, owner Owner, work func(*W) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := waiter[W]{owner, make(chan *W, 1)}
	if !p.join(w) {
		return ErrFull
	}
	select {
	case worker := <-w.grant:
		defer p.release(owner, worker)
		return work(worker)
	case <-ctx.Done():
		if !p.leave(w) {
			p.release(owner, <-w.grant)
		}
		return ctx.Err()
	}
}

func (p *Pool[W]) join(w waiter[W]) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.busy < p.limits.Workers {
		p.lend(w)
		return true
	}
	if len(p.queue) >= p.limits.Queue || len(p.waitersOf(w.owner)) >= p.limits.OwnerQueue {
		return false
	}
	p.queue = append(p.queue, w)
	return true
}

// leave reports false if the waiter has just been given a worker.
func (p *Pool[W]) leave(w waiter[W]) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.queue, w)
	if i >= 0 {
		p.queue = slices.Delete(p.queue, i, i+1)
	}
	return i >= 0
}

func (p *Pool[W]) release(owner Owner, worker *W) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, worker)
	p.busy--
	if p.held[owner]--; p.held[owner] == 0 {
		delete(p.held, owner)
	}
	if len(p.queue) == 0 {
		return
	}
	// The owner has had its turn, and goes to the back.
	own := p.waitersOf(owner)
	p.queue = append(slices.DeleteFunc(p.queue, func(w waiter[W]) bool { return w.owner == owner }), own...)
	next := slices.MinFunc(p.queue, func(a, b waiter[W]) int { return p.held[a.owner] - p.held[b.owner] })
	p.queue = slices.DeleteFunc(p.queue, func(w waiter[W]) bool { return w == next })
	p.lend(next)
}

func (p *Pool[W]) lend(w waiter[W]) {
	if len(p.idle) == 0 {
		p.idle = append(p.idle, p.newWorker())
	}
	last := len(p.idle) - 1
	w.grant <- p.idle[last]
	p.idle = p.idle[:last]
	p.busy++
	p.held[w.owner]++
}

func (p *Pool[W]) waitersOf(owner Owner) []waiter[W] {
	return slices.DeleteFunc(slices.Clone(p.queue), func(w waiter[W]) bool { return w.owner != owner })
}
