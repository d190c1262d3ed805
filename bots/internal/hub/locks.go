package hub

import "sync"

// locks is a mutex for each key, kept only while it is wanted. The zero value is ready.
type locks[K comparable] struct {
	mu   sync.Mutex
	held map[K]*keyLock
}

type keyLock struct {
	sync.Mutex
	wanted int
}

func (l *locks[K]) lock(key K) (unlock func()) {
	l.mu.Lock()
	k := l.held[key]
	if k == nil {
		k = &keyLock{}
		put(&l.held, key, k)
	}
	k.wanted++
	l.mu.Unlock()

	k.Lock()
	return func() {
		k.Unlock()
		l.mu.Lock()
		defer l.mu.Unlock()
		if k.wanted--; k.wanted == 0 {
			delete(l.held, key)
		}
	}
}

// put writes to a map that may not have been made yet.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
