package store

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

// ErrNotSaved wraps a commit that the disk refused, as when it is full.
var ErrNotSaved = errors.New("the data file could not be written")

// Reasons to roll a group back that are not the disk's.
var (
	errPartialWrite = errors.New("a write failed halfway")
	errUnchanged    = errors.New("nothing was written")
)

// stuckAfter is how long a commit may take before the store counts as unhealthy.
const stuckAfter = 15 * time.Second

// maxGroup bounds the writes that share one commit.
const maxGroup = 1024

// writer commits whatever is queued in one transaction. It has no timer: a lone
// write goes at once, and the others gather while the disk is busy.
type writer struct {
	store  *Store
	queue  chan *request
	done   chan struct{}
	mu     sync.RWMutex // held for writing only to close the queue
	closed bool
	// commitErr is why the latest commit failed, if it did.
	commitErr atomic.Pointer[error]
	// busySince is when the commit under way began, or nil.
	busySince atomic.Pointer[time.Time]
}

// request is one call of Update.
type request struct {
	apply func(*Tx) error
	err   error
	// partial means that it failed after writing something, and is left out from then on.
	partial bool
	// beforeWrites means that it finished before anything in its group was written, so a failed commit cannot affect it.
	beforeWrites bool
	answered     chan struct{}
}

func startWriter(s *Store) *writer {
	w := &writer{store: s, queue: make(chan *request, maxGroup), done: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) submit(apply func(*Tx) error) error {
	req := &request{apply: apply, answered: make(chan struct{})}
	w.mu.RLock()
	if w.closed {
		w.mu.RUnlock()
		return fmt.Errorf("%w: it is closed", ErrNotSaved)
	}
	w.queue <- req
	w.mu.RUnlock()
	<-req.answered
	return req.err
}

func (w *writer) stop() {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.queue)
	}
	w.mu.Unlock()
	<-w.done
}

// busyFor is how long the commit under way has taken, or 0.
func (w *writer) busyFor() time.Duration {
	if since := w.busySince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

func (w *writer) health() error {
	if busy := w.busyFor(); busy > stuckAfter {
		return fmt.Errorf("%w: a commit has been stuck for %s", ErrNotSaved, busy.Round(time.Second))
	}
	if commitErr := w.commitErr.Load(); commitErr != nil {
		return *commitErr
	}
	return nil
}

func (w *writer) run() {
	defer close(w.done)
	for first := range w.queue {
		// Writes come in bursts. Those that are already on their way get here first, and save a commit.
		runtime.Gosched()
		group := []*request{first}
		for range min(len(w.queue), maxGroup-1) {
			group = append(group, <-w.queue)
		}
		w.commit(group)
	}
}

// commit answers no request until the group has committed or failed, since even
// a request's own error may rest on an earlier write that the disk then refuses.
func (w *writer) commit(group []*request) {
	w.busySince.Store(new(time.Now()))
	err := errPartialWrite
	for errors.Is(err, errPartialWrite) {
		err = w.attempt(group)
	}
	w.busySince.Store(nil)
	switch {
	case errors.Is(err, errUnchanged):
	case err == nil:
		if w.commitErr.Swap(nil) != nil {
			w.store.log.Info("the data file can be written again")
		}
	default:
		err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		if w.commitErr.Swap(&err) == nil {
			w.store.log.Error("moves are refused until the disk takes them: free some space in the data folder", "error", err)
		}
		for _, req := range group {
			if !req.beforeWrites {
				req.err = err
			}
		}
	}
	for _, req := range group {
		close(req.answered)
	}
}

func (w *writer) attempt(group []*request) (err error) {
	defer recoverInto(&err)
	return w.store.db.Update(func(inner *bolt.Tx) error {
		tx := &Tx{tx: inner, log: w.store.log}
		for _, req := range group {
			if req.partial {
				continue
			}
			before := tx.writes
			req.err = tx.run(req.apply)
			req.beforeWrites = tx.writes == 0
			if req.err != nil && tx.writes != before {
				req.partial = true
				return errPartialWrite
			}
		}
		if tx.writes == 0 {
			return errUnchanged
		}
		return nil
	})
}
