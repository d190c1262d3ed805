package discord

import (
	"context"
	"sync"
)

// inFlight is a set of jobs in progress. The zero value is ready to use.
type inFlight struct{ jobs sync.Map }

// add gives the function that ends the new job.
func (f *inFlight) add() (done func()) {
	finished := make(chan struct{})
	f.jobs.Store(finished, nil)
	return func() {
		f.jobs.Delete(finished)
		close(finished)
	}
}

// waiter gives a function that waits for the jobs in progress now, and for no later one.
func (f *inFlight) waiter() func(context.Context) error {
	var jobs []chan struct{}
	for job := range f.jobs.Range {
		jobs = append(jobs, job.(chan struct{}))
	}
	return func(ctx context.Context) error {
		for _, finished := range jobs {
			select {
			case <-finished:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	}
}
