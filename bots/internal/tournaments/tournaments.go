// Package tournaments runs stored tournaments. A change, the games that it makes due and a game's result all commit together.
package tournaments

import (
	"errors"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// Service is safe for concurrent use. Its fields must be set, and Report must be made the matches' OnWrite.
type Service struct {
	Store     *store.Store
	Matches   *matches.Service
	Platforms chat.Platforms
	Now       func() time.Time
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
		return s.Save(b, t)
	})
	if err == nil {
		_ = s.endAbandoned(t) // should it fail, Sweep tries again
	}
	return err
}

// Save writes a new or changed tournament with the games that are due and, at its end, its champion's title.
func (s *Service) Save(b *matches.Batch, t *store.Tournament) error { return s.save(b, t, nil) }

// save is Save after a game's end. The next game of the same pairing keeps that game's thread.
func (s *Service) save(b *matches.Batch, t *store.Tournament, ended *store.SavedMatch) error {
	for _, g := range t.State.Due() {
		if !s.canStartGames(t) {
			break
		}
		if err := s.startGame(b, t, g, ended); err != nil {
			return err
		}
	}
	if phase := t.State.Phase(); t.Ended == 0 && (phase == tournament.Finished || phase == tournament.Cancelled) {
		t.Ended, t.Card.Standings, t.Card.Page = s.Now().UnixMilli(), true, 0
		if err := awardTitles(b.Tx, t); err != nil {
			return err
		}
	}
	t.Wake = nextWake(t, s.Now())
	return b.SaveTournament(t)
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

// Report takes in a tournament game's result in the transaction that ends it.
func (s *Service) Report(b *matches.Batch, d *matches.Draft) error {
	if d.Tournament == 0 || !d.Advanced() || d.Match.Phase() != match.Ended {
		return nil
	}
	// A tournament that is gone or damaged must not keep its game from ending.
	if t, err := b.Tournament(d.Tournament); err == nil {
		counted := t.State.Report(d.Match)
		if d.Series.Pairing = pairing(t, d.Series.Pairing.Stage, d.Series.Pairing.ID); counted {
			return s.save(b, t, d.SavedMatch)
		}
	}
	return nil
}

// Erase withdraws a person from every tournament, and leaves nothing of them there.
func (s *Service) Erase(player chat.PersonID) error {
	var ids []store.TournamentID
	err := s.Store.View(func(tx *store.Tx) error { ids = tx.TournamentsOf(player); return nil })
	for _, id := range ids {
		failed := s.Update(s.Store.Update, id, func(_ *store.Tx, t *store.Tournament) error {
			if t.State.Erase(player); t.Organiser == player {
				t.Organiser = ""
			}
			return nil
		})
		if !errors.Is(failed, store.ErrDamaged) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
