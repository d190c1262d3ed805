package hub

import lru "github.com/hashicorp/golang-lru/v2"

// recent keeps the results of dear work that buttons come back to.
type recent[K comparable, V any] struct{ kept *lru.Cache[K, V] }

func newRecent[K comparable, V any](size int) *recent[K, V] {
	kept, _ := lru.New[K, V](max(size, 1)) // fails only on a size below 1
	return &recent[K, V]{kept}
}

// get gives the kept result, or works it out and keeps it.
func (r *recent[K, V]) get(key K, work func() (V, error)) (V, error) {
	if value, ok := r.kept.Get(key); ok {
		return value, nil
	}
	value, err := work()
	if err == nil {
		r.kept.Add(key, value)
	}
	return value, err
}
