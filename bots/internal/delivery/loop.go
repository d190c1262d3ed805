package delivery

import (
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/store"
)

// Loop makes each board and each tournament's card match the newest state. A message has
// at most one attempt in flight, so a slow chat skips editions instead of queueing them.
// Tournaments are known here by their IDs, which no match shares.
type Loop struct {
	*Sender
	store    *store.Store
	views    *view.Factory
	now      func() time.Time
	cpuPause time.Duration
	watchers watchers

	mu    sync.Mutex
	syncs map[match.ID]*subjectSync
	// shown holds the editions that are on all of their messages, until the store has been told.
	shown map[match.ID]store.Edition
	// retries holds the subjects whose last sync failed.
	retries map[match.ID]retry
	// finished holds the threads that wait to be archived.
	finished map[chat.RoomID]finishedThread
}

// subject is a match or a tournament, as one commit left it.
type subject interface {
	edition() store.Edition
	// messages counts the boards or cards that show it.
	messages() int
	// answer says how a request that has changed it is answered.
	answer(Asker) answer
	// attempt prepares to bring one message up to date, as a new one if there is a reply. The caller holds the Loop's lock.
	attempt(l *Loop, s *subjectSync, message int, reply chat.Reply) func() result
	// outcome turns the worst result of its attempts into delivered, failed or suspended.
	outcome(worst result, now time.Time) result
}

// subjectSync is a subject that is being shown, or is about to be.
type subjectSync struct {
	id      match.ID
	subject subject
	holds   int
	// wanted is the oldest edition that will do, or 0 if there is nothing to show.
	wanted   store.Edition
	messages []messageSync
	// changed, if somebody waits on it, is closed at the next commit.
	changed chan struct{}
}

type messageSync struct {
	busy bool
	// tried is the newest edition attempted, and result how that went.
	tried  store.Edition
	result result
	// replies are requests to be answered with the message, posted afresh.
	replies []chat.Reply
}

// result is how an attempt went, from best to worst.
type result uint8

const (
	delivered result = iota
	unreachable
	// suspended waits for the next start, or for someone there to act.
	suspended
	// failed is tried again, less and less often.
	failed
)

// NewLoop makes a Loop, which must then be made an observer of matches and tournaments.
func NewLoop(data *store.Store, m *matches.Service, views *view.Factory, platforms chat.Platforms, runner *jobs.Runner, now func() time.Time, cpuPause time.Duration) *Loop {
	return &Loop{
		Sender: &Sender{platforms: platforms, matches: m, jobs: runner}, store: data, views: views, now: now, cpuPause: cpuPause,
		watchers: watchers{turns: rate.NewLimiter(rate.Every(watchGap), 1), byMatch: map[match.ID][]*watcher{}},
		syncs:    map[match.ID]*subjectSync{}, shown: map[match.ID]store.Edition{}, retries: map[match.ID]retry{},
		finished: map[chat.RoomID]finishedThread{},
	}
}

// take notes the newest state of a subject and, with redraw, starts to show it.
func (l *Loop) take(id match.ID, newest subject, redraw bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.syncOf(id)
	if s.subject == nil || newest.edition() >= s.subject.edition() {
		s.subject = newest
	}
	s.messages = append(s.messages, make([]messageSync, s.subject.messages()-len(s.messages))...)
	if redraw {
		s.wanted = s.subject.edition()
		if s.changed != nil {
			close(s.changed)
			s.changed = nil
		}
	}
	l.advance(s)
}

func (l *Loop) syncOf(id match.ID) *subjectSync {
	if l.syncs[id] == nil {
		l.syncs[id] = &subjectSync{id: id}
	}
	return l.syncs[id]
}

func (s *subjectSync) needsAttempt(message int) bool {
	return s.holds == 0 && (s.messages[message].tried < s.wanted || len(s.messages[message].replies) > 0)
}

// advance starts the attempts that are due, or ends a sync that has none left. The caller holds l.mu.
func (l *Loop) advance(s *subjectSync) {
	worst := delivered
	for i := range s.messages {
		if worst = max(worst, s.messages[i].result); !s.messages[i].busy && s.needsAttempt(i) {
			s.messages[i].busy = true
			l.jobs.Go(func() { l.run(s, i) })
		}
	}
	if s.holds > 0 || slices.ContainsFunc(s.messages, func(each messageSync) bool { return each.busy }) {
		return
	}
	if delete(l.syncs, s.id); s.wanted == 0 {
		return
	}
	switch s.subject.outcome(worst, l.now()) {
	case failed:
		l.backOff(s.id)
	case suspended:
		l.retries[s.id] = retry{}
	default:
		delete(l.retries, s.id)
		l.shown[s.id] = s.subject.edition()
	}
}

// run makes one attempt on a message, unless its subject has been put on hold meanwhile.
func (l *Loop) run(s *subjectSync, message int) {
	l.awaitCPU(s)
	attempt, outcome := l.begin(s, message), failed
	if attempt != nil {
		l.jobs.Try("showing a board or card", func() error { outcome = attempt(); return nil })
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if s.messages[message].busy = false; attempt != nil {
		s.messages[message].result = outcome
	}
	l.advance(s)
}

func (l *Loop) begin(s *subjectSync, message int) (attempt func() result) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !s.needsAttempt(message) {
		return nil
	}
	state := &s.messages[message]
	state.tried = s.subject.edition()
	var reply chat.Reply
	if len(state.replies) > 0 {
		reply, state.replies = state.replies[0], state.replies[1:]
	}
	return s.subject.attempt(l, s, message, reply)
}

// resultOf logs how an attempt ended.
func (l *Loop) resultOf(err error) result {
	switch l.LogFailure(err); {
	case err == nil, errors.Is(err, errObsolete):
		return delivered
	case errors.Is(err, chat.ErrUnreachable):
		return unreachable
	}
	return failed
}

// settingsOf gives a chat's settings. If they cannot be read, the message still goes: with the defaults, and no pings.
func (l *Loop) settingsOf(place chat.Place) store.Settings {
	if place.Space == "" {
		return store.Settings{}
	}
	settings, err := store.Read(l.store, func(tx *store.Tx) store.Settings { return tx.Settings(place.Space) })
	l.jobs.Report(err, "reading a chat's settings")
	settings.NoPings = settings.NoPings || err != nil
	return settings
}

// profileOf is settingsOf for a player. Of one known by handle alone, it says only whether they refuse pings.
func (l *Loop) profileOf(player match.Player) store.Profile {
	profile, err := store.Read(l.store, func(tx *store.Tx) store.Profile {
		if player.ID == "" {
			return store.Profile{NoPings: tx.RefusesPings(player)}
		}
		return tx.Profile(player.ID)
	})
	l.jobs.Report(err, "reading a profile")
	profile.NoPings = profile.NoPings || err != nil
	return profile
}
