package jobs

import (
	"context"
	"runtime"
	"sync"
)

// Queues runs jobs in order for each key, and different keys side by side.
// An idle key holds no goroutine and no memory.
// The zero value is ready to use, and all methods are safe for concurrent use.
type Queues[K comparable] struct {
	mu sync.Mutex
	// queued has an entry for each key with a running job: the jobs behind it.
	queued map[K][]func()
	// idle is closed when the last queue ends. It is nil unless somebody waits.
	idle chan struct{}
}

// Go runs job after the key's earlier jobs, and never blocks. A job may call Go.
// It must recover its own panics.
func (s *Queues[K]) Go(key K, job func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if waiting, running := s.queued[key]; running {
		s.queued[key] = append(waiting, job)
		return
	}
	if s.queued == nil {
		s.queued = make(map[K][]func())
	}
	s.queued[key] = nil
	go func() {
		growStack()
		for ; job != nil; job = s.next(key) {
			job()
		}
	}()
}

// growStack makes a new goroutine's stack as large as a job needs, in one step and while there is
// nothing on it. Left to itself it would double three times, each time adjusting every frame.
//
//go:noinline
func growStack() {
	var room [10 << 10]byte
	runtime.KeepAlive(&room)
}

// next takes the key's next job, or ends its queue and returns nil.
func (s *Queues[K]) next(key K) func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if waiting := s.queued[key]; len(waiting) > 0 {
		job := waiting[0]
		waiting[0] = nil
		s.queued[key] = waiting[1:]
		return job
	}
	delete(s.queued, key)
	if len(s.queued) == 0 && s.idle != nil {
		close(s.idle)
		s.idle = nil
	}
	return nil
}

// Waiting counts the key's jobs that have not started. The running one is not among them.
func (s *Queues[K]) Waiting(key K) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queued[key])
}

// Wait returns nil at the first moment when every queue is idle, or the
// context's error if that ends first.
func (s *Queues[K]) Wait(ctx context.Context) error {
	s.mu.Lock()
	if len(s.queued) == 0 {
		s.mu.Unlock()
		return nil
	}
	if s.idle == nil {
		s.idle = make(chan struct{})
	}
	idle := s.idle
	s.mu.Unlock()
	select {
	case <-idle:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
