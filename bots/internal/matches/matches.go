// Package matches creates, locks, changes and commits matches, with seat limits,
// results and downtime. It tells its observers what was committed.
package matches

import (
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// batchWidth is how many matches UpdateAll changes side by side, so that they share commits.
const batchWidth = 64

// ErrUnchanged is for the function given to Update to return. It leaves the match as it is and is no failure.
var ErrUnchanged = errors.New("nothing to change")

// Observer hears of every commit, in order for each match.
type Observer interface {
	// Committed is called under the match's lock, so it must not block. The record
	// is shared and must not be changed. redraw is false for a change that no board shows.
	Committed(rec *store.SavedMatch, redraw bool)
}

// Service is safe for concurrent use. OnWrite and OnTournament must be set before anything is changed.
type Service struct {
	// OnWrite adds to the transaction that writes a draft, and may change the draft. It may run more than once.
	OnWrite func(*Batch, *Draft) error
	// OnTournament hears of each committed tournament, and must not block.
	OnTournament func(*store.Tournament)

	store     *store.Store
	maxGames  int
	observers []Observer
	locks     jobs.Locks[match.ID]
	downtime
	// pinged has when a challenge last pinged, for each pair that has not played since.
	pinged *chat.Cache[pair, time.Time]

	idMu   sync.Mutex
	lastID match.ID
}

// New makes a Service. maxGames is how many seats a person may have, or negative for any number.
func New(data *store.Store, now func() time.Time, maxGames int) (*Service, error) {
	s := &Service{store: data, downtime: downtime{clock: now}, maxGames: maxGames, pinged: chat.NewCache[pair, time.Time](maxPinged, pairPeriod)}
	return s, data.View(s.load)
}

// Observe adds observers. It must be called before any match is changed.
func (s *Service) Observe(observers ...Observer) { s.observers = append(s.observers, observers...) }

// Draft is a record being changed under its match's lock. It must not be changed once it is committed.
type Draft struct {
	*store.SavedMatch
	Now time.Time
	// Hidden marks a change that no board shows.
	Hidden bool

	before state
	// isNew means that nobody has taken the match's lock yet.
	isNew bool
}

// Advanced reports whether the draft has a new revision: a move, an undo or a change of stage.
func (d *Draft) Advanced() bool { return d.Match.Revision() != d.before.revision }

// begins reports whether the draft puts its game in play.
func (d *Draft) begins() bool {
	return d.Match.Live() && d.before.phase != match.Playing && d.before.phase != match.Paused
}

// state is what a commit compares, to tell what has happened to a match.
type state struct {
	revision match.Revision
	phase    match.Phase
	seated   [2]bool
	pair     pair
}

// Create drafts a new match, which exists once it is committed.
func (s *Service) Create(terms match.Terms, boards ...store.Board) *Draft {
	now := s.now()
	for i := range boards {
		boards[i].Credited = s.Downtime(boards[i].Place.Platform)
	}
	return &Draft{SavedMatch: &store.SavedMatch{Match: match.New(s.NewID(), terms, now), Boards: boards}, Now: now, isNew: true}
}

// chanceBits is how much of an ID is random. The rest is its time.
const chanceBits = 20

// Made gives when NewID made an ID.
func Made(id match.ID) time.Time { return time.UnixMilli(int64(id >> chanceBits)) }

// NewID uses the time and some chance. Buttons outlive a restored backup, so
// a counter in the file could point an old button at a new match.
func (s *Service) NewID() match.ID {
	s.idMu.Lock()
	defer s.idMu.Unlock()
	s.lastID = max(s.lastID+1, match.ID(s.now().UnixMilli())<<chanceBits|rand.N[match.ID](1<<chanceBits))
	return s.lastID
}

// With locks a match and lends a draft of it, with any downtime since its last change given back.
func (s *Service) With(id match.ID, use func(*Draft) error) error {
	defer s.locks.Lock(id)()
	rec, err := s.Get(id)
	if err != nil {
		return err
	}
	m := rec.Match
	d := &Draft{SavedMatch: rec, Now: s.now(), before: state{m.Revision(), m.Phase(), seated(m), pairOf(m.Player(game.South), m.Player(game.North))}}
	var lost time.Duration
	for i := range d.Boards {
		b := &d.Boards[i]
		total := s.lost(b.Place.Platform, d.Now)
		lost, b.Credited = max(lost, total-b.Credited), total
	}
	m.CreditDowntime(lost, d.Now)
	return use(d)
}

// Update edits and commits a match.
func (s *Service) Update(id match.ID, edit func(*Draft) error) error {
	return s.With(id, func(d *Draft) error {
		if err := edit(d); errors.Is(err, ErrUnchanged) {
			return nil
		} else if err != nil {
			return err
		}
		return s.Commit(s.store.Update, d)
	})
}

// UpdateAll makes one edit to many matches. A fault in one does not stop the others.
func (s *Service) UpdateAll(ids []match.ID, edit func(*Draft) error) error {
	var group errgroup.Group
	group.SetLimit(batchWidth)
	for _, id := range ids {
		group.Go(func() error { return jobs.Catch(func() error { return s.Update(id, edit) }) })
	}
	return group.Wait()
}

// Redraw is the edit that changes nothing, and so only has the boards drawn again.
func Redraw(*Draft) error { return nil }

// Deal sets a board out, at random if the rules say so.
func Deal(rules game.Rules, first game.Seat) game.Position {
	return rules.Deal(first, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}
