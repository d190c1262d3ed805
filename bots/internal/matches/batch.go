package matches

import (
	"mancala/game/match"
	"mancala/store"
)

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
