package hub

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
)

// allowance lets each person do something so many times in a window. Nil allows everything.
type allowance struct {
	each   int
	window time.Duration
	mu     sync.Mutex
	people map[chat.PersonID]*spender
}

type spender struct {
	*rate.Limiter
	// told is when they last heard that they had run out.
	told time.Time
}

func newAllowance(each int, window time.Duration) *allowance {
	if each < 0 {
		return nil
	}
	return &allowance{each: each, window: window}
}

// spent reports whether a person has run out and, if so, whether they have yet to hear of it.
func (a *allowance) spent(who chat.PersonID, now time.Time) (spent, news bool) {
	if a == nil {
		return false, false
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	s := a.people[who]
	if s == nil || s.TokensAt(now) >= 1 {
		return false, false
	}
	if news = now.Sub(s.told) >= a.window; news {
		s.told = now
	}
	return true, news
}

func (a *allowance) spend(who chat.PersonID, now time.Time) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.people[who] == nil {
		put(&a.people, who, &spender{Limiter: rate.NewLimiter(rate.Every(a.window/time.Duration(a.each)), a.each)})
	}
	a.people[who].AllowN(now, 1)
}

// prune forgets the people whose allowance is whole again.
func (a *allowance) prune(now time.Time) {
	if a == nil {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	maps.DeleteFunc(a.people, func(_ chat.PersonID, s *spender) bool { return s.TokensAt(now) >= float64(a.each) })
}
