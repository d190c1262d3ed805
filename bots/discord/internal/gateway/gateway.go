// Package gateway keeps a session with Discord's gateway for each shard, through
// every fault that does not need an operator.
//
// It runs the websocket itself, with discordgo's payload types. The tests in
// library_test.go show why discordgo.Session cannot be left to do that.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/netretry"
)

// ErrBadToken means that Discord does not know the bot token.
var ErrBadToken = errors.New("discord refused the bot token: at https://discord.com/developers/applications open the app, " +
	"choose Bot, then Reset Token, and put the new one in MANCALA_DISCORD_TOKEN or discord.token")

var errNotConnected = errors.New("not connected to Discord")

// Identity says who the bot is.
type Identity struct{ App, User string }

// Timing holds the gateway's waits.
type Timing struct {
	// Handshake bounds the time from dialling to a session, or to the answer to a heartbeat.
	Handshake time.Duration
	// FirstHeartbeat is the longest random wait between Hello and the first heartbeat.
	FirstHeartbeat time.Duration
	// Ack is how long a heartbeat may go unanswered before the connection counts as dead.
	Ack time.Duration
	// ExtraHeartbeat is the gap between the heartbeats that are asked for, once a burst is spent.
	ExtraHeartbeat time.Duration
	// Resume is how long a lost session is worth resuming.
	Resume time.Duration
	// Identify is the gap that Discord wants between new sessions.
	Identify time.Duration
	// Steady is how long a connection must last for the back-off to start afresh.
	Steady    time.Duration
	Reconnect rest.RetryPolicy
}

// Options configure a Gateway.
type Options struct {
	Client *rest.Client
	Logger *slog.Logger
	Timing Timing
}

// Listener is called on a shard's reader, so it must not block.
type Listener struct {
	// Ready is called for each new session, before its interactions.
	Ready func(Identity)
	// Guilds hears of the servers that the bot is in, joins or leaves.
	Guilds func(Guilds)
	// Interaction gets the event's JSON. A replayed one waited through an outage.
	// Sync waits for done, which must be called once, when the event has been handled.
	Interaction func(event []byte, replayed bool, done func())
}

// Gateway is the bot's connection.
type Gateway struct {
	options    Options
	identifies *identifyLimiter

	unhandled unhandledSet

	mu     sync.Mutex
	shards []shardStatus
}

// shardStatus has a shard's ready connection, or else the reason why there is none.
type shardStatus struct {
	conn *conn
	err  error
}

// New makes a Gateway, which connects when it is run.
func New(options Options) *Gateway {
	return &Gateway{
		options:    options,
		identifies: newIdentifyLimiter(options),
		unhandled:  unhandledSet{set: map[chan struct{}]struct{}{}},
		shards:     []shardStatus{{err: errNotConnected}},
	}
}

// Health is nil while every shard is connected.
func (g *Gateway) Health() error {
	_, err := g.conns()
	return err
}

// conns gives every shard's connection, or the reason why one is missing.
func (g *Gateway) conns() (conns []*conn, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, status := range g.shards {
		if status.err != nil {
			return nil, status.err
		}
		conns = append(conns, status.conn)
	}
	return conns, nil
}

func (g *Gateway) setStatus(shard int, status shardStatus) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shards[shard] = status
}

func (g *Gateway) resetStatus(shards int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shards = slices.Repeat([]shardStatus{{err: err}}, shards)
}

// Run stays connected until the context ends, and then returns nil. It fails
// only on what an operator must mend.
func (g *Gateway) Run(ctx context.Context, listener Listener) error {
	err := g.run(ctx, listener)
	if ctx.Err() != nil {
		g.resetStatus(1, errNotConnected)
		return nil
	}
	g.resetStatus(1, err)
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
		g.resetStatus(found.Shards, errNotConnected)
		shards, shardsCtx := errgroup.WithContext(ctx)
		for id := range found.Shards {
			s := newShard(g, listener, id, found.Shards)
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
	pauses := g.options.Timing.Reconnect.BackOff()
	for {
		found, err := g.identifies.refresh(ctx, mustCount)
		if err == nil || errors.Is(err, ErrBadToken) || ctx.Err() != nil {
			return found, err
		}
		g.resetStatus(1, fmt.Errorf("%w: %w", errNotConnected, err))
		pause := pauses.NextBackOff()
		g.options.Logger.Warn("cannot reach Discord", "error", err, "retry_in", pause)
		if err := netretry.Sleep(ctx, pause); err != nil {
			return location{}, err
		}
	}
}
