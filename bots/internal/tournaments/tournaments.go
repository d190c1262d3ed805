// Package tournaments runs stored tournaments. A change, the games that it makes due and a
// game's result all commit together, and each tournament's card then follows.
package tournaments

import (
	"errors"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// Service is safe for concurrent use. Its exported fields must be set, and it must be made a hook and an observer of matches.
type Service struct {
	Store     *store.Store
	Matches   *matches.Service
	Boards    *delivery.Boards
	Sender    *delivery.Sender
	Views     *view.Factory
	Platforms chat.Platforms
	Jobs      *jobs.Runner
	Now       func() time.Time

	// syncing holds the IDs of the tournaments that the sweep has in hand.
	syncing sync.Map
}

// Transact is the store's Update, or a wrapper that adds writes of its own.
type Transact func(func(*store.Tx) error) error

// Get reads a tournament.
func (s *Service) Get(id store.TournamentID) (t *store.Tournament, err error) {
	err = s.Store.View(func(tx *store.Tx) error {
		t, err = tx.Tournament(id)
		return err
	})
	return t, err
}

// Update edits a tournament, and commits all that follows. The edit may run more than once.
// The caller then calls Show, or else the next sweep does.
func (s *Service) Update(transact Transact, id store.TournamentID, edit func(*store.Tx, *store.Tournament) error) error {
	return transact(func(tx *store.Tx) error {
		t, err := tx.Tournament(id)
		if err == nil {
			err = edit(tx, t)
		}
		if err != nil {
			return err
		}
		return s.Save(tx, t)
	})
}

// Save writes a new or changed tournament with the games that are due and, at its end, its champion's title.
func (s *Service) Save(tx *store.Tx, t *store.Tournament) error { return s.save(tx, t, nil) }

// save is Save after a game's end. The next game of the same pairing keeps that game's thread.
func (s *Service) save(tx *store.Tx, t *store.Tournament, ended *store.Record) error {
	for _, g := range t.State.Due() {
		// Only its platform can say where a game's boards go. sync starts the game once that runs.
		if s.Platforms[chat.PlatformID(t.Card.Place.Platform)] == nil {
			break
		}
		if err := s.startGame(tx, t, g, ended); err != nil {
			return err
		}
	}
	now := s.Now().UnixMilli()
	if phase := t.State.Phase(); t.Ended == 0 && (phase == tournament.Finished || phase == tournament.Cancelled) {
		t.Ended, t.Card.Standings, t.Card.Page = now, true, 0
		if err := awardTitles(tx, t); err != nil {
			return err
		}
	}
	t.Edition++
	t.Wake = now
	return tx.PutTournament(t)
}

func awardTitles(tx *store.Tx, t *store.Tournament) error {
	for _, row := range t.State.Standings() {
		if row.Champion && row.Player.ID != "" {
			p := tx.Profile(row.Player.ID)
			p.Titles++
			if err := tx.PutProfile(p); err != nil {
				return err
			}
		}
	}
	return nil
}

// Report is a matches.Hook, which takes in a tournament game's result in the transaction that ends it.
func (s *Service) Report(tx *store.Tx, d *matches.Draft) error {
	if d.Tournament == 0 || !d.Advanced() || d.Match.Stage() != match.Ended {
		return nil
	}
	// A tournament that is gone or damaged must not keep its game from ending.
	if t, err := tx.Tournament(d.Tournament); err == nil {
		counted := t.State.Report(d.Match)
		if d.Series.Pairing = pairing(t, d.Series.Pairing.Stage, d.Series.Pairing.ID); counted {
			return s.save(tx, t, d.Record)
		}
	}
	return nil
}

// Committed shows what a game's end has done to its tournament.
func (s *Service) Committed(rec *store.Record, redraw bool) {
	if rec.Tournament != 0 && redraw && rec.Match.Stage() == match.Ended {
		s.Show(rec.Tournament, nil)
	}
}

// Erase withdraws a person from every tournament, and leaves nothing of them there.
func (s *Service) Erase(player match.PlayerID) error {
	return s.updateListed(func(tx *store.Tx) []store.TournamentID { return tx.TournamentsOf(player) }, func(t *store.Tournament) {
		if t.State.Erase(player); t.Organiser == player {
			t.Organiser = ""
		}
	})
}

// MoveRoom carries a room's tournaments to its new identity, where their cards are posted afresh.
// also names others to carry, which may have ended.
func (s *Service) MoveRoom(from, to store.Place, also ...store.TournamentID) error {
	return s.updateListed(func(tx *store.Tx) []store.TournamentID { return append(tx.TournamentsIn(from.Room), also...) }, func(t *store.Tournament) {
		if t.Card.Place.Room == from.Room {
			t.Card.Place, t.Card.Message = to, ""
		}
	})
}

func (s *Service) updateListed(list func(*store.Tx) []store.TournamentID, edit func(*store.Tournament)) error {
	var ids []store.TournamentID
	err := s.Store.View(func(tx *store.Tx) error { ids = list(tx); return nil })
	for _, id := range ids {
		failed := s.Update(s.Store.Update, id, func(_ *store.Tx, t *store.Tournament) error { edit(t); return nil })
		if s.Show(id, nil); !errors.Is(failed, store.ErrDamaged) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
