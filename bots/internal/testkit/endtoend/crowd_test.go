//go:build unix

package endtoend

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
	"mancala/game/search"
)

// everyKind is both games, each against the CPU and between people.
var everyKind = []plan{
	{rules: "aliguli rounds=2", cpu: search.Easy}, {rules: "aliguli rounds=2"}, {rules: "kalah", cpu: search.Easy}, {rules: "kalah"},
}

// crowd is many sessions. They always watch their boards, and act only when told to play.
type crowd struct {
	t testing.TB
	// queued tells that the queue has grown.
	queued chan struct{}

	mu       sync.Mutex
	sessions []*session
	// queue holds the sessions that are ready, longest first.
	queue []*session
	// waits holds the time from each sowing to its board, since it was last taken.
	waits []time.Duration
}

func newCrowd(t testing.TB) *crowd { return &crowd{t: t, queued: make(chan struct{}, 1)} }

// seat adds sessions on a platform, taking the plans in turn.
func (c *crowd) seat(p *platform, sessions int, plans ...plan) *crowd {
	rooms := map[standin.Room]*session{}
	for i := range sessions {
		t := newSession(p, plans[i%len(plans)], p.Group)
		rooms[t.room], rooms[t.opponentRoom] = t, t
		c.sessions = append(c.sessions, t)
	}
	p.Watch(func(room standin.Room, m standin.Message) {
		if t := rooms[room]; t != nil {
			c.see(t, room, m)
		}
	})
	return c
}

// seatInOneGroup adds sessions that share a room. A game belongs to the session whose opponent its challenge pinged.
func (c *crowd) seatInOneGroup(p *platform, sessions int, plan plan) *crowd {
	group := p.Group()
	for range sessions {
		c.sessions = append(c.sessions, newSession(p, plan, func() standin.Room { return group }))
	}
	p.Watch(func(room standin.Room, m standin.Message) {
		b, isBoard := boardIn(room, m)
		var owner *session
		c.each(func(t *session) {
			if isBoard && (t.board.match == b.match || slices.Contains(m.Pinged, t.opponent)) {
				owner = t
			}
		})
		if owner != nil {
			c.see(owner, room, m)
		}
	})
	return c
}

// audited makes the sessions keep what an audit needs.
func (c *crowd) audited() *crowd {
	for _, t := range c.sessions {
		t.turns, t.challenges = map[version]*turn{}, map[match.ID][]board{}
	}
	return c
}

func decode(b standin.Button) button.Data {
	data, _ := button.Decode(chat.ButtonData(b.Data))
	return data
}

func (c *crowd) see(t *session, room standin.Room, m standin.Message) {
	b, isBoard := boardIn(room, m)
	c.mu.Lock()
	defer c.mu.Unlock()
	t.trackChallenges(room, m)
	switch order := b.compare(t.board.version); {
	case !isBoard:
		return
	case order < 0:
		if t.board.is(room, b.ID) && b.Changed > t.board.Changed {
			c.t.Errorf("a board went back to %+v: %v", b.version, t)
		}
		return
	case order == 0 && room == t.board.room:
		t.board = b
		return
	case order == 0 && t.next != nil:
		return // the other person's board, which asks for nothing more
	}
	if t.waiting() && t.next.verb == button.Sow {
		t.sowings++
		c.waits = append(c.waits, time.Since(t.begun))
	}
	t.board, t.begun = b, time.Time{}
	if t.next = t.choose(); t.ready() {
		if t.cpu != 0 && t.sown.on.match == b.match && b.revision > t.sown.on.revision+1 {
			t.cpuTurns = append(t.cpuTurns, time.Since(t.sown.at))
		}
		c.queue = append(c.queue, t)
		select {
		case c.queued <- struct{}{}:
		default:
		}
	}
}

// pace is how a crowd plays. The zero value plays every session as fast as its boards come.
type pace struct {
	perSecond float64
	// paused picks the sessions that do not play on.
	paused func(*session) bool
}

// play sets the sessions going, until stop is called.
func (c *crowd) play(p pace) (stop func()) {
	limiter := rate.NewLimiter(rate.Inf, 1)
	if p.perSecond > 0 {
		// The burst makes up for timers, which are no finer than a millisecond or two.
		limiter = rate.NewLimiter(rate.Limit(p.perSecond), 1+int(p.perSecond/200))
	}
	c.mu.Lock()
	c.queue = slices.Clone(c.sessions)
	c.mu.Unlock()
	ctx, cancel := context.WithCancel(context.Background())
	var playing sync.WaitGroup
	playing.Go(func() {
		for limiter.Wait(ctx) == nil {
			for ctx.Err() == nil && !c.step(p) {
				select {
				case <-c.queued:
				case <-ctx.Done():
				}
			}
		}
	})
	stop = func() {
		cancel()
		playing.Wait()
	}
	c.t.Cleanup(stop)
	return stop
}

// step lets one session act, and reports whether there was one.
func (c *crowd) step(p pace) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		t := c.queue[0]
		if c.queue = c.queue[1:]; t.ready() && (p.paused == nil || !p.paused(t)) {
			if err := t.send(); err != nil {
				c.t.Error(err)
			}
			return true
		}
	}
	return false
}

// playUntil plays each session until it is ready and done.
func (c *crowd) playUntil(what string, done func(*session) bool) {
	c.t.Helper()
	defer c.play(pace{paused: done})()
	c.await(what, func(t *session) bool { return t.ready() && done(t) })
}

// sow has every session make some more sowings.
func (c *crowd) sow(more int) {
	c.t.Helper()
	goals := map[*session]int{}
	c.each(func(t *session) { goals[t] = t.sowings + more })
	c.playUntil("more sowings", func(t *session) bool { return t.sowings >= goals[t] })
}

// await returns once a condition holds at every session.
func (c *crowd) await(what string, holds func(*session) bool) {
	c.t.Helper()
	var behind *session
	if !eventually(func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		i := slices.IndexFunc(c.sessions, func(t *session) bool { return !holds(t) })
		if i >= 0 {
			behind = c.sessions[i]
		}
		return i < 0
	}) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.t.Fatalf("gave up waiting for %s at %v", what, behind)
	}
}

func (c *crowd) each(do func(*session)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.sessions {
		do(t)
	}
}

// repeatLost readies the sessions whose platform lost their last step with the bot, as people would try again.
func (c *crowd) repeatLost() {
	c.each(func(t *session) {
		if !t.platform.keepsEvents() {
			t.begun = time.Time{}
		}
	})
}

func (c *crowd) takeWaits() []time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	waits := c.waits
	c.waits = nil
	return waits
}
