package delivery

import (
	"maps"
	"time"

	"mancala/bots/internal/matches"
	"mancala/game/match"
	"mancala/store"
)

const (
	firstRetry   = 5 * time.Second
	longestRetry = time.Hour
)

type retry struct {
	wait time.Duration
	// at is zero for never.
	at time.Time
}

// idle reports whether no sync of a subject is under way or has just succeeded.
func (l *Loop) idle(id match.ID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, shown := l.shown[id]
	_, hasFailed := l.retries[id]
	return l.syncs[id] == nil && (!shown || hasFailed)
}

// behind reports whether a subject has a message that is out of date, and nothing is being done about it.
func (l *Loop) behind(id match.ID) (bool, error) {
	if !l.idle(id) {
		return false, nil
	}
	return store.Read(l.store, func(tx *store.Tx) bool { return tx.IsPending(id) })
}

// RetryDue reports whether it is time to try a pending match or tournament again.
func (l *Loop) RetryDue(id match.ID, now time.Time) bool {
	l.mu.Lock()
	r, hasFailed := l.retries[id]
	l.mu.Unlock()
	return l.idle(id) && (!hasFailed || !r.at.IsZero() && !now.Before(r.at))
}

// ResumeIfBehind has the observers of a match or tournament take it up, if it is out of date
// and nothing is being done about it. If it cannot be read, it is tried again later.
func (l *Loop) ResumeIfBehind(id match.ID) {
	if t, err := l.matches.Tournament(store.TournamentID(id)); err == nil {
		l.TournamentCommitted(t)
		return
	}
	err := l.matches.With(id, func(d *matches.Draft) error {
		behind, err := l.behind(id)
		if behind {
			l.matches.Publish(d)
		}
		return err
	})
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.backOff(id)
	}
}

func (l *Loop) backOff(id match.ID) {
	wait := min(max(2*l.retries[id].wait, firstRetry), longestRetry)
	l.retries[id] = retry{wait, l.now().Add(wait)}
}

// SaveProgress tells the store which boards and cards are up to date. A crash before it only costs a redraw.
func (l *Loop) SaveProgress() error {
	l.mu.Lock()
	shown := maps.Clone(l.shown)
	l.mu.Unlock()
	if len(shown) == 0 {
		return nil
	}
	err := l.store.Update(func(tx *store.Tx) error {
		for id, edition := range shown {
			if err := tx.MarkShown(id, edition); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		maps.DeleteFunc(l.shown, func(id match.ID, edition store.Edition) bool { return shown[id] == edition })
	}
	return err
}
