package telegram

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/chat"
)

// watched is a context that tells when it is first waited on.
type watched struct {
	context.Context
	onWait func()
}

func (w watched) Done() <-chan struct{} {
	w.onWait()
	return w.Context.Done()
}

// startSync returns once the call is about to wait for a poll.
func (r *rig) startSync() <-chan error {
	r.t.Helper()
	result, waiting, a := make(chan error, 1), make(chan struct{}), r.bot
	go func() { result <- a.Sync(watched{r.t.Context(), sync.OnceFunc(func() { close(waiting) })}) }()
	await(r.t, waiting)
	return result
}

func TestSyncCutsALongPollShort(t *testing.T) {
	r := newRig(t)
	r.bot.timing.poll = 50 * time.Second // longer than testTimeout
	r.run()
	for range 3 {
		equal(t, "WaitPolling", r.WaitPolling(t.Context()), nil)
		ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
		equal(t, "Sync", r.bot.Sync(ctx), nil)
		cancel()
		r.commandFrom(draft{From: r.ann, Room: r.dm, Text: "c"})
	}
	equal(t, "polls held back for repeating an offset", r.HeldPolls(), 0)
	equal(t, "commands delivered twice", len(r.hub.commands), 0)
}

func TestAPollForSyncSkipsTheUpdateThatItAsksForAgain(t *testing.T) {
	r := newRig(t)
	r.say(draft{From: r.ann, Room: r.dm, Text: "c"})
	// The poll that would confirm the update never gets through.
	r.hub.onCommand = func(chat.Command) { r.Inject(fault{Method: "getUpdates", Times: 1, Hang: true}) }
	r.run()
	await(t, r.hub.commands)
	eventually(t, "that poll hangs", func() bool { return r.Calls("getUpdates") == 2 })
	equal(t, "Sync", r.bot.Sync(t.Context()), nil)
	equal(t, "commands delivered twice", len(r.hub.commands), 0)
}

func TestSyncWaitsForEverythingHeldDuringASilence(t *testing.T) {
	for _, held := range []int{1, 2, 2*batchLimit + 1} {
		r := running(t)
		resume := r.Silence()
		for i := range held {
			r.say(draft{From: r.ann, Room: r.dm, Text: fmt.Sprint(i)})
		}
		// A context that has ended before the call says nothing about Telegram, so try until one has not.
		eventually(t, "Health fails", func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			defer cancel()
			equal(t, "Sync", r.bot.Sync(ctx), context.DeadlineExceeded)
			return r.bot.Health() != nil
		})
		equal(t, "Health", r.bot.Health(), errSilent)

		synced := r.startSync()
		resume()
		equal(t, "Sync", await(t, synced), nil)
		equal(t, "handled", len(r.hub.commands), held)
		equal(t, "Health", r.bot.Health(), nil)
	}
}

func TestSyncNeedsAPollThatBeganAfterIt(t *testing.T) {
	r := newRig(t)
	entered, release := r.stall()
	r.say(draft{From: r.ann, Room: r.dm, Text: "in hand"})
	r.run()
	await(t, entered)
	r.say(draft{From: r.ann, Room: r.dm, Text: "held"})
	synced := r.startSync()
	release()
	equal(t, "Sync", await(t, synced), nil)
	equal(t, "handled", len(r.hub.commands), 2)
}

func TestSyncFinishesUnderConstantLoad(t *testing.T) {
	for _, backlog := range []int{1, 7, batchLimit + 50} {
		r := newRig(t)
		var handled atomic.Int64
		var over atomic.Bool
		r.hub.commands = make(chan chat.Command, 1<<16)
		r.hub.onCommand = func(chat.Command) {
			if handled.Add(1); !over.Load() {
				r.say(draft{From: r.ann, Room: r.dm, Text: "more"})
			}
		}
		for range backlog {
			r.say(draft{From: r.ann, Room: r.dm, Text: "first"})
		}
		stop, done := r.run()
		await(t, r.hub.commands)
		before := handled.Load()
		ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
		equal(t, "Sync", r.bot.Sync(ctx), nil)
		cancel()
		equal(t, "the backlog is handled", handled.Load()-before >= int64(backlog), true)
		over.Store(true)
		stop()
		equal(t, "Run", await(t, done), nil)
	}
}

func TestSyncFailsWhilePollingIsDown(t *testing.T) {
	r := newRig(t)
	r.bot.timing.retry = time.Hour
	equal(t, "before Run", r.bot.Sync(t.Context()), errNotPolling)
	stop, done := r.run()
	equal(t, "WaitPolling", r.WaitPolling(t.Context()), nil)
	r.Inject(fault{Method: "getUpdates", Status: 502})
	for range 2 {
		equal(t, "in an outage", errors.Is(r.bot.Sync(t.Context()), errOutage), true)
	}
	stop()
	equal(t, "Run", await(t, done), nil)
	equal(t, "after Run", r.bot.Sync(t.Context()), errNotPolling)

	r.ClearFaults()
	r.restart()
	stop, _ = r.run()
	equal(t, "WaitPolling", r.WaitPolling(t.Context()), nil)
	r.Silence()
	synced := r.startSync()
	stop()
	equal(t, "at shutdown", await(t, synced), errNotPolling)
}

func TestSilenceFailsHealthByItself(t *testing.T) {
	r := newRig(t)
	r.bot.timing.poll, r.bot.timing.grace = 0, 200*time.Millisecond
	r.run()
	r.helpIn(r.dm)
	resume := r.Silence()
	eventually(t, "Health fails", func() bool { return errors.Is(r.bot.Health(), errOutage) })
	resume()
	eventually(t, "Health recovers", func() bool { return r.bot.Health() == nil })
}
