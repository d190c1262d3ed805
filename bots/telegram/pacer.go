package telegram

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
)

// A token bucket allows its burst on top of its rate. These come to at most 20
// requests in a minute for a group, and 30 in a second overall.
const (
	groupBurst, groupGap     = 5, 4 * time.Second
	directBurst, directGap   = 4, time.Second
	overallBurst, overallGap = 5, time.Second / 25
)

// pacer decides when a send or an edit may go.
type pacer struct {
	paced   bool
	overall *rate.Limiter

	mu     sync.Mutex
	queues map[room]*queue
	// sweepAt is the number of queues at which the idle ones are next dropped.
	sweepAt int
}

// queue is one chat's allowance and the requests waiting for it. Senders take
// turns, so that one person's many replies hold a board back by one at most.
type queue struct {
	bucket      *rate.Limiter
	pausedUntil time.Time
	// waiters is in order of rank. The first holds the turn.
	waiters []*waiter
}

type waiter struct {
	sender chat.PersonID
	// rank is one more than that of the sender's previous waiter, or else of the first in the queue.
	rank int
	turn chan struct{}
}

func (a *adapter) Delay(place chat.Place, requests int) time.Duration {
	to, err := parseRoom(place.Room)
	if err != nil {
		return 0
	}
	return a.pacer.delay(to, requests)
}

func newPacer(paced bool) *pacer {
	return &pacer{
		paced:   paced,
		overall: rate.NewLimiter(rate.Every(overallGap), overallBurst),
		queues:  make(map[room]*queue),
	}
}

// wait blocks until a request may go to the room, then calls prepare. If that
// fails, the chat's allowance is not spent. The sender is whom the request
// answers; one that answers nobody has a turn of its own.
func (p *pacer) wait(ctx context.Context, to room, sender chat.PersonID, prepare func() error) error {
	if !p.paced {
		if err := p.waitUnpaused(ctx, to); err != nil {
			return err
		}
		return prepare()
	}
	q, w := p.enqueue(to, sender)
	defer p.dequeue(q, w)
	select {
	case <-w.turn:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := chat.Sleep(ctx, untilTokens(q.bucket, 1)); err != nil {
		return err
	}
	// A 429 may arrive during any of the waits.
	for paused := true; paused; paused = p.pauseLeft(to) > 0 {
		if err := p.waitUnpaused(ctx, to); err != nil {
			return err
		}
		slot := p.overall.Reserve()
		if err := chat.Sleep(ctx, slot.Delay()); err != nil {
			slot.Cancel()
			return err
		}
	}
	if err := prepare(); err != nil {
		return err
	}
	// Taken only now: if it were taken before the waits, requests could leave too close together.
	q.bucket.Reserve()
	return nil
}

// pause holds back the room's chat, and no other.
func (p *pacer) pause(to room, d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	q := p.queue(to)
	if until := time.Now().Add(d); until.After(q.pausedUntil) {
		q.pausedUntil = until
	}
}

// waitUnpaused waits until the room's chat is not paused.
func (p *pacer) waitUnpaused(ctx context.Context, to room) error {
	for {
		left := p.pauseLeft(to)
		if err := chat.Sleep(ctx, left); err != nil || left <= 0 {
			return err
		}
	}
}

func (p *pacer) pauseLeft(to room) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if q := p.queues[to.wholeChat()]; q != nil {
		return time.Until(q.pausedUntil)
	}
	return 0
}

// delay estimates how long the last of n requests made now would wait.
func (p *pacer) delay(to room, n int) time.Duration {
	wait := max(p.pauseLeft(to), 0)
	if !p.paced {
		return wait
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	q := p.queue(to)
	// The overall bucket is already in debt for the requests that wait on it.
	return max(wait, untilTokens(p.overall, n), untilTokens(q.bucket, len(q.waiters)+n))
}

func (p *pacer) enqueue(to room, sender chat.PersonID) (*queue, *waiter) {
	p.mu.Lock()
	defer p.mu.Unlock()
	q := p.queue(to)
	w := &waiter{sender: sender, turn: make(chan struct{})}
	for i, ahead := range q.waiters {
		if i == 0 || sender != "" && ahead.sender == sender {
			w.rank = ahead.rank + 1
		}
	}
	at := len(q.waiters)
	for at > 0 && q.waiters[at-1].rank > w.rank {
		at--
	}
	q.waiters = slices.Insert(q.waiters, at, w)
	if at == 0 {
		close(w.turn)
	}
	return q, w
}

func (p *pacer) dequeue(q *queue, w *waiter) {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := slices.Index(q.waiters, w)
	q.waiters = slices.Delete(q.waiters, at, at+1)
	if at == 0 && len(q.waiters) > 0 {
		close(q.waiters[0].turn)
	}
}

// queue finds or makes a chat's queue. The caller holds the lock.
func (p *pacer) queue(to room) *queue {
	if q := p.queues[to.wholeChat()]; q != nil {
		return q
	}
	if len(p.queues) >= p.sweepAt {
		maps.DeleteFunc(p.queues, func(_ room, q *queue) bool {
			return len(q.waiters) == 0 && time.Until(q.pausedUntil) <= 0 && untilTokens(q.bucket, q.bucket.Burst()) <= 0
		})
		p.sweepAt = 2*len(p.queues) + 1
	}
	q := &queue{bucket: rate.NewLimiter(rate.Every(groupGap), groupBurst)}
	if to.direct() {
		q.bucket = rate.NewLimiter(rate.Every(directGap), directBurst)
	}
	p.queues[to.wholeChat()] = q
	return q
}

// untilTokens is how long the bucket needs to supply n tokens: not positive if it has them.
func untilTokens(bucket *rate.Limiter, n int) time.Duration {
	return time.Duration((float64(n) - bucket.Tokens()) / float64(bucket.Limit()) * float64(time.Second))
}
