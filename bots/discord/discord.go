// Package discord plays through Discord: slash commands and buttons come in
// over the gateway, and views go out as messages.
package discord

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
)

const platformID chat.PlatformID = "discord"

// Options configure the adapter.
type Options struct {
	// Token is the bot's token, with or without "Bot " before it.
	Token string
	// APIURL is the scheme and host of the REST API. Empty means Discord itself.
	APIURL string
	// Logger may be nil, for no logs.
	Logger *slog.Logger
}

// timing holds every wait, so that tests can shorten them.
type timing struct {
	now func() time.Time
	// answer is how long the hub has before an interaction is deferred, and
	// lateAnswer the same for one that has already waited through an outage.
	answer, lateAnswer time.Duration
	// edit is how long a press waits for the edit that its receipt promised.
	edit time.Duration
	// drain bounds the wait for the events in hand at shutdown.
	drain                        time.Duration
	callback, delivery, register rest.Patience
	gateway                      gateway.Timing
}

var realTiming = timing{
	now:        time.Now,
	answer:     1500 * time.Millisecond,
	lateAnswer: 100 * time.Millisecond,
	edit:       750 * time.Millisecond,
	drain:      2 * time.Second,
	callback:   rest.Patience{First: 50 * time.Millisecond, Longest: 400 * time.Millisecond, Total: 3 * time.Second},
	delivery:   rest.Patience{First: 100 * time.Millisecond, Longest: 10 * time.Second, Total: time.Minute},
	register:   rest.Patience{First: time.Second, Longest: time.Hour},
	gateway: gateway.Timing{
		Handshake: 15 * time.Second,
		Ack:       10 * time.Second,
		Identify:  5 * time.Second,
		Steady:    30 * time.Second,
		Reconnect: rest.Patience{First: 500 * time.Millisecond, Longest: 2 * time.Minute},
	},
}

type adapter struct {
	log     *slog.Logger
	timing  timing
	client  *rest.Client
	gateway *gateway.Gateway

	identity atomic.Pointer[gateway.Identity]
	people   lane.Set[chat.PersonID]
	handles  *handles
	// owed counts the callbacks and notices that have yet to be sent.
	owed tally
}

// New makes the adapter. It does not use the network.
func New(options Options) (chat.Platform, error) {
	a, err := newAdapter(options, realTiming)
	if err != nil {
		return nil, err
	}
	return a, nil
}

func newAdapter(options Options, waits timing) (*adapter, error) {
	token := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(options.Token), "Bot "))
	if token == "" {
		return nil, errors.New("no Discord token: set MANCALA_DISCORD_TOKEN or discord.token")
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the Discord token holds a space or a character that no token has: copy it again")
	}
	client, err := rest.New(token, options.APIURL)
	if err != nil {
		return nil, err
	}
	log := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	return &adapter{
		log:     log,
		timing:  waits,
		client:  client,
		gateway: gateway.New(gateway.Options{Token: token, Client: client, Logger: log, Timing: waits.gateway}),
		handles: newHandles(waits.now),
	}, nil
}

func (*adapter) ID() chat.PlatformID { return platformID }

// StartLink is empty, since no Discord link carries a word to a bot.
func (*adapter) StartLink(string) string { return "" }

func (a *adapter) Health() error { return a.gateway.Health() }

func (a *adapter) Run(ctx context.Context, hub chat.Hub, menu chat.Menu) error {
	defer a.client.CloseIdle()
	running, stop := context.WithCancel(ctx)
	defer stop()
	var first sync.Once
	var registration sync.WaitGroup
	err := a.gateway.Run(running, gateway.Listener{
		Ready: func(identity gateway.Identity) {
			a.identity.Store(&identity)
			first.Do(func() {
				a.log.Info("connected to Discord", "invite", inviteLink(identity.App))
				registration.Go(func() { a.register(running, identity.App, menu) })
			})
		},
		Interaction: func(event []byte, late bool) { a.receive(hub, event, late) },
	})
	stop()
	registration.Wait()

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), a.timing.drain)
	defer cancel()
	if a.people.Wait(draining) != nil {
		a.log.Warn("stopped with Discord interactions still in hand")
	}
	return err
}

func (a *adapter) Flush(ctx context.Context) {
	a.owed.wait(ctx)
	a.client.CloseIdle()
}
