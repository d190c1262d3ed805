//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/standin"
	"mancala/game/search"
)

// everyKind is both games, each against the CPU and between people.
var everyKind = []habit{
	{rules: "aliguli rounds=2", cpu: search.Easy}, {rules: "aliguli rounds=2"}, {rules: "kalah", cpu: search.Easy}, {rules: "kalah"},
}

// crowd is many tables. They always watch their boards, and act only when told to play.
type crowd struct {
	t testing.TB
	// stirred tells that the queue has grown.
	stirred chan struct{}

	mu     sync.Mutex
	tables []*table
	// queue holds the tables that are ready, longest first.
	queue []*table
	// waits holds the time from each sowing to its board, since it was last taken.
	waits []time.Duration
}

func newCrowd(t testing.TB) *crowd { return &crowd{t: t, stirred: make(chan struct{}, 1)} }

// seat adds tables on a platform, taking the habits in turn. It is called once for a platform.
func (c *crowd) seat(p *platform, tables int, habits ...habit) *crowd {
	rooms := map[standin.Room]*table{}
	for i := range tables {
		t := &table{habit: habits[i%len(habits)], platform: p, challenger: p.Person(fmt.Sprint("asha", i), challengerName)}
		if t.cpu != 0 {
			t.room, t.invitation = p.Direct(t.challenger), "/play "+t.rules+" cpu="+t.cpu.String()
		} else {
			handle := fmt.Sprint("bela", i)
			t.room, t.opponent, t.invitation = p.Group(), p.Person(handle, opponentName), "/play "+t.rules+" @"+handle
		}
		t.next = &step{who: t.challenger, line: t.invitation}
		rooms[t.room] = t
		c.tables = append(c.tables, t)
	}
	p.Watch(func(room standin.Room, m standin.Message) {
		if b, ok := boardIn(m); ok && rooms[room] != nil {
			c.see(rooms[room], b)
		}
	})
	return c
}

// remembering makes the tables keep what an audit needs.
func (c *crowd) remembering() *crowd {
	for _, t := range c.tables {
		t.turns = map[moment]*turn{}
	}
	return c
}

func decode(b standin.Button) button.Data {
	data, _ := button.Decode(chat.ButtonData(b.Data))
	return data
}

func (c *crowd) see(t *table, b board) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch order := b.compare(t.board.moment); {
	case order < 0:
		if b.ID == t.board.ID && b.Changed > t.board.Changed {
			c.t.Errorf("a board went back to %+v: %v", b.moment, t)
		}
		return
	case order == 0:
		t.board = b
		return
	}
	if t.waiting() && t.next.verb == button.Sow {
		t.sowings++
		c.waits = append(c.waits, time.Since(t.begun))
	}
	t.board, t.begun = b, time.Time{}
	if t.next = t.choose(); t.ready() {
		c.queue = append(c.queue, t)
		select {
		case c.stirred <- struct{}{}:
		default:
		}
	}
}

// pace is how a crowd plays. The zero value plays every table as fast as its boards come.
type pace struct {
	perSecond float64
	// rests picks the tables that do not play on.
	rests func(*table) bool
}

// play sets the tables going, until stop is called.
func (c *crowd) play(p pace) (stop func()) {
	limiter := rate.NewLimiter(rate.Inf, 1)
	if p.perSecond > 0 {
		// The burst makes up for timers, which are no finer than a millisecond or two.
		limiter = rate.NewLimiter(rate.Limit(p.perSecond), 1+int(p.perSecond/200))
	}
	c.mu.Lock()
	c.queue = slices.Clone(c.tables)
	c.mu.Unlock()
	ctx, cancel := context.WithCancel(context.Background())
	var playing sync.WaitGroup
	playing.Go(func() {
		for limiter.Wait(ctx) == nil {
			for ctx.Err() == nil && !c.step(p) {
				select {
				case <-c.stirred:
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

// step lets one table act, and reports whether there was one.
func (c *crowd) step(p pace) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		t := c.queue[0]
		if c.queue = c.queue[1:]; t.ready() && (p.rests == nil || !p.rests(t)) {
			if err := t.send(); err != nil {
				c.t.Error(err)
			}
			return true
		}
	}
	return false
}

// playUntil plays each table until it is ready and done.
func (c *crowd) playUntil(what string, done func(*table) bool) {
	c.t.Helper()
	defer c.play(pace{rests: done})()
	c.await(what, func(t *table) bool { return t.ready() && done(t) })
}

// sow has every table make some more sowings.
func (c *crowd) sow(more int) {
	c.t.Helper()
	goals := map[*table]int{}
	c.each(func(t *table) { goals[t] = t.sowings + more })
	c.playUntil("more sowings", func(t *table) bool { return t.sowings >= goals[t] })
}

// await returns once a condition holds at every table.
func (c *crowd) await(what string, holds func(*table) bool) {
	c.t.Helper()
	var behind *table
	if !eventually(func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		i := slices.IndexFunc(c.tables, func(t *table) bool { return !holds(t) })
		if i >= 0 {
			behind = c.tables[i]
		}
		return i < 0
	}) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.t.Fatalf("gave up waiting for %s at %v", what, behind)
	}
}

func (c *crowd) each(do func(*table)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.tables {
		do(t)
	}
}

// repeatLost readies the tables whose platform lost their last step with the bot, as people would try again.
func (c *crowd) repeatLost() {
	c.each(func(t *table) {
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
