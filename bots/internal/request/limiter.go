package request

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
)

// Limiter lets each person do something so many times in a window. It is safe for concurrent use.
type Limiter struct {
	each   int
	window time.Duration

	mu sync.Mutex
	// people forgets a person a window after their last use, when their bucket is full again.
	people *chat.Cache[chat.PersonID, *bucket]
}

type bucket struct {
	*rate.Limiter
	// told is when its person last heard that they had run out.
	told time.Time
}

// NewLimiter makes a Limiter. A negative count allows everything.
func NewLimiter(each int, window time.Duration) *Limiter {
	const mostPeople = 1 << 16
	return &Limiter{each: each, window: window, people: chat.NewCache[chat.PersonID, *bucket](mostPeople, window)}
}

// Exhausted reports whether a person has run out and, if so, whether this is the first such report in a window.
func (l *Limiter) Exhausted(who chat.PersonID, now time.Time) (exhausted, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	b, known := l.people.Get(who)
	if !known || b.TokensAt(now) >= 1 {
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
	b, known := l.people.Get(who)
	if !known {
		b = &bucket{Limiter: rate.NewLimiter(rate.Every(l.window/time.Duration(l.each)), l.each)}
	}
	b.AllowN(now, 1)
	l.people.Put(who, b)
}
