// Package telegram connects the hub to Telegram's Bot API by long polling.
package telegram

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

const (
	publicAPI = "https://api.telegram.org"
	cacheSize = 4096
)

// timing is how long the adapter waits for things.
type timing struct {
	call     time.Duration // for the answer to one request
	upload   time.Duration // for the answer to a request with a file, on top of the time that its size allows
	poll     time.Duration // that Telegram may hold a poll open
	grace    time.Duration // for the answer to a poll, beyond that
	retry    time.Duration // before the first retry; it doubles from there
	conflict time.Duration // before polling again when something else takes the updates
	receipt  time.Duration // for the hub's receipt, before a press gets a silent one
	greeting time.Duration // for the notice of an upgrade, before a group that the bot has joined is greeted
}

type adapter struct {
	token, apiURL string
	log           *slog.Logger
	timing        timing
	client        httpClient
	api           *bot.Bot
	pacer         *pacer
	health        health
	// me is nil until Telegram has said who the bot is.
	me       atomic.Pointer[identity]
	receipts jobs.Queues[string]
	// syncs hands the poller each call to Sync, as a channel for its result.
	syncs chan chan<- error
	// refusedFiles holds the kinds of file that chats have refused lately.
	refusedFiles *chat.Cache[fileInChat, error]
	// discussions says which groups hold the comments of a channel.
	discussions *chat.Cache[int64, bool]
}

var tokenForm = regexp.MustCompile(`^\d+:[\w-]+$`)

// New makes the adapter. It checks the form of the token and uses no network.
func New(account chat.Account, log *slog.Logger) (chat.Remote, error) {
	a := &adapter{
		token:  account.Token,
		apiURL: strings.TrimRight(cmp.Or(account.APIURL, publicAPI), "/"),
		log:    log,
		timing: timing{
			call:     20 * time.Second,
			upload:   time.Minute,
			poll:     20 * time.Second,
			grace:    10 * time.Second,
			retry:    250 * time.Millisecond,
			conflict: 10 * time.Second,
			receipt:  5 * time.Second,
			greeting: 2 * time.Second,
		},
		client:       newHTTPClient(),
		pacer:        newPacer(!account.Unpaced),
		refusedFiles: chat.NewCache[fileInChat, error](cacheSize, 10*time.Minute),
		discussions:  chat.NewCache[int64, bool](cacheSize, time.Hour),
		health:       health{err: errNotPolling, lastFailed: map[error]time.Time{}},
		syncs:        make(chan chan<- error),
	}
	if !tokenForm.MatchString(a.token) {
		return nil, errors.New("the Telegram token should be digits, a colon and a run of letters: " +
			"copy all of it from @BotFather into telegram.token or MANCALA_TELEGRAM_TOKEN")
	}
	var err error
	a.api, err = bot.New(a.token,
		bot.WithServerURL(a.apiURL),
		bot.WithSkipGetMe(),
		bot.WithHTTPClient(a.timing.poll, a.client),
		bot.WithErrorsHandler(func(err error) { a.log.Debug("Telegram client", "error", a.redact(err)) }),
	)
	return a, err
}

func (*adapter) ID() chat.PlatformID { return platformID }

func (a *adapter) Flush(ctx context.Context) {
	if err := a.receipts.Wait(ctx); err != nil {
		a.log.Warn("some Telegram presses were left unanswered", "error", err)
	}
	a.client.CloseIdleConnections()
}

// identity is the answer to getMe. The library misspells the field for inline mode.
type identity struct {
	models.User
	Inline bool `json:"supports_inline_queries"`
}

func (a *adapter) identify(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, a.timing.call)
	defer cancel()
	me, err := callDirectly[identity](ctx, a, a.client, "getMe", nil)
	if err == nil {
		a.me.Store(&me)
	}
	return err
}

// name is the bot's username, or "" while it is unknown.
func (a *adapter) name() string {
	if me := a.me.Load(); me != nil {
		return me.Username
	}
	return ""
}

func (a *adapter) Bot() chat.Bot {
	id, _, _ := strings.Cut(a.token, ":")
	known := chat.Bot{ID: chat.PersonID(idPrefix + id)}
	if me := a.me.Load(); me != nil {
		address := "https://t.me/" + me.Username
		known.StartURL, known.GroupURL, known.Inline = address+"?start=", address+"?startgroup", me.Inline
		known.ShareURL = "https://t.me/share/url?"
	}
	return known
}

// Check never polls, which would cut a running bot off.
func (a *adapter) Check(ctx context.Context) (name string, notes []string, err error) {
	defer a.client.CloseIdleConnections()
	ctx, cancel := context.WithTimeout(ctx, a.timing.call)
	defer cancel()
	if err := a.identify(ctx); err != nil {
		return "", nil, a.diagnose(err)
	}
	// A proxy may not serve this method, and the bot works without it.
	if webhook, err := a.api.GetWebhookInfo(ctx); err == nil && webhook.URL != "" {
		return a.name(), nil, errWebhook
	}
	return a.name(), nil, nil
}
