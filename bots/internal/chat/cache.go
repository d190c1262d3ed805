package chat

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Cache is an LRU whose entries expire, safe for concurrent use. The library's
// expiring one starts a goroutine that cannot be stopped.
type Cache[K comparable, V any] struct {
	entries  *lru.Cache[K, cached[V]]
	lifetime time.Duration
}

type cached[V any] struct {
	value   V
	expires time.Time
}

// NewCache makes a Cache of a size above zero.
func NewCache[K comparable, V any](size int, lifetime time.Duration) *Cache[K, V] {
	entries, _ := lru.New[K, cached[V]](size) // Only a size below 1 fails.
	return &Cache[K, V]{entries, lifetime}
}

// Get gives the zero value for a key that is missing or has expired.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	if entry, ok := c.entries.Peek(key); ok && time.Now().Before(entry.expires) {
		return entry.value, true
	}
	return value, false
}

// Put also frees the entries that have expired.
func (c *Cache[K, V]) Put(key K, value V) {
	now := time.Now()
	c.entries.Add(key, cached[V]{value, now.Add(c.lifetime)})
	for key, oldest, ok := c.entries.GetOldest(); ok && !now.Before(oldest.expires); key, oldest, ok = c.entries.GetOldest() {
		c.entries.Remove(key)
	}
}

// Remove forgets a key.
func (c *Cache[K, V]) Remove(key K) { c.entries.Remove(key) }
