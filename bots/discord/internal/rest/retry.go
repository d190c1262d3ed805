package rest

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"mancala/bots/internal/uplink"
)

// Patience says how a passing fault is retried.
type Patience struct {
	// First and Longest bound the pause between tries, which doubles.
	First, Longest time.Duration
	// Total is the time after which no new try starts.
	Total time.Duration
}

// Pauses gives the growing, jittered pauses between tries.
func (p Patience) Pauses() backoff.BackOff {
	return new(uplink.Pauses(p.First, p.Longest))
}

// Retry calls try until it gives anything but a passing Fault, or patience runs out.
func (p Patience) Retry(ctx context.Context, try func() error) error {
	start := time.Now()
	var pauses backoff.BackOff
	for {
		err := try()
		if fault := AsFault(err); fault == nil || !fault.Passing() || time.Since(start) >= p.Total {
			return err
		}
		if pauses == nil {
			pauses = p.Pauses()
		}
		if err := uplink.Sleep(ctx, pauses.NextBackOff()); err != nil {
			return err
		}
	}
}
