package tournaments

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/game/tournament"
	"mancala/store"
)

// checkGap is the least time, for each player, between one check of who is banned and the next.
const checkGap = time.Second

// Membership asks where a person stands in a tournament's group.
func (s *Service) Membership(t *store.Tournament, person chat.PersonID) chat.Membership {
	if members, ok := s.Platforms[t.Card.Place.Platform].(chat.Members); ok {
		return members.Membership(s.Jobs.Searching, t.Card.Place, person)
	}
	return chat.Unknown
}

// Committed looks for banned players now and then while a tournament's games go on, since no platform need say so.
func (s *Service) Committed(rec *store.SavedMatch, _ bool) {
	if next, _ := s.nextCheck.Get(rec.Tournament); rec.Tournament != 0 && !s.Now().Before(next) {
		s.nextCheck.Put(rec.Tournament, s.Now().Add(time.Minute))
		s.Jobs.Go(func() { s.Jobs.Report(s.RetireBanned(rec.Tournament), "looking for banned players") })
	}
}

// RetireBanned has those who are banned from a tournament's group paired no more. It waits on the network.
// They finish their open pairings, or an admin could win one by banning the opponent.
func (s *Service) RetireBanned(id store.TournamentID) error {
	t, err := s.Matches.Tournament(id)
	if err != nil || t.Ended != 0 {
		return nil // one that is gone or damaged pairs nobody
	}
	entrants := t.State.Entrants()
	for _, e := range entrants {
		if err == nil && e.Status == tournament.Active && s.Membership(t, e.Player.ID) == chat.Banned {
			err = s.Update(s.Store.Update, id, func(_ *store.Tx, t *store.Tournament) error { t.State.Retire(e.Player.ID); return nil })
		}
	}
	s.nextCheck.Put(id, s.Now().Add(time.Duration(len(entrants))*checkGap))
	return err
}
