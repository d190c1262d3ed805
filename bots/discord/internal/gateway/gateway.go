// Package gateway keeps discordgo sessions connected to Discord's gateway, one
// for each shard, through every fault that does not need an operator.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/uplink"
)

// ErrBadToken means that Discord does not know the bot token.
var ErrBadToken = errors.New("discord refused the bot token: at https://discord.com/developers/applications open the app, " +
	"choose Bot, then Reset Token, and put the new one in MANCALA_DISCORD_TOKEN or discord.token")

var errNotConnected = errors.New("not connected to Discord")

// Identity says who the bot is.
type Identity struct{ App, User string }

// Timing holds the gateway's waits.
type Timing struct {
	// Handshake bounds the time from dialling to a working session.
	Handshake time.Duration
	// Ack is how overdue a heartbeat's answer may be before the link counts as dead.
	Ack time.Duration
	// Identify is the gap that Discord wants between new sessions.
	Identify time.Duration
	// Steady is how long a link must last for the back-off to start afresh.
	Steady    time.Duration
	Reconnect rest.Patience
}

// Options configure a Gateway.
type Options struct {
	Token  string
	Client *rest.Client
	Logger *slog.Logger
	Timing Timing
}

// Listener is called on a shard's reader, so it must not block.
type Listener struct {
	// Ready is called for each new session, before its interactions.
	Ready func(Identity)
	// Interaction gets the event's JSON. A late one waited through an outage.
	Interaction func(event []byte, late bool)
}

// Gateway is the bot's connection.
type Gateway struct {
	options Options
	starts  *starts

	mu sync.Mutex
	// trouble has an entry for each shard, nil while it is connected.
	trouble []error
}

// New makes a Gateway, which connects when it is run.
func New(options Options) *Gateway {
	return &Gateway{options: options, starts: newStarts(options), trouble: []error{errNotConnected}}
}

// Health is nil while every shard is connected.
func (g *Gateway) Health() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, err := range g.trouble {
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *Gateway) report(shard int, trouble error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.trouble[shard] = trouble
}

func (g *Gateway) reportAll(shards int, trouble error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.trouble = make([]error, shards)
	for shard := range g.trouble {
		g.trouble[shard] = trouble
	}
}

// Run stays connected until the context ends, and then returns nil. It fails
// only on what an operator must mend.
func (g *Gateway) Run(ctx context.Context, listener Listener) error {
	err := g.run(ctx, listener)
	if ctx.Err() != nil {
		g.reportAll(1, errNotConnected)
		return nil
	}
	g.reportAll(1, err)
	return err
}

func (g *Gateway) run(ctx context.Context, listener Listener) error {
	refused := 0
	for {
		found, err := g.locate(ctx, refused != 0)
		if err != nil {
			return err
		}
		if found.Shards == refused {
			return fmt.Errorf("%w, yet still recommends %d: if discord.api_url names a proxy, let it pass /gateway/bot through", errShards, refused)
		}
		g.reportAll(found.Shards, errNotConnected)
		shards, shardsCtx := errgroup.WithContext(ctx)
		for id := range found.Shards {
			s := &shard{gateway: g, listener: listener, id: id, count: found.Shards}
			shards.Go(func() error { return s.run(shardsCtx) })
		}
		if err := shards.Wait(); !errors.Is(err, errShards) {
			return err
		}
		g.options.Logger.Info("Discord asked for a different number of shards", "had", found.Shards)
		refused = found.Shards
	}
}

// locate asks where the gateway is until Discord answers.
func (g *Gateway) locate(ctx context.Context, mustCount bool) (location, error) {
	pauses := g.options.Timing.Reconnect.Pauses()
	for {
		found, err := g.starts.refresh(ctx, mustCount)
		if err == nil || errors.Is(err, ErrBadToken) || ctx.Err() != nil {
			return found, err
		}
		g.reportAll(1, fmt.Errorf("%w: %w", errNotConnected, err))
		pause := pauses.NextBackOff()
		g.options.Logger.Warn("cannot reach Discord", "error", err, "retry_in", pause)
		if err := uplink.Sleep(ctx, pause); err != nil {
			return location{}, err
		}
	}
}
