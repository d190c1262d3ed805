package store

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
)

// ErrNotSaved wraps a commit that the disk refused, as when it is full.
var ErrNotSaved = errors.New("the data file could not be written")

// Reasons to roll a group back that are not the disk's.
var (
	errSpoiled   = errors.New("a write failed halfway")
	errUnchanged = errors.New("nothing was written")
)

// maxGroup bounds the writes that share one commit.
const maxGroup = 1024

// writer commits whatever is queued in one transaction. It has no timer: a lone
// write goes at once, and the others gather while the disk is busy.
type writer struct {
	store  *Store
	queue  chan *write
	done   chan struct{}
	mu     sync.RWMutex // held for writing only to close the queue
	closed bool
	// refusal is why the latest commit failed, if it did.
	refusal atomic.Pointer[error]
}

type write struct {
	apply func(*Tx) error
	err   error
	// spoiled means that it failed after writing something, and is left out from then on.
	spoiled bool
	// early means that it was over before anything in its group had been written.
	early    bool
	answered chan struct{}
}

func startWriter(s *Store) *writer {
	w := &writer{store: s, queue: make(chan *write, maxGroup), done: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) submit(apply func(*Tx) error) error {
	each := &write{apply: apply, answered: make(chan struct{})}
	w.mu.RLock()
	if w.closed {
		w.mu.RUnlock()
		return fmt.Errorf("%w: it is closed", ErrNotSaved)
	}
	w.queue <- each
	w.mu.RUnlock()
	<-each.answered
	return each.err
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

func (w *writer) health() error {
	if refusal := w.refusal.Load(); refusal != nil {
		return *refusal
	}
	return nil
}

func (w *writer) run() {
	defer close(w.done)
	for first := range w.queue {
		// Writes come in bursts. Those that are already on their way get here first, and save a commit.
		runtime.Gosched()
		group := []*write{first}
		for range min(len(w.queue), maxGroup-1) {
			group = append(group, <-w.queue)
		}
		w.commit(group)
	}
}

// commit answers nobody until the group's fate is known, since even a refusal
// may rest on an earlier write that the disk then turns down.
func (w *writer) commit(group []*write) {
	err := errSpoiled
	for errors.Is(err, errSpoiled) {
		err = w.attempt(group)
	}
	switch {
	case errors.Is(err, errUnchanged):
	case err == nil:
		if w.refusal.Swap(nil) != nil {
			w.store.log.Info("the data file can be written again")
		}
	default:
		err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		if w.refusal.Swap(&err) == nil {
			w.store.log.Error("moves are refused until the disk takes them: free some space in the data folder", "error", err)
		}
		for _, each := range group {
			if !each.early {
				each.err = err
			}
		}
	}
	for _, each := range group {
		close(each.answered)
	}
}

func (w *writer) attempt(group []*write) (err error) {
	defer catch(&err)
	return w.store.db.Update(func(inner *bolt.Tx) error {
		tx := &Tx{tx: inner, log: w.store.log}
		for _, each := range group {
			if each.spoiled {
				continue
			}
			before := tx.writes
			each.err = guard(each.apply, tx)
			each.early = tx.writes == 0
			if each.err != nil && tx.writes != before {
				each.spoiled = true
				return errSpoiled
			}
		}
		if tx.writes == 0 {
			return errUnchanged
		}
		return nil
	})
}

// table is a bucket that counts its writes, so that the writer knows what needs undoing or saving.
type table struct {
	bucket *bolt.Bucket
	writes *int
}

func (t table) Get(key []byte) []byte { return t.bucket.Get(key) }

// Cursor is for reading only.
func (t table) Cursor() *bolt.Cursor { return t.bucket.Cursor() }

func (t table) Put(key, value []byte) error {
	*t.writes++
	return t.bucket.Put(key, value)
}

func (t table) Delete(key []byte) error {
	*t.writes++
	return t.bucket.Delete(key)
}
