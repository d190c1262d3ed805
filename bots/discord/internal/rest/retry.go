package rest

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"mancala/bots/internal/chat"
)

// RetryPolicy says how a temporary failure is retried.
type RetryPolicy struct {
	// Initial and Max bound the pause between tries, which doubles.
	Initial, Max time.Duration
	// Total is the time after which no new try starts.
	Total time.Duration
}

// BackOff gives the growing, jittered pauses between tries.
func (p RetryPolicy) BackOff() backoff.BackOff {
	return new(chat.Pauses(p.Initial, p.Max))
}

// Retry calls try until it gives anything but a temporary failure, or the time is up.
func (p RetryPolicy) Retry(ctx context.Context, try func() error) error {
	start, pauses := time.Now(), p.BackOff()
	for {
		err := try()
		if !IsTemporary(err) || time.Since(start) >= p.Total {
			return err
		}
		if err := chat.Sleep(ctx, pauses.NextBackOff()); err != nil {
			return err
		}
	}
}
