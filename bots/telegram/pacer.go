package telegram

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/uplink"
)

// A bucket passes its burst plus its rate in any span of time. These come to at
// most 20 in a minute for a group, and 30 in a second overall.
const (
	groupBurst, groupGap     = 5, 4 * time.Second
	directBurst, directGap   = 4, time.Second
	overallBurst, overallGap = 5, time.Second / 25
)

// pacer decides when a send or an edit may go.
type pacer struct {
	paced   bool
	overall *rate.Limiter

	mu sync.Mutex
	// queues holds only the chats that are busy, paused or short of a full bucket.
	queues map[room]*queue
}

// queue is one chat's allowance and the requests waiting for it. Senders take
// turns, so that one person's many replies hold a board back by one at most.
type queue struct {
	bucket      *rate.Limiter
	pausedUntil time.Time
	// tickets is in order of round. The first holds the turn.
	tickets []*ticket
	expiry  *time.Timer
}

type ticket struct {
	sender chat.PersonID
	round  int
	turn   chan struct{}
}

func newPacer(paced bool) *pacer {
	return &pacer{
		paced:   paced,
		overall: rate.NewLimiter(rate.Every(overallGap), overallBurst),
		queues:  make(map[room]*queue),
	}
}

// pass waits until a request may go to the room, then calls prepare. If that
// fails, the chat's allowance is not spent. The sender is whom the request
// answers; one that answers nobody has a turn of its own.
func (p *pacer) pass(ctx context.Context, to room, sender chat.PersonID, prepare func() error) error {
	if !p.paced {
		if err := p.sitOut(ctx, to); err != nil {
			return err
		}
		return prepare()
	}
	q, t := p.join(to, sender)
	defer p.leave(to, q, t)
	select {
	case <-t.turn:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := uplink.Sleep(ctx, untilTokens(q.bucket, 1)); err != nil {
		return err
	}
	// A 429 may arrive during any of the waits.
	for paused := true; paused; paused = p.pauseLeft(to) > 0 {
		if err := p.sitOut(ctx, to); err != nil {
			return err
		}
		slot := p.overall.Reserve()
		if err := uplink.Sleep(ctx, slot.Delay()); err != nil {
			slot.Cancel()
			return err
		}
	}
	if err := prepare(); err != nil {
		return err
	}
	// Spent only now, so that the waits above cannot bunch a chat's requests.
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
	p.expire(to, q)
}

// sitOut waits until the room's chat is not paused.
func (p *pacer) sitOut(ctx context.Context, to room) error {
	for {
		left := p.pauseLeft(to)
		if err := uplink.Sleep(ctx, left); err != nil || left <= 0 {
			return err
		}
	}
}

func (p *pacer) pauseLeft(to room) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if q := p.queues[to.whole()]; q != nil {
		return time.Until(q.pausedUntil)
	}
	return 0
}

// backlog estimates how long a request made now would wait.
func (p *pacer) backlog(to room) time.Duration {
	wait := untilTokens(p.overall, 1)
	p.mu.Lock()
	defer p.mu.Unlock()
	if q := p.queues[to.whole()]; q != nil {
		wait = max(wait, time.Until(q.pausedUntil), untilTokens(q.bucket, len(q.tickets)+1))
	}
	return wait
}

func (p *pacer) join(to room, sender chat.PersonID) (*queue, *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	q := p.queue(to)
	t := &ticket{sender: sender, turn: make(chan struct{})}
	for i, ahead := range q.tickets {
		if i == 0 || sender != "" && ahead.sender == sender {
			t.round = ahead.round + 1
		}
	}
	at := len(q.tickets)
	for at > 0 && q.tickets[at-1].round > t.round {
		at--
	}
	q.tickets = slices.Insert(q.tickets, at, t)
	if at == 0 {
		close(t.turn)
	}
	return q, t
}

func (p *pacer) leave(to room, q *queue, t *ticket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := slices.Index(q.tickets, t)
	q.tickets = slices.Delete(q.tickets, at, at+1)
	if at == 0 && len(q.tickets) > 0 {
		close(q.tickets[0].turn)
	}
	p.expire(to, q)
}

// queue finds or makes a chat's queue. The caller holds the lock.
func (p *pacer) queue(to room) *queue {
	q := p.queues[to.whole()]
	if q == nil {
		q = &queue{bucket: rate.NewLimiter(rate.Every(groupGap), groupBurst)}
		if to.direct() {
			q.bucket = rate.NewLimiter(rate.Every(directGap), directBurst)
		}
		p.queues[to.whole()] = q
	}
	return q
}

// expire drops a queue that is as good as new, or looks again when it will be.
// The caller holds the lock.
func (p *pacer) expire(to room, q *queue) {
	if len(q.tickets) > 0 || p.queues[to.whole()] != q {
		return
	}
	left := max(time.Until(q.pausedUntil), untilTokens(q.bucket, q.bucket.Burst()))
	switch {
	case left <= 0:
		delete(p.queues, to.whole())
	case q.expiry != nil:
		q.expiry.Reset(left)
	default:
		q.expiry = time.AfterFunc(left, func() {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.expire(to, q)
		})
	}
}

// untilTokens is how long the bucket needs to supply n tokens: not positive if it has them.
func untilTokens(bucket *rate.Limiter, n int) time.Duration {
	return time.Duration((float64(n) - bucket.Tokens()) / float64(bucket.Limit()) * float64(time.Second))
}
