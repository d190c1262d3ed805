// Package schedule does what time brings about: deadlines, retries, resuming after a crash, and deleting what is old.
package schedule

import (
	"context"
	"errors"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/cpu"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/jobs"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/tournaments"
	"mancala/store"
)

const (
	sweepEvery = time.Second
	// tidyEvery is how many sweeps pass between saving the downtime and deleting what is old.
	tidyEvery = 15
	// batch bounds the matches handled, and the keys deleted, in one step.
	batch = 1000
)

// Scheduler sweeps the store. Its exported fields must be set, unless they say otherwise.
type Scheduler struct {
	Store       *store.Store
	Matches     *matches.Service
	Delivery    *delivery.Loop
	CPU         *cpu.Player
	Tournaments *tournaments.Service
	Platforms   chat.Platforms
	Jobs        *jobs.Runner
	Now         func() time.Time
	// KeepFinished is how long an ended match is kept, or 0 for ever.
	KeepFinished time.Duration
	// BackedUp gives when the newest backup was begun, or the present if backups are off. If it is nil, no game is deleted.
	BackedUp func() time.Time
	// Prune drops what others keep that is too old to matter. While the clock is not trusted, it spares whatever would be missed.
	Prune func(now time.Time, trusted bool) error
	// SendDaily starts sending the puzzles that are due.
	SendDaily func()

	// syncing holds the IDs of the platforms that are being asked for their events.
	syncing sync.Map
}

// Run sweeps every second until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	s.Matches.WatchClock()
	for n := 0; ctx.Err() == nil; n++ {
		s.Sweep(n%tidyEvery == 0)
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
}

// Sweep does all that is due now.
func (s *Scheduler) Sweep(tidy bool) {
	s.Jobs.Try("sweeping", func() error {
		saving := s.Store.Health() == nil // on a full disk nobody can move
		for id, platform := range s.Platforms {
			s.Matches.SetWorking(id, saving && platform.Health() == nil)
		}
		err := errors.Join(s.Delivery.SaveProgress(), s.resume(), s.ringAlarms(), s.Tournaments.Sweep())
		if tidy {
			s.Delivery.CloseThreads()
			s.SendDaily()
			err = errors.Join(err, s.tidy())
		}
		if !saving && errors.Is(err, store.ErrNotSaved) {
			return nil // the store has logged it once
		}
		return err
	})
}

// resume takes up the boards and CPU turns that a crash or a failure left undone.
func (s *Scheduler) resume() error {
	pending, err := store.Read(s.Store, (*store.Tx).Pending)
	taken := 0
	for _, id := range pending {
		if !s.Delivery.RetryDue(id, s.Now()) || s.CPU.Thinking(id) {
			continue
		}
		s.Delivery.ResumeIfBehind(id)
		if taken++; taken == batch {
			break
		}
	}
	return err
}
