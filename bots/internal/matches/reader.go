package matches

import (
	"cmp"
	"errors"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// historyDepth bounds a search of a person's ended matches, which include the challenges that came to nothing.
const historyDepth = 1000

// read is for a lookup that can fail. Like every method in this file it takes no lock, and gives the caller's own copy.
func read[T any](s *Service, find func(*store.Tx) (T, error)) (found T, err error) {
	err = s.store.View(func(tx *store.Tx) error {
		found, err = find(tx)
		return err
	})
	return found, err
}

// Get reads a match, or fails with store.ErrMissing.
func (s *Service) Get(id match.ID) (*store.SavedMatch, error) {
	return read(s, func(tx *store.Tx) (*store.SavedMatch, error) { return tx.Match(id) })
}

// Tournament reads a tournament, or fails with store.ErrMissing.
func (s *Service) Tournament(id store.TournamentID) (*store.Tournament, error) {
	return read(s, func(tx *store.Tx) (*store.Tournament, error) { return tx.Tournament(id) })
}

// SettledBy gives who ruled on an ended match's tournament pairing, or the zero value.
func (s *Service) SettledBy(rec *store.SavedMatch) (ruler match.Player) {
	if pairing := rec.Series.Pairing; rec.Tournament != 0 && !rec.Match.Live() && pairing.Reason != tournament.PlayedOut {
		if t, err := s.Tournament(rec.Tournament); err == nil {
			ruler = t.State.SettledBy(pairing.ID)
		}
	}
	return ruler
}

// ByCode finds the match of an invitation's code, or fails with store.ErrMissing.
func (s *Service) ByCode(code store.Code) (*store.SavedMatch, error) {
	return read(s, func(tx *store.Tx) (*store.SavedMatch, error) { return tx.MatchByCode(code) })
}

// ShownBy finds the match whose board a message is, or nil.
func (s *Service) ShownBy(room chat.RoomID, message chat.MessageID) (*store.SavedMatch, error) {
	if message == "" {
		return nil, nil
	}
	rec, err := read(s, func(tx *store.Tx) (*store.SavedMatch, error) { return tx.MatchAt(room, message) })
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	}
	return rec, err
}

// LastEndedIn lists the game that ended last in a shared room, if there is one.
func (s *Service) LastEndedIn(room chat.RoomID) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) []*store.SavedMatch {
		if rec, err := tx.LastEndedIn(room); err == nil {
			return []*store.SavedMatch{rec}
		}
		return nil
	})
}

// Of lists a person's challenges, made and received, and unfinished games, oldest first.
func (s *Service) Of(player chat.PersonID) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) []*store.SavedMatch { return slices.Collect(tx.MatchesOf(player)) })
}

// Involving is Of, and the challenges that name the person by a handle on their platform.
func (s *Service) Involving(player match.Player, platform chat.PlatformID) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) []*store.SavedMatch {
		found := slices.Collect(tx.MatchesOf(player.ID))
		for rec := range tx.ChallengesTo(player.Handle) {
			if rec.Boards[0].Place.Platform == platform {
				found = append(found, rec)
			}
		}
		return found
	})
}

// In lists up to limit of a room's challenges and unfinished games, oldest first. A negative limit is none.
func (s *Service) In(room chat.RoomID, limit int) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) (found []*store.SavedMatch) {
		for rec := range tx.MatchesIn(room) {
			if found = append(found, rec); len(found) == limit {
				break
			}
		}
		return found
	})
}

// From lists the games and challenges that are shown in a room or belong to it, oldest first.
func (s *Service) From(room chat.RoomID) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) []*store.SavedMatch {
		found := slices.AppendSeq(slices.Collect(tx.MatchesIn(room)), tx.MatchesFrom(room))
		slices.SortFunc(found, func(a, b *store.SavedMatch) int { return cmp.Compare(a.Match.ID(), b.Match.ID()) })
		return slices.CompactFunc(found, func(a, b *store.SavedMatch) bool { return a.Match.ID() == b.Match.ID() })
	})
}

// Past lists up to limit of a person's recently ended matches that pass a test, newest first. A negative limit tests them all.
func (s *Service) Past(player chat.PersonID, limit int, passes func(*store.SavedMatch) bool) ([]*store.SavedMatch, error) {
	return store.Read(s.store, func(tx *store.Tx) (found []*store.SavedMatch) {
		depth := 0
		for rec := range tx.History(player) {
			if passes(rec) {
				found = append(found, rec)
			}
			if depth++; len(found) == limit || limit >= 0 && depth == historyDepth {
				break
			}
		}
		return found
	})
}

// IDs gives the IDs of some records.
func IDs(records []*store.SavedMatch) []match.ID {
	ids := make([]match.ID, len(records))
	for i, rec := range records {
		ids[i] = rec.Match.ID()
	}
	return ids
}
