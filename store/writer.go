package store

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	bolt "go.etcd.io/bbolt"
)

// ErrNotSaved wraps a commit that the disk refused, as when it is full.
var ErrNotSaved = errors.New("the data file could not be written")

// maxGroup bounds the writes that share one commit.
const maxGroup = 1024

// writer commits whatever is queued in one transaction. It has no timer: a lone
// write goes at once, and the others gather while the disk is busy.
type writer struct {
	store  *Store
	queue  chan write
	done   chan struct{}
	mu     sync.RWMutex // held for writing only to close the queue
	closed bool
}

type write struct {
	apply  func(*Tx) error
	result chan error
}

func startWriter(s *Store) *writer {
	w := &writer{store: s, queue: make(chan write, maxGroup), done: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) submit(apply func(*Tx) error) error {
	result := make(chan error, 1)
	w.mu.RLock()
	if w.closed {
		result <- fmt.Errorf("%w: it is closed", ErrNotSaved)
	} else {
		w.queue <- write{apply, result}
	}
	w.mu.RUnlock()
	return <-result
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

func (w *writer) run() {
	defer close(w.done)
	for first := range w.queue {
		group := []write{first}
		for range min(len(w.queue), maxGroup-1) {
			group = append(group, <-w.queue)
		}
		w.commit(group)
	}
}

// commit answers every write. One that fails is dropped, and the rest run again without it.
func (w *writer) commit(group []write) {
	for len(group) > 0 {
		failed, err := w.attempt(group)
		if failed >= 0 {
			group[failed].result <- err
			group = slices.Delete(group, failed, failed+1)
			continue
		}
		if err != nil {
			err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
		for _, each := range group {
			each.result <- err
		}
		return
	}
}

// attempt gives the index of the write that failed, or -1 if the error is the commit's.
func (w *writer) attempt(group []write) (failed int, err error) {
	failed = -1
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic while writing: %v", cause)
		}
	}()
	err = w.store.db.Update(func(inner *bolt.Tx) error {
		tx := &Tx{inner, w.store.log}
		for i, each := range group {
			failed = i
			if err := each.apply(tx); err != nil {
				return err
			}
		}
		failed = -1
		return nil
	})
	return failed, err
}
