// Package tournaments runs stored tournaments. A change, the games that it makes due and a game's result all commit together.
package tournaments

import (
	"errors"
	"slices"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// MaxOpen is how many tournaments a room may have that have not ended.
const MaxOpen = 5

// Options is what a Service works with.
type Options struct {
	Store     *store.Store
	Matches   *matches.Service
	Platforms chat.Platforms
	Jobs      *jobs.Runner
	Now       func() time.Time
	// Remind tells a tournament's players that it is about to start.
	Remind func(store.TournamentID) error
}

// Service is safe for concurrent use.
type Service struct {
	Options
	// nextCheck holds when each tournament in play is next checked for banned players.
	nextCheck *chat.Cache[store.TournamentID, time.Time]
}

// New makes a Service, which must then be made an observer of matches, with Report as their OnWrite.
func New(o Options) *Service {
	return &Service{o, chat.NewCache[store.TournamentID, time.Time](1024, time.Hour)}
}

// Organised counts the tournaments that have not ended which one tournament's organiser has in its room.
func Organised(tx *store.Tx, t *store.Tournament) int {
	return len(slices.DeleteFunc(tx.Tournaments(tx.TournamentsIn(t.Card.Place.Room)), func(other *store.Tournament) bool { return !t.SameOrganiser(other) }))
}

// Update edits a tournament, and commits all that follows. The edit may run more than once.
func (s *Service) Update(transact matches.Transact, id store.TournamentID, edit func(*store.Tx, *store.Tournament) error) error {
	var t *store.Tournament
	err := s.Matches.Write(transact, func(b *matches.Batch) (err error) {
		if t, err = b.Tournament(id); err == nil {
			err = edit(b.Tx, t)
		}
		if err != nil {
			return err
		}
		return s.Save(b, t, nil)
	})
	if err == nil {
		_ = s.endAbandoned(t) // should it fail, Sweep tries again
	}
	return err
}

// Save writes a new or changed tournament with the games that are due and, at its end, its champion's title.
// If a game has just ended, the next of its pairing keeps its thread.
func (s *Service) Save(b *matches.Batch, t *store.Tournament, ended *store.SavedMatch) error {
	if err := s.repeat(b, t); err != nil {
		return err
	}
	for _, g := range t.State.Due() {
		if !s.canStartGames(t) {
			break
		}
		if err := s.startGame(b, t, g, ended); err != nil {
			return err
		}
	}
	if phase := t.State.Phase(); t.Ended == 0 && (phase == tournament.Finished || phase == tournament.Cancelled) {
		t.Ended = s.Now().UnixMilli()
		if err := addTitles(b.Tx, t, 1); err != nil {
			return err
		}
	}
	if t.Wake = nextWake(t, s.Now()); t.Ended != 0 {
		t.Erased = store.Erased{}
	}
	return b.SaveTournament(t)
}

// Reopen takes back a finished tournament's titles and announcement before a correction. Saving it gives them afresh.
func Reopen(tx *store.Tx, t *store.Tournament) error {
	if t.State.Phase() != tournament.Finished {
		return nil
	}
	t.Ended, t.Card.Announced = 0, false
	return addTitles(tx, t, -1)
}

// addTitles changes the count of each champion who won a game by play.
func addTitles(tx *store.Tx, t *store.Tournament, change int) error {
	for _, row := range t.State.Champions() {
		if row.WonByPlay && row.Player.ID != "" {
			p := tx.Profile(row.Player.ID)
			p.Titles = max(0, p.Titles+change)
			if err := tx.PutProfile(p); err != nil {
				return err
			}
		}
	}
	return nil
}

// Report takes in a tournament game's result in the transaction that ends it.
func (s *Service) Report(b *matches.Batch, d *matches.Draft) error {
	if d.Tournament == 0 || !d.Advanced() || d.Match.Phase() != match.Ended {
		return nil
	}
	// A tournament that is gone or damaged must not keep its game from ending.
	if t, err := b.Tournament(d.Tournament); err == nil {
		counted := t.State.Report(d.Match)
		if d.Series.Pairing = pairingCopy(t, d.Series.Pairing.ID); counted {
			return s.Save(b, t, d.SavedMatch)
		}
	}
	return nil
}

// Erase withdraws a person from every tournament, and leaves nothing of them there.
func (s *Service) Erase(player chat.PersonID) error {
	ids, err := store.Read(s.Store, func(tx *store.Tx) []store.TournamentID { return tx.TournamentsOf(player) })
	for _, id := range ids {
		failed := s.Update(s.Store.Update, id, func(_ *store.Tx, t *store.Tournament) error {
			t.Erase(player)
			return nil
		})
		if !errors.Is(failed, store.ErrDamaged) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
