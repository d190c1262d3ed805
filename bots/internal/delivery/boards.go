package delivery

import (
	"slices"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/store"
)

const (
	firstRetry   = 5 * time.Second
	longestRetry = time.Hour
	// maxReposts is how many requests to post one board again may wait. Any of them brings it down for all.
	maxReposts = 4
)

// Boards makes each board match the newest state of its match. A board has at most
// one attempt in flight, so a slow chat skips editions instead of queueing them.
type Boards struct {
	sender *Sender
	store  *store.Store
	views  *view.Factory
	now    func() time.Time
	pause  time.Duration

	mu    sync.Mutex
	syncs map[match.ID]*matchSync
	// shown holds the editions that are on every board of their match, until the store has been told.
	shown map[match.ID]store.Edition
	// retries holds the matches whose last sync failed.
	retries map[match.ID]retry
}

// matchSync is a match that is being shown, or is about to be.
type matchSync struct {
	id     match.ID
	record *store.Record
	holds  int
	// wanted is the oldest edition that will do, or 0 if there is nothing to show.
	wanted store.Edition
	boards []boardSync
	// changed, if somebody waits on it, is closed at the next commit.
	changed chan struct{}
}

type boardSync struct {
	busy bool
	// tried is the newest edition attempted, and result how that went.
	tried  store.Edition
	result result
	// replies are requests to be answered with the board, posted afresh.
	replies []chat.Reply
}

// result is how an attempt went, from best to worst.
type result uint8

const (
	delivered result = iota
	// unreachable waits for someone there to act, or for the next start.
	unreachable
	// platformOff waits for a start at which the board's platform runs.
	platformOff
	failed
)

type retry struct {
	wait time.Duration
	// at is zero for never.
	at time.Time
}

// NewBoards makes a Boards, which must then be made an observer of matches.
func NewBoards(sender *Sender, data *store.Store, views *view.Factory, now func() time.Time, cpuPause time.Duration) *Boards {
	return &Boards{
		sender: sender, store: data, views: views, now: now, pause: cpuPause,
		syncs: map[match.ID]*matchSync{}, shown: map[match.ID]store.Edition{}, retries: map[match.ID]retry{},
	}
}

// Committed takes the newest record of a match, and starts to show it.
func (b *Boards) Committed(rec *store.Record, redraw bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	s := b.syncOf(rec.Match.ID())
	s.record = rec
	s.boards = append(s.boards, make([]boardSync, len(rec.Boards)-len(s.boards))...)
	if redraw {
		s.wanted = rec.Edition
		if s.changed != nil {
			close(s.changed)
			s.changed = nil
		}
	}
	b.advance(s)
}

// Hold starts no attempt on a match's boards until release is called, once.
func (b *Boards) Hold(id match.ID) (release func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	s := b.syncOf(id)
	s.holds++
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		s.holds--
		b.advance(s)
	}
}

// Repost answers a request with one of a held match's boards, as a new message.
func (b *Boards) Repost(id match.ID, board int, reply chat.Reply) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if s := &b.syncs[id].boards[board]; len(s.replies) < maxReposts {
		s.replies = append(s.replies, reply)
	}
}

func (b *Boards) syncOf(id match.ID) *matchSync {
	if b.syncs[id] == nil {
		b.syncs[id] = &matchSync{id: id}
	}
	return b.syncs[id]
}

func (s *matchSync) needsAttempt(board int) bool {
	return s.holds == 0 && (s.boards[board].tried < s.wanted || len(s.boards[board].replies) > 0)
}

// advance starts the attempts that are due, or ends a sync that has none left. The caller holds b.mu.
func (b *Boards) advance(s *matchSync) {
	for i := range s.boards {
		if !s.boards[i].busy && s.needsAttempt(i) {
			s.boards[i].busy = true
			b.sender.jobs.Go(func() { b.run(s, i) })
		}
	}
	if s.holds > 0 || slices.ContainsFunc(s.boards, func(each boardSync) bool { return each.busy }) {
		return
	}
	if delete(b.syncs, s.id); s.wanted == 0 {
		return
	}
	m, worst := s.record.Match, delivered
	for _, each := range s.boards {
		worst = max(worst, each.result)
	}
	switch {
	// While the CPU is to move the match stays pending, so that a crash or a failed commit resumes its turn.
	// Likewise while its clock waits for a warning, since not every platform says when the bot is let in again.
	case worst == failed, m.CPUToMove(), m.ClockPaused():
		b.backOff(s.id)
	case worst == platformOff, worst == unreachable && m.Stage() != match.Ended:
		b.retries[s.id] = retry{}
	default:
		delete(b.retries, s.id)
		b.shown[s.id] = s.record.Edition
	}
}

// run makes one attempt on a board.
func (b *Boards) run(s *matchSync, board int) {
	b.awaitCPU(s)
	a, outcome := b.newAttempt(s, board), failed
	if a != nil && a.dispensable() {
		outcome = delivered
	} else if a != nil {
		b.sender.jobs.Try("showing a board", func() error { outcome = a.run(); return nil })
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if s.boards[board].busy = false; a != nil {
		s.boards[board].result = outcome
	}
	b.advance(s)
}

// newAttempt gives nil if the match has been put on hold meanwhile.
func (b *Boards) newAttempt(s *matchSync, board int) *attempt {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !s.needsAttempt(board) {
		return nil
	}
	state, began := &s.boards[board], s.record.Boards[board]
	state.tried = s.record.Edition
	a := &attempt{Sender: b.sender, store: b.store, views: b.views, record: s.record, index: board, board: began}
	a.newest = func() *store.Record {
		b.mu.Lock()
		defer b.mu.Unlock()
		// The attempt keeps to the messages, alarm and clock that it began with, so new ones need another.
		now := s.record.Boards[board]
		if now.Message == began.Message && now.Unseen == began.Unseen &&
			(now.Challenge == "" || now.Challenge == began.Challenge) && (now.Alarm == 0 || now.Alarm == began.Alarm) {
			s.boards[board].tried = s.record.Edition
		}
		return s.record
	}
	if len(state.replies) > 0 {
		a.reply, state.replies = state.replies[0], state.replies[1:]
	}
	return a
}
