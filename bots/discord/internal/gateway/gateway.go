// Package gateway keeps a session with Discord's gateway for each shard, through
// every fault that does not need an operator.
//
// It runs the websocket itself, with discordgo's payload types. The tests in
// library_test.go show why discordgo.Session cannot be left to do that.
package gateway

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"mancala/bots/discord/internal/rest"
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
	Identify  time.Duration
	Reconnect rest.RetryPolicy
}

// Listener is called on a shard's reader, so it must not block.
type Listener struct {
	// Ready is called for each new session, before its interactions.
	Ready func(Identity)
	// Guilds hears of the servers that the bot is in, joins or leaves.
	Guilds func(Guilds)
	// Interaction gets the event's JSON. A replayed one waited through an outage.
	Interaction func(event []byte, replayed bool)
}

// Gateway is the bot's connection.
type Gateway struct {
	client *rest.Client
	log    *slog.Logger
	timing Timing

	// identifying lets one shard at a time start a session, and guards lastIdentify.
	identifying  *semaphore.Weighted
	lastIdentify time.Time
	identifies   *rate.Limiter

	mu     sync.Mutex
	shards []shardStatus
}

// shardStatus has a shard's ready connection, or else the reason why there is none.
type shardStatus struct {
	conn *conn
	err  error
}

// New makes a Gateway, which connects when it is run.
func New(client *rest.Client, log *slog.Logger, timing Timing) *Gateway {
	return &Gateway{
		client: client, log: log, timing: timing,
		identifying: semaphore.NewWeighted(1),
		identifies:  rate.NewLimiter(rate.Every(identifyEvery), identifyBurst),
		shards:      []shardStatus{{err: errNotConnected}},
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
	for count := 1; ; {
		g.resetStatus(count, errNotConnected)
		shards, running := errgroup.WithContext(ctx)
		for id := range count {
			s := &shard{gateway: g, listener: listener, id: id, count: count}
			shards.Go(func() error { return s.run(running) })
		}
		err := shards.Wait()
		if ctx.Err() != nil {
			g.resetStatus(1, errNotConnected)
			return nil
		}
		recommended, ok := errors.AsType[reshardError](err)
		if !ok {
			g.resetStatus(1, err)
			return err
		}
		count = int(recommended)
		g.log.Info("Discord asked for shards", "count", count)
	}
}
