package telegram

import (
	"context"
	"errors"
	"sync"
	"time"
)

var errNotPolling = errors.New("not polling Telegram")

// relogAfter is how long a kind of failure must be absent before it is logged
// again. Two pollers that cut each other off in turn are then logged once.
const relogAfter = 5 * time.Minute

// health is why updates cannot arrive, if they cannot.
type health struct {
	mu  sync.Mutex
	err error
	// lastFailed is when each kind of failure last happened.
	lastFailed map[error]time.Time
	// logged means that the log has a failure with no recovery after it.
	logged bool
}

func (a *adapter) Health() error {
	a.health.mu.Lock()
	defer a.health.mu.Unlock()
	return a.health.err
}

// setHealth logs a failure that will be retried, unless its kind is recent, and the recovery after it.
func (a *adapter) setHealth(err error) {
	h := &a.health
	h.mu.Lock()
	defer h.mu.Unlock()
	h.err = err
	switch kind := err; {
	case err == nil && h.logged:
		h.logged = false
		a.log.Info("Telegram updates are arriving again")
	case err != nil && !errors.Is(err, errNotPolling) && !errors.Is(err, errToken):
		if errors.Is(err, errOutage) {
			kind = errOutage
		}
		if time.Since(h.lastFailed[kind]) > relogAfter {
			h.logged = true
			a.log.Error("Telegram updates have stopped; still trying", "error", err)
		}
		h.lastFailed[kind] = time.Now()
	}
}

// Sync has the poller catch up with Telegram. If that takes too long, Health fails until a poll is answered.
func (a *adapter) Sync(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	result := make(chan error, 1)
	for syncs := a.syncs; ; {
		if err := a.Health(); err != nil && !errors.Is(err, errSilent) {
			return err
		}
		select {
		case syncs <- result:
			syncs = nil
		case err := <-result:
			return err
		case <-time.After(100 * time.Millisecond): // The poller may have stopped before it took the call.
		case <-ctx.Done():
			if errors.Is(ctx.Err(), context.DeadlineExceeded) && a.Health() == nil {
				a.setHealth(errSilent)
			}
			return ctx.Err()
		}
	}
}
