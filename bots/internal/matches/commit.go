package matches

import (
	"slices"

	"mancala/game/match"
	"mancala/store"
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

// Transact is the store's Update, or a wrapper that adds writes of its own.
type Transact func(func(*store.Tx) error) error

// Batch is one transaction, with the matches and tournaments that it writes.
type Batch struct {
	*store.Tx
	lock        func(match.ID)
	drafts      []*Draft
	tournaments []*store.Tournament
}

// Start adds a new match, with no seat limit.
func (b *Batch) Start(d *Draft) {
	d.prepare()
	b.lock(d.Match.ID())
	b.drafts = append(b.drafts, d)
}

// SaveTournament writes a tournament, whose card then follows. It must not be changed once it is committed.
func (b *Batch) SaveTournament(t *store.Tournament) error {
	t.Edition++
	b.tournaments = append(b.tournaments, t)
	if err := b.MarkPending(match.ID(t.ID), t.Edition); err != nil {
		return err
	}
	return b.PutTournament(t)
}

// Write commits a batch with all that follows from it, and tells the observers of each part. change may run more than once.
func (s *Service) Write(transact Transact, change func(*Batch) error) error {
	var b *Batch
	var unlocks []func()
	defer func() {
		for _, unlock := range unlocks {
			unlock()
		}
	}()
	// Nobody else knows a new match's ID, so its lock is free.
	lock := func(id match.ID) { unlocks = append(unlocks, s.locks.Lock(id)) }
	err := transact(func(tx *store.Tx) error {
		b = &Batch{Tx: tx, lock: lock}
		err := change(b)
		for i := 0; err == nil && i < len(b.drafts); i++ { // a result may start more matches
			err = s.write(b, b.drafts[i])
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, d := range b.drafts {
		s.Publish(d)
	}
	for _, t := range b.tournaments {
		s.OnTournament(t)
	}
	return nil
}
