package matches

import (
	"slices"

	"mancala/game/match"
)

// Commit writes drafts and their results in one transaction, and tells the observers.
// It fails with a *LimitError if someone may take no more seats.
func (s *Service) Commit(transact Transact, drafts ...*Draft) error {
	var spare []match.ID
	for _, d := range drafts {
		ids, err := s.checkSeats(d)
		if err != nil {
			return err
		}
		spare = append(spare, ids...)
		s.limitPings(d)
		if d.prepare(); d.isNew {
			defer s.locks.Lock(d.Match.ID())()
		}
	}
	err := s.Write(transact, func(b *Batch) error {
		b.drafts = slices.Clip(drafts)
		return nil
	})
	if err != nil {
		return err
	}
	// Last, so that a refusal puts no game away. Should it fail, the next new seat tries again.
	_ = s.UpdateAll(spare, shelveIfSpare)
	return nil
}

// Publish tells the observers of a draft. Called on an unchanged one, it resumes their unfinished work.
func (s *Service) Publish(d *Draft) {
	for _, o := range s.observers {
		o.Committed(d.SavedMatch, !d.Hidden)
	}
}

func (d *Draft) prepare() {
	// In a tournament an early end still decides the game, though it is not rated.
	if d.before.phase != match.Ended && d.Tournament == 0 {
		d.Match.Void()
	}
	if d.begins() {
		for i := range d.Boards {
			d.Boards[i].Unseen = d.Match.Clock() > 0
		}
	}
	if d.Advanced() {
		for i := range d.Boards {
			d.Boards[i].Alarm, d.Boards[i].Resigning = 0, [2]bool{}
		}
	}
	if !d.Hidden {
		d.Edition++
	}
	// A wake time that is too early stays: rewriting its index at every move would cost more than one needless wake.
	if _, due := d.Match.NextAlarm(); d.Wake <= d.Now.UnixMilli() || due.UnixMilli() < d.Wake {
		d.Wake = due.UnixMilli()
	}
}

func (s *Service) write(b *Batch, d *Draft) error {
	limitRated(b.Tx, d)
	if d.before.phase != match.Ended && d.Match.Contested() && !d.Match.Shared() {
		if err := recordResult(b.Tx, d.SavedMatch, d.Now); err != nil {
			return err
		}
	}
	if err := s.OnWrite(b, d); err != nil {
		return err
	}
	if !d.Hidden {
		if err := b.MarkPending(d.Match.ID(), d.Edition); err != nil {
			return err
		}
	}
	return b.PutMatch(d.SavedMatch)
}
