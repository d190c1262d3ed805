// Package telegram connects the hub to Telegram's Bot API by long polling.
package telegram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
)

// Options configures the adapter.
type Options struct {
	// Token is the one that BotFather gave.
	Token string
	// APIURL is the scheme and host of a Bot API server. Empty means Telegram's own.
	APIURL string
	// Unpaced makes the bot slow down only when Telegram tells it to.
	Unpaced bool
	// Logger may be nil, to log nothing.
	Logger *slog.Logger
}

// timing is how long the adapter waits for things.
type timing struct {
	call    time.Duration // for the answer to one request
	retry   time.Duration // before the first retry; it doubles from there
	rival   time.Duration // before polling again when something else takes the updates
	settle  time.Duration // before a poll that stays open counts as healthy
	receipt time.Duration // for the hub's receipt, before a press gets a silent one
}

type adapter struct {
	token, apiURL string
	log           *slog.Logger
	timing        timing
	link          link
	api           *bot.Bot
	pacer         *pacer
	health        health
	// me is nil until Telegram has said who the bot is.
	me       atomic.Pointer[models.User]
	receipts lane.Set[string]
}

var (
	tokenForm = regexp.MustCompile(`^\d+:[\w-]+$`)
	startWord = regexp.MustCompile(`^[\w-]{1,64}$`)
)

// New makes the adapter. It checks the form of the options and uses no network.
func New(options Options) (chat.Platform, error) {
	a, err := newAdapter(options)
	if err != nil {
		return nil, err
	}
	return a, nil
}

func newAdapter(options Options) (*adapter, error) {
	a := &adapter{
		token:  strings.TrimSpace(options.Token),
		apiURL: strings.TrimRight(cmp.Or(options.APIURL, "https://api.telegram.org"), "/"),
		log:    cmp.Or(options.Logger, slog.New(slog.DiscardHandler)),
		timing: timing{
			call:    20 * time.Second,
			retry:   250 * time.Millisecond,
			rival:   10 * time.Second,
			settle:  2 * time.Second,
			receipt: 5 * time.Second,
		},
		link:  newLink(),
		pacer: newPacer(!options.Unpaced),
	}
	if !tokenForm.MatchString(a.token) {
		return nil, errors.New("the Telegram token should be digits, a colon and a run of letters: " +
			"copy all of it from @BotFather into telegram.token or MANCALA_TELEGRAM_TOKEN")
	}
	if u, err := url.Parse(a.apiURL); err != nil || u.Scheme != "http" && u.Scheme != "https" ||
		u.Host == "" || a.apiURL != u.Scheme+"://"+u.Host {
		return nil, errors.New("telegram.api_url should be only a scheme and a host, such as http://localhost:8081")
	}
	a.health.log = a.log
	a.health.set(errNotPolling)
	var err error
	a.api, err = a.newClient(a.link)
	return a, err
}

func (a *adapter) newClient(client bot.HttpClient, options ...bot.Option) (*bot.Bot, error) {
	return bot.New(a.token, append([]bot.Option{
		bot.WithServerURL(a.apiURL),
		bot.WithSkipGetMe(),
		bot.WithHTTPClient(pollTimeout, client),
		bot.WithErrorsHandler(func(err error) { a.log.Debug("Telegram client", "error", a.scrub(err)) }),
	}, options...)...)
}

func (a *adapter) identify(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, a.timing.call)
	defer cancel()
	me, err := a.api.GetMe(ctx)
	if err == nil {
		a.me.Store(me)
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

func (*adapter) ID() chat.PlatformID { return platformID }

func (a *adapter) Health() error { return a.health.get() }

func (a *adapter) Flush(ctx context.Context) {
	if err := a.receipts.Wait(ctx); err != nil {
		a.log.Warn("some Telegram presses were left unanswered", "error", err)
	}
	a.link.CloseIdleConnections()
}

func (a *adapter) StartLink(word string) string {
	if a.name() == "" || !startWord.MatchString(word) {
		return ""
	}
	return fmt.Sprintf("https://t.me/%s?start=%s", a.name(), word)
}
