package schedule

import (
	"errors"
	"slices"
	"time"

	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/store"
)

const (
	// keepCopies is how long the copies from upgrades, repairs and restores are kept.
	keepCopies = 30 * 24 * time.Hour
	// keepSpaces is how long a server or group that has removed the bot has to add it again.
	keepSpaces = 30 * 24 * time.Hour
	// longestWait is more than any match waits for anything.
	longestWait = 31 * 24 * time.Hour
	// deleteBatch is few enough games to delete that no move waits long behind them.
	deleteBatch = 200
)

// tidy saves the downtime, and does what only a clock that can be trusted may bring about.
func (s *Scheduler) tidy() error {
	now := s.Now()
	steadySince, trusted := s.Matches.Steady()
	err := errors.Join(s.Store.Update(s.Matches.SaveDowntime), s.Prune(now, trusted))
	if !trusted {
		return err
	}
	err = errors.Join(err, s.restartFutureWaits(now), s.Store.Update(func(tx *store.Tx) error {
		_, err := tx.ForgetSeen(now, 10*batch)
		return err
	}))
	// The date of an earlier backup may come from another clock, and so says nothing of what it holds.
	if s.BackedUp != nil && !s.BackedUp().Before(steadySince) {
		err = errors.Join(err, s.Store.DeleteCopies(now.Add(-keepCopies)), s.deleteOld(now), s.deleteSpaces(now))
	}
	return err
}

// backedUpBy gives a moment, or that of the newest backup if it is earlier, so that nothing which a backup lacks is deleted.
func (s *Scheduler) backedUpBy(moment time.Time) time.Time {
	return slices.MinFunc([]time.Time{moment, s.BackedUp()}, time.Time.Compare)
}

// deleteOld deletes the games and tournaments whose time is up.
func (s *Scheduler) deleteOld(now time.Time) (err error) {
	endedBy := s.backedUpBy(now.Add(-s.KeepFinished))
	var games, tournaments int
	for more := s.KeepFinished > 0; more && games+tournaments < 10*batch; {
		var g, t int
		err = s.Store.Update(func(tx *store.Tx) (err error) {
			if g, err = tx.DeleteEnded(endedBy, deleteBatch); err == nil {
				t, err = tx.DeleteTournaments(endedBy)
			}
			return err
		})
		if err != nil {
			break
		}
		games, tournaments, more = games+g, tournaments+t, g == deleteBatch
	}
	if games+tournaments > 0 {
		s.Jobs.Log.Info("deleted what is older than keep_finished", "games", games, "tournaments", tournaments, "ended_by", endedBy.UTC())
	}
	return err
}

// deleteSpaces deletes what is kept of the servers and groups that removed the bot long ago.
func (s *Scheduler) deleteSpaces(now time.Time) error {
	var spaces int
	err := s.Store.Update(func(tx *store.Tx) (err error) {
		spaces, err = tx.DeleteSpaces(s.backedUpBy(now.Add(-keepSpaces)))
		return err
	})
	if err == nil && spaces > 0 {
		s.Jobs.Log.Info("deleted the settings and leaderboards of chats that removed the bot", "chats", spaces)
	}
	return err
}

// restartFutureWaits mends the matches that were last changed while the clock was far ahead, whose alarms would not ring.
func (s *Scheduler) restartFutureWaits(now time.Time) error {
	ids, err := store.Read(s.Store, func(tx *store.Tx) []match.ID { return tx.DueAfter(now.Add(longestWait), batch) })
	return errors.Join(err, s.Matches.UpdateAll(ids, func(d *matches.Draft) error {
		d.Match.RestartWait(d.Now)
		return nil
	}))
}
