package schedule

import (
	"context"
	"errors"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/store"
)

// syncTimeout is how long a platform has to answer before it counts as silent.
const syncTimeout = 10 * time.Second

// ringAlarms acts on every alarm that is due, but leaves forfeits until their platform has been heard from.
func (s *Scheduler) ringAlarms() error {
	due, err := store.Read(s.Store, func(tx *store.Tx) []match.ID { return tx.Due(s.Now(), batch) })
	var mu sync.Mutex
	overdue := map[chat.PlatformID][]match.ID{}
	err = errors.Join(err, s.Matches.UpdateAll(due, func(d *matches.Draft) error {
		platform, _, isOverdue := matches.Overdue(d)
		if !isOverdue {
			matches.FireAlarm(d)
			return nil
		}
		mu.Lock()
		defer mu.Unlock()
		overdue[platform] = append(overdue[platform], d.Match.ID())
		return matches.ErrUnchanged
	}))
	for platform, ids := range overdue {
		if _, busy := s.syncing.LoadOrStore(platform, true); !busy {
			s.Jobs.Go(func() {
				defer s.syncing.Delete(platform)
				s.Jobs.Report(s.forfeit(platform, ids), "acting on a deadline")
			})
		}
	}
	return err
}

// forfeit ends the matches that are still overdue once every event that their platform held has been
// handled. If it is silent, their players may have been unable to move, and get their last moments again.
func (s *Scheduler) forfeit(id chat.PlatformID, overdue []match.ID) error {
	ctx, cancel := context.WithTimeout(s.Jobs.Searching, syncTimeout)
	defer cancel()
	asked, platform := s.Now(), s.Platforms[id]
	heard := platform != nil && platform.Sync(ctx) == nil
	return s.Matches.UpdateAll(overdue, func(d *matches.Draft) error {
		switch _, deadline, isOverdue := matches.Overdue(d); {
		case !isOverdue || deadline.After(asked):
			return matches.ErrUnchanged
		case heard:
			matches.FireAlarm(d)
		default:
			d.Match.Warned(d.Now)
		}
		return nil
	})
}
