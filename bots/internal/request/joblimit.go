package request

import (
	"slices"
	"sync"

	"mancala/bots/internal/chat"
)

// maxJobs is how many jobs of one kind may be in hand for everybody.
const maxJobs = 128

type jobLimiter struct {
	mu      sync.Mutex
	running map[JobKind][]chat.PersonID
}

func (l *jobLimiter) admit(person chat.PersonID, kind JobKind) (done func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case kind == Unlimited:
		return func() {}, nil
	case slices.Contains(l.running[kind], person):
		return nil, Refuse("refusal.still-working")
	case len(l.running[kind]) >= maxJobs:
		return nil, Refuse("refusal.busy")
	case l.running == nil:
		l.running = map[JobKind][]chat.PersonID{}
	}
	l.running[kind] = append(l.running[kind], person)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.running[kind] = slices.DeleteFunc(l.running[kind], func(p chat.PersonID) bool { return p == person })
	}, nil
}
