package discord

import (
	"context"
	"errors"
	"fmt"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

func (a *adapter) Health() error {
	if outage := a.outage.Load(); outage != nil {
		return *outage
	}
	return a.gateway.Health()
}

// Sync also needs a REST call to succeed, since the gateway acknowledges heartbeats
// during an outage in which nobody can press. If that fails, so does Health until one works.
func (a *adapter) Sync(ctx context.Context) error {
	if err := a.gateway.Sync(ctx); err != nil {
		return err
	}
	awaitHub := a.unhandled.waiter()
	err := a.ping(ctx)
	if err == nil {
		return awaitHub(ctx)
	}
	if !errors.Is(err, context.Canceled) && a.outage.CompareAndSwap(nil, new(fmt.Errorf("discord's API is down: %w", err))) {
		a.outages <- struct{}{}
	}
	return err
}

// ping falls back on the one route that any proxy must serve.
func (a *adapter) ping(ctx context.Context) error {
	_, err := a.client.Do(ctx, rest.Get("/users/@me"), nil)
	if rest.IsPermanent(err) {
		_, err = a.client.Do(ctx, rest.Get("/gateway"), nil)
	}
	return err
}

// watchOutages pings Discord through each outage that Sync finds, and then mends Health.
func (a *adapter) watchOutages(ctx context.Context) {
	for {
		select {
		case <-a.outages:
		case <-ctx.Done():
			return
		}
		a.log.Warn("Discord's clocks wait until its API answers", "error", a.Health())
		for pauses := a.timing.delivery.BackOff(); ctx.Err() == nil && a.ping(ctx) != nil; {
			_ = chat.Sleep(ctx, pauses.NextBackOff()) // The loop checks ctx.
		}
		a.outage.Store(nil)
	}
}
