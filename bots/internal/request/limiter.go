package request

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
)

// Limiter lets each person do something so many times in a window. It is safe for concurrent use.
type Limiter struct {
	each   int
	window time.Duration
	mu     sync.Mutex
	people map[chat.PersonID]*bucket
}

type bucket struct {
	*rate.Limiter
	// told is when its person last heard that they had run out.
	told time.Time
}

// NewLimiter makes a Limiter. A negative count allows everything.
func NewLimiter(each int, window time.Duration) *Limiter {
	return &Limiter{each: each, window: window, people: map[chat.PersonID]*bucket{}}
}

// Exhausted reports whether a person has run out and, if so, whether this is the first such report in a window.
func (l *Limiter) Exhausted(who chat.PersonID, now time.Time) (exhausted, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	b := l.people[who]
	if b == nil || b.TokensAt(now) >= 1 {
		return false, false
	}
	if first = now.Sub(b.told) >= l.window; first {
		b.told = now
	}
	return true, first
}

// Spend counts one use.
func (l *Limiter) Spend(who chat.PersonID, now time.Time) {
	if l.each < 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.people[who] == nil {
		l.people[who] = &bucket{Limiter: rate.NewLimiter(rate.Every(l.window/time.Duration(l.each)), l.each)}
	}
	l.people[who].AllowN(now, 1)
}

// Prune forgets the people whose bucket is full again.
func (l *Limiter) Prune(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.people, func(_ chat.PersonID, b *bucket) bool { return b.TokensAt(now) >= float64(l.each) })
}
