package matches

import (
	"errors"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// MoveRoom carries a room's games, tournaments, settings and leaderboards to its new identity, where each board
// and card is posted afresh. ended names any ended matches or tournaments to carry too. It may be repeated.
func (s *Service) MoveRoom(from, to chat.Place, ended ...match.ID) error {
	if from.Room == to.Room {
		return nil
	}
	var endedMatches []match.ID
	err := s.Write(s.store.Update, func(b *Batch) error {
		tournaments := b.TournamentsIn(from.Room)
		endedMatches = nil
		for _, id := range ended {
			if _, err := b.Match(id); err == nil {
				endedMatches = append(endedMatches, id)
			}
			tournaments = append(tournaments, store.TournamentID(id))
		}
		for _, id := range append(b.FinishedIn(from.Room), tournaments...) {
			save := b.PutTournament // a past one's card is not posted again
			if slices.Contains(tournaments, id) {
				save = b.SaveTournament
			}
			if t, err := b.Tournament(id); err == nil && t.Card.Place.Room == from.Room {
				t.Card.Place, t.Card.Message = to, ""
				if err := save(t); err != nil {
					return err
				}
			}
		}
		return b.MoveSpace(from, to)
	})
	if err != nil {
		return err
	}
	live, err := s.From(from.Room)
	if err != nil {
		return err
	}
	return s.UpdateAll(append(IDs(live), endedMatches...), func(d *Draft) error {
		i, there := d.BoardIn(from.Room)
		if !there && d.Home.Room != from.Room {
			return ErrUnchanged
		}
		if d.Hidden = !there; there {
			b := &d.Boards[i]
			b.Place, b.Message, b.Challenge, b.Replaced = to, "", "", ""
		}
		if d.Home.Room == from.Room {
			d.Home = to
		}
		if d.Copy.Place.Room == from.Room {
			d.Copy.Place, d.Copy.Message = to, ""
		}
		return nil
	})
}

// UseBot notes which bot account runs on a platform. Another account's messages and events have
// numbers that mean nothing to this one, so they are forgotten, and live boards are posted afresh.
func (s *Service) UseBot(platform chat.PlatformID, bot chat.PersonID) error {
	var last chat.PersonID
	var posted []match.ID
	err := s.store.View(func(tx *store.Tx) error {
		if last = tx.Bot(platform); last != bot && last != "" {
			posted = tx.PostedOn(platform)
		}
		return nil
	})
	if err != nil || last == bot {
		return err
	}
	err = s.UpdateAll(posted, func(d *Draft) error {
		d.Hidden = d.Match.Phase() == match.Ended
		for i := range d.Boards {
			if b := &d.Boards[i]; b.Place.Platform == platform {
				b.Message, b.Challenge, b.Replaced, b.Missed = "", "", "", false
			}
		}
		return nil
	})
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		return err
	}
	return s.store.Update(func(tx *store.Tx) (err error) {
		if last != "" {
			err = tx.ClearSeen()
		}
		return errors.Join(err, tx.PutBot(platform, bot))
	})
}

// MoveSeat has a seat's player go on at a new board, in place of the one that they had.
func (s *Service) MoveSeat(d *Draft, seat game.Seat, b store.Board) {
	b.Serves[seat], b.Credited = true, s.Downtime(b.Place.Platform)
	for i := range d.Boards {
		if old := &d.Boards[i]; old.Serves[seat] {
			old.Serves[seat], old.Left[seat] = false, true
			if d.Match.Position().Turn() == seat {
				b.Alarm, old.Alarm = old.Alarm, 0
			}
		}
	}
	d.Boards = append(d.Boards, b)
}
