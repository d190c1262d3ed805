package bots

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
)

// How long after the order to stop each step may run until.
const (
	eventsDeadline   = 2200 * time.Millisecond
	boardsDeadline   = 3200 * time.Millisecond
	receiptsDeadline = 4 * time.Second
)

// run feeds the hub from each platform until ctx ends or every platform has,
// then finishes what is in flight. failed hears of each platform that gives up.
func run(ctx context.Context, h *hub.Hub, platforms []chat.Platform, log *slog.Logger, failed func(chat.Platform, error)) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var feeds sync.WaitGroup
	for _, p := range platforms {
		feeds.Go(func() {
			if err := p.Run(ctx, h, h.Menu()); err != nil && ctx.Err() == nil {
				failed(p, err)
			}
		})
	}
	fed, swept := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(fed)
		feeds.Wait()
		stop()
	}()
	go func() {
		defer close(swept)
		h.Run(ctx)
	}()

	<-ctx.Done()
	stopped := time.Now()
	step := func(deadline time.Duration, finish func(context.Context)) {
		ctx, cancel := context.WithDeadline(context.WithoutCancel(ctx), stopped.Add(deadline))
		defer cancel()
		finish(ctx)
	}
	step(eventsDeadline, func(ctx context.Context) {
		if !await(ctx, fed) {
			log.Warn("stopping with events still in hand")
		}
	})
	step(boardsDeadline, func(ctx context.Context) {
		h.Close(ctx)
		await(ctx, swept)
	})
	step(receiptsDeadline, func(ctx context.Context) {
		var flushes sync.WaitGroup
		for _, p := range platforms {
			flushes.Go(func() { p.Flush(ctx) })
		}
		flushes.Wait()
	})
}

func await(ctx context.Context, done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-ctx.Done():
		return false
	}
}
