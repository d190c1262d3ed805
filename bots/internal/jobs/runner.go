// Package jobs is ordered and background work that survives a panic.
package jobs

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"mancala/bots/internal/chat"
)

// Runner runs the hub's background work, logs its faults, and winds it down at shutdown. It is safe for concurrent use.
type Runner struct {
	// Searching ends when Stop begins, and Sending when Stop runs out of time.
	Searching, Sending context.Context
	Log                *slog.Logger
	// Faults counts the errors given to Report.
	Faults atomic.Uint64

	stopSearching, stopSending context.CancelFunc
	queues                     Queues[Queue]
	serial                     atomic.Uint64
}

// Queue names a person's jobs that must run in order.
type Queue struct {
	Person chat.PersonID
	Name   string
	serial uint64
}

// New makes a Runner.
func New(log *slog.Logger) *Runner {
	r := &Runner{Log: log}
	r.Searching, r.stopSearching = context.WithCancel(context.Background())
	r.Sending, r.stopSending = context.WithCancel(context.Background())
	return r
}

// Go runs a job beside all others.
func (r *Runner) Go(job func()) { r.Enqueue(Queue{serial: r.serial.Add(1)}, job) }

// Enqueue runs a job after the earlier ones in its queue.
func (r *Runner) Enqueue(q Queue, job func()) {
	r.queues.Go(q, func() { r.Try("working", func() error { job(); return nil }) })
}

// Waiting counts a queue's jobs that have not started.
func (r *Runner) Waiting(q Queue) int { return r.queues.Waiting(q) }

// Wait returns once no job is running, or when ctx ends.
func (r *Runner) Wait(ctx context.Context) error { return r.queues.Wait(ctx) }

// Try runs a function at once, and reports its error or panic.
func (r *Runner) Try(doing string, run func() error) { r.Report(Catch(run), doing) }

// Report logs a fault of ours, if there is one.
func (r *Runner) Report(err error, doing string) {
	if err != nil {
		r.Faults.Add(1)
		r.Log.Error("fault while "+doing, "error", err)
	}
}

// Stop cancels every search, and lets the other jobs run until ctx ends.
func (r *Runner) Stop(ctx context.Context) {
	const unwinding = 500 * time.Millisecond
	r.stopSearching()
	err := r.Wait(ctx)
	r.stopSending()
	if err != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), unwinding)
		defer cancel()
		if r.Wait(ctx) != nil {
			r.Log.Warn("stopping with work in flight; it is taken up at the next start")
		}
	}
}
