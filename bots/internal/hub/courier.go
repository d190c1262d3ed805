package hub

import (
	"maps"
	"slices"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game/match"
	"mancala/store"
)

const (
	firstRetry   = 5 * time.Second
	longestRetry = time.Hour
)

// courier makes each board match the newest state of its match. A board has at
// most one delivery in flight, so a slow chat skips editions instead of queueing them.
type courier struct {
	hub     *Hub
	mu      sync.Mutex
	errands map[match.ID]*errand
	// shown holds the editions on every board of their match, until the store has heard of them.
	shown map[match.ID]store.Edition
	// setbacks holds the matches whose last errand failed.
	setbacks map[match.ID]setback
}

// errand is a match that is being shown, or is about to be.
type errand struct {
	record  *store.Record
	tickets int
	// wanted is the oldest edition that will do.
	wanted store.Edition
	routes []route
}

// route is an errand's way to one board.
type route struct {
	busy bool
	// tried is the newest edition attempted, and result how that went.
	tried  store.Edition
	result delivery
	// replies are requests to be answered with the board, posted afresh.
	replies []chat.Reply
}

// delivery is how an attempt to show a board went, from best to worst.
type delivery uint8

const (
	delivered delivery = iota
	// unreachable waits for someone there to act, or for the next start.
	unreachable
	// absent waits for a start at which the board's platform runs.
	absent
	failed
)

type setback struct {
	wait time.Duration
	// retry is zero for never.
	retry time.Time
}

// ticket is a committed record that has yet to be shown. Every ticket must be sent.
type ticket struct {
	courier *courier
	record  *store.Record
	// reply, if set, answers a request with the board in room, as a new message.
	reply chat.Reply
	room  store.RoomID
	once  sync.Once
}

// hold takes the newest record of a match. The caller has the match's lock, so records arrive in order.
func (c *courier) hold(rec *store.Record) *ticket {
	c.mu.Lock()
	defer c.mu.Unlock()
	id := rec.Match.ID()
	if c.errands[id] == nil {
		put(&c.errands, id, &errand{})
	}
	e := c.errands[id]
	e.record = rec
	e.tickets++
	return &ticket{courier: c, record: rec}
}

// note is hold for a change that no board shows.
func (c *courier) note(rec *store.Record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.errands[rec.Match.ID()]; e != nil {
		e.record = rec
	}
}

// send starts the deliveries. It does not block, and only its first call counts.
func (t *ticket) send() { t.once.Do(func() { t.courier.dispatch(t) }) }

func (c *courier) dispatch(t *ticket) {
	c.mu.Lock()
	defer c.mu.Unlock()
	id := t.record.Match.ID()
	e := c.errands[id]
	e.tickets--
	e.wanted = max(e.wanted, t.record.Edition)
	for i, b := range e.record.Boards {
		if i == len(e.routes) {
			e.routes = append(e.routes, route{})
		}
		way := &e.routes[i]
		if t.reply != nil && b.Place.Room == t.room && len(way.replies) < maxReposts {
			way.replies = append(way.replies, t.reply)
		}
		if !way.busy {
			way.busy = true
			c.hub.spawn(func() { c.travel(e, i) })
		}
	}
	c.conclude(e)
}

// travel delivers to one board until it is up to date.
func (c *courier) travel(e *errand, board int) {
	for {
		trip, more := c.next(e, board)
		if !more {
			return
		}
		result := failed
		c.hub.report(guard(func() error { result = trip.make(); return nil }), "showing a board")
		c.mu.Lock()
		e.routes[board].result = result
		c.mu.Unlock()
	}
}

// next gives a board's next trip, or frees its route.
func (c *courier) next(e *errand, board int) (*trip, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	way := &e.routes[board]
	if way.tried >= e.wanted && len(way.replies) == 0 {
		way.busy = false
		c.conclude(e)
		return nil, false
	}
	way.tried = e.record.Edition
	began := e.record.Boards[board]
	t := &trip{hub: c.hub, record: e.record, board: board, newest: func() *store.Record {
		c.mu.Lock()
		defer c.mu.Unlock()
		// The trip keeps to the message and alarm that it set out with, so new ones need another.
		if b := e.record.Boards[board]; b.Message == began.Message && (b.Alarm == 0 || b.Alarm == began.Alarm) {
			e.routes[board].tried = e.record.Edition
		}
		return e.record
	}}
	if len(way.replies) > 0 {
		t.reply, way.replies = way.replies[0], way.replies[1:]
	}
	return t, true
}

// conclude ends an errand that has nothing left to do, and notes how it went.
func (c *courier) conclude(e *errand) {
	if e.tickets > 0 || slices.ContainsFunc(e.routes, func(r route) bool { return r.busy }) {
		return
	}
	m, worst := e.record.Match, delivered
	for _, way := range e.routes {
		worst = max(worst, way.result)
	}
	delete(c.errands, m.ID())
	last := c.setbacks[m.ID()]
	delete(c.setbacks, m.ID())
	switch {
	// While the CPU is to move the match stays pending, so that a crash or a failed commit resumes its turn.
	case worst == failed, m.CPUToMove():
		wait := min(max(2*last.wait, firstRetry), longestRetry)
		put(&c.setbacks, m.ID(), setback{wait, c.hub.now().Add(wait)})
	case worst == absent, worst == unreachable && m.Stage() != match.Ended:
		put(&c.setbacks, m.ID(), setback{})
	default:
		put(&c.shown, m.ID(), e.record.Edition)
	}
}

// idle reports whether no errand for a match is under way or has just succeeded.
func (c *courier) idle(id match.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, shown := c.shown[id]
	_, setBack := c.setbacks[id]
	return c.errands[id] == nil && (!shown || setBack)
}

// behind reports whether a match has a board that is out of date, and nothing is being done about it.
func (c *courier) behind(id match.ID) bool {
	if !c.idle(id) {
		return false
	}
	pending, _ := read(c.hub, func(tx *store.Tx) (bool, error) { return tx.IsPending(id), nil })
	return pending
}

// due reports whether it is time to try a pending match again.
func (c *courier) due(id match.ID, now time.Time) bool {
	c.mu.Lock()
	s, setBack := c.setbacks[id]
	c.mu.Unlock()
	return c.idle(id) && (!setBack || !s.retry.IsZero() && !now.Before(s.retry))
}

// progress gives the editions shown, and a function to call once the store has them.
func (c *courier) progress() (shown map[match.ID]store.Edition, saved func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	shown = maps.Clone(c.shown)
	return shown, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		maps.DeleteFunc(c.shown, func(id match.ID, edition store.Edition) bool { return shown[id] == edition })
	}
}

// postpone stops trying a match whose record cannot be read.
func (c *courier) postpone(id match.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	put(&c.setbacks, id, setback{})
}
