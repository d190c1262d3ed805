// Package discord plays through Discord: slash commands and buttons come in
// over the gateway, and views go out as messages.
package discord

import (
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
	"mancala/bots/internal/jobs"
)

const platformID chat.PlatformID = "discord"

// timing holds the clock and every wait, so that tests can replace them.
type timing struct {
	now       func() time.Time
	afterFunc func(time.Duration, func()) *time.Timer
	// answer is how long the hub has before an interaction is deferred, and
	// replayedAnswer the same for one that has already waited through an outage.
	answer, replayedAnswer time.Duration
	// edit is how long a press waits for the edit that its receipt promised.
	edit time.Duration
	// drain bounds the wait for the events being handled at shutdown.
	drain time.Duration
	// callback lasts past Discord's deadline, after which an answer is of no use.
	callback, delivery, register rest.RetryPolicy
	// tiles paces the tries after a failure. Its Max is also the time between two looks at the list.
	tiles        rest.RetryPolicy
	betweenTiles time.Duration
	rest         rest.Timeouts
	gateway      gateway.Timing
}

var realTiming = timing{
	now:            time.Now,
	afterFunc:      time.AfterFunc,
	answer:         1500 * time.Millisecond,
	replayedAnswer: 100 * time.Millisecond,
	edit:           750 * time.Millisecond,
	drain:          2 * time.Second,
	callback:       rest.RetryPolicy{Initial: 50 * time.Millisecond, Max: 400 * time.Millisecond, Total: 5 * time.Second},
	delivery:       rest.RetryPolicy{Initial: 100 * time.Millisecond, Max: 10 * time.Second, Total: time.Minute},
	register:       rest.RetryPolicy{Initial: time.Second, Max: time.Hour},
	tiles:          rest.RetryPolicy{Initial: 5 * time.Second, Max: 5 * time.Minute},
	betweenTiles:   250 * time.Millisecond,
	rest:           rest.Timeouts{Request: 15 * time.Second, Upload: time.Minute},
	gateway: gateway.Timing{
		Handshake:      15 * time.Second,
		FirstHeartbeat: 5 * time.Second,
		Ack:            10 * time.Second,
		ExtraHeartbeat: time.Second,
		Resume:         3 * time.Minute,
		Identify:       5 * time.Second,
		Reconnect:      rest.RetryPolicy{Initial: 500 * time.Millisecond, Max: 2 * time.Minute},
	},
}

type adapter struct {
	log     *slog.Logger
	timing  timing
	client  *rest.Client
	gateway *gateway.Gateway

	identity atomic.Pointer[gateway.Identity]
	markdown atomic.Pointer[markdown]
	people   jobs.Queues[chat.PersonID]
	presses  openPresses
	tokens   *chat.Cache[chat.MessageID, editToken]
	// tiles has the emoji, as name:ID, of each render.Tile that Discord holds.
	tiles sync.Map
	// unhandled holds the interactions that the hub has yet to finish, and unsent the callbacks and notices.
	unhandled, unsent inFlight
	// outage is set while the REST API is known to be down. outages gets a value as it is set.
	outage  atomic.Pointer[error]
	outages chan struct{}
}

// New makes the adapter. It does not use the network.
func New(account chat.Account, log *slog.Logger) (chat.Remote, error) {
	return newAdapter(account, log, realTiming)
}

func newAdapter(account chat.Account, log *slog.Logger, waits timing) (chat.Remote, error) {
	if strings.ContainsFunc(account.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the Discord token holds a space or a character that no token has: copy it again")
	}
	client := rest.New(account, waits.rest)
	a := &adapter{
		log:     log,
		timing:  waits,
		client:  client,
		gateway: gateway.New(client, log, waits.gateway),
		presses: openPresses{byMessage: map[chat.MessageID][]*reply{}},
		outages: make(chan struct{}, 1),
		tokens:  chat.NewCache[chat.MessageID, editToken](maxEditTokens, tokenLife),
	}
	a.markdown.Store(new(markdown))
	return a, nil
}

func (*adapter) ID() chat.PlatformID { return platformID }

// Bot is empty: message IDs are unique across Discord, and no link carries a word to a bot.
func (*adapter) Bot() chat.Bot { return chat.Bot{} }

// Delay reckons with the bot's own token. Interaction tokens, which do the work where that cannot, are not paced.
func (a *adapter) Delay(place chat.Place, requests int) time.Duration {
	if !place.Can.Has(chat.CanEdit) {
		return 0
	}
	return a.client.Delay(rest.ChannelPost(channelOf(place)), requests)
}

// Resume is nil: an interaction's token is never stored.
func (*adapter) Resume(chat.Origin) chat.Reply { return nil }

func (a *adapter) Run(ctx context.Context, hub chat.Hub, menu chat.Menu) error {
	defer a.client.CloseIdle()
	running, stop := context.WithCancel(ctx)
	defer stop()
	var first sync.Once
	var background sync.WaitGroup
	background.Go(func() { a.watchOutages(running) })
	err := a.gateway.Run(running, gateway.Listener{
		Ready: func(identity gateway.Identity) {
			a.identity.Store(&identity)
			first.Do(func() {
				a.log.Info("connected to Discord", "invite", inviteLink(identity.App))
				background.Go(func() { a.register(running, identity.App, menu) })
				background.Go(func() { a.keepTiles(running, identity) })
			})
		},
		Guilds:      func(change gateway.Guilds) { a.noteGuilds(hub, change) },
		Interaction: func(event []byte, replayed bool) { a.receive(hub, event, replayed) },
	})
	stop()
	background.Wait()

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), a.timing.drain)
	defer cancel()
	if a.people.Wait(draining) != nil {
		a.log.Warn("stopped with Discord interactions still being handled")
	}
	return err
}

func (a *adapter) Flush(ctx context.Context) {
	_ = a.unsent.waiter()(ctx) // The caller knows if its context ended.
	a.client.CloseIdle()
}
