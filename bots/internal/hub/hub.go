// Package hub is every command and reply, written once for all platforms.
//
// A change goes one way: request (request.go) → draft of the match under its
// lock → commit (commit.go) → courier, which makes each board match the newest
// state (courier.go). The CPU and the sweeper use the same drafts and commits.
package hub

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
	"mancala/bots/internal/words"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

const (
	defaultGames    = 20
	defaultRequests = 240
	// keptResults is how many reviews, and how many puzzles, are kept for their buttons.
	keptResults = 128
)

// Options is what a hub works with.
type Options struct {
	Store     *store.Store
	Engine    *search.Engine
	Platforms []chat.Platform
	// Logger and Now may be nil.
	Logger *slog.Logger
	Now    func() time.Time
	// GamesPerPerson and RequestsPerMinute are 0 for the default, and negative for no limit.
	GamesPerPerson, RequestsPerMinute int
	// KeepFinished is how long an ended match is kept, or 0 for ever.
	KeepFinished time.Duration
}

// Counts adds up what a hub has done since it was made.
type Counts struct {
	Commands, Presses, Moves, Refusals, Faults, FailedDeliveries uint64
}

// Hub implements chat.Hub.
type Hub struct {
	store     *store.Store
	engine    *search.Engine
	platforms map[chat.PlatformID]chat.Platform
	words     *words.Catalogue
	log       *slog.Logger
	now       func() time.Time
	maxGames  int
	keep      time.Duration

	// searching ends when Close begins, and sending when it runs out of time.
	searching, sending         context.Context
	stopSearching, stopSending context.CancelFunc
	work                       lane.Set[queue]
	serial                     atomic.Uint64

	ids      idSource
	matches  locks[match.ID]
	messages locks[address]
	// claims orders the presses that would turn one message into a match.
	claims   locks[address]
	courier  courier
	cards    cards
	thinkers thinkers
	uptime   uptime
	requests *allowance
	guesses  *allowance
	toiling  toil
	// pictures and films bound the drawing in progress, apart so that no board waits for an animation.
	pictures, films *semaphore.Weighted
	reviews         *recent[reviewed, coach.Review]
	puzzles         *recent[uint64, coach.Puzzle]
	practices       *recent[queue, practice]

	commands, presses, moves, refusals, faults, failedDeliveries atomic.Uint64
}

// queue names work that must be done in order. A serial number alone waits for nothing.
type queue struct {
	person chat.PersonID
	room   chat.RoomID
	serial uint64
}

// address names a message.
type address struct {
	room    chat.RoomID
	message chat.MessageID
}

// New makes a hub that answers events at once. Run adds what time brings about.
func New(o Options) (*Hub, error) {
	catalogue, err := words.Load()
	if err != nil {
		return nil, fmt.Errorf("reading the messages: %w", err)
	}
	requests := cmp.Or(o.RequestsPerMinute, defaultRequests)
	h := &Hub{
		store: o.Store, engine: o.Engine, words: catalogue, now: o.Now, keep: o.KeepFinished,
		log:       cmp.Or(o.Logger, slog.New(slog.DiscardHandler)),
		maxGames:  cmp.Or(o.GamesPerPerson, defaultGames),
		platforms: map[chat.PlatformID]chat.Platform{},
		requests:  newAllowance(requests, time.Minute),
		guesses:   newAllowance(maxGuesses, guessWindow),
		pictures:  semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
		films:     semaphore.NewWeighted(1),
		reviews:   newRecent[reviewed, coach.Review](keptResults),
		puzzles:   newRecent[uint64, coach.Puzzle](keptResults),
		practices: newRecent[queue, practice](keptPractices),
	}
	if h.now == nil {
		h.now = time.Now
	}
	for _, p := range o.Platforms {
		h.platforms[p.ID()] = p
	}
	h.courier.hub = h
	if err := h.store.View(func(tx *store.Tx) error { h.uptime.load(tx.Uptimes()); return nil }); err != nil {
		return nil, err
	}
	h.searching, h.stopSearching = context.WithCancel(context.Background())
	h.sending, h.stopSending = context.WithCancel(context.Background())
	return h, nil
}

// Settle waits until no answer, board or CPU turn is in flight.
func (h *Hub) Settle(ctx context.Context) error { return h.work.Wait(ctx) }

// Close stops every search, and finishes the answers and boards in flight until
// ctx ends. Whatever is left is taken up at the next start.
func (h *Hub) Close(ctx context.Context) {
	const unwinding = 500 * time.Millisecond
	h.stopSearching()
	err := h.Settle(ctx)
	h.stopSending()
	if err != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), unwinding)
		defer cancel()
		if h.Settle(ctx) != nil {
			h.log.Warn("stopping with work in flight; it is taken up at the next start")
		}
	}
	h.report(h.saveProgress(true), "saving progress")
}

// Counts gives the totals so far.
func (h *Hub) Counts() Counts {
	return Counts{h.commands.Load(), h.presses.Load(), h.moves.Load(), h.refusals.Load(), h.faults.Load(), h.failedDeliveries.Load()}
}

// spawn runs a job that Settle waits for, beside all others.
func (h *Hub) spawn(job func()) { h.enqueue(queue{serial: h.serial.Add(1)}, job) }

func (h *Hub) enqueue(q queue, job func()) {
	h.work.Go(q, func() { h.report(guard(func() error { job(); return nil }), "working") })
}

// guard turns a panic into an error, so that a fault in one game touches no other.
func guard(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %s\n%s", lane.Describe(cause), debug.Stack())
		}
	}()
	return job()
}

// report logs a fault of ours, if there is one.
func (h *Hub) report(err error, doing string) {
	if err != nil {
		h.faults.Add(1)
		h.log.Error("fault while "+doing, "error", err)
	}
}

// read gives what a function finds in the store.
func read[T any](h *Hub, find func(*store.Tx) (T, error)) (found T, err error) {
	err = h.store.View(func(tx *store.Tx) error {
		found, err = find(tx)
		return err
	})
	return found, err
}
