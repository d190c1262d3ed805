package jobs

import "sync"

// Locks is a mutex for each key, kept only while it is held or awaited. The zero value is ready.
type Locks[K comparable] struct {
	mu    sync.Mutex
	locks map[K]*lock
}

type lock struct {
	sync.Mutex
	users int
}

// Lock waits for a key's mutex.
func (s *Locks[K]) Lock(key K) (unlock func()) {
	s.mu.Lock()
	if s.locks == nil {
		s.locks = map[K]*lock{}
	}
	l := s.locks[key]
	if l == nil {
		l = &lock{}
		s.locks[key] = l
	}
	l.users++
	s.mu.Unlock()

	l.Lock()
	return func() {
		l.Unlock()
		s.mu.Lock()
		defer s.mu.Unlock()
		if l.users--; l.users == 0 {
			delete(s.locks, key)
		}
	}
}
