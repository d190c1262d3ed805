package scenario

import (
	"context"
	"log/slog"

	"mancala/bots/discord"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/bots/telegram"
)

// platform is also a condition that a script can test.
type platform string

const (
	onDiscord  platform = "discord"
	onTelegram platform = "telegram"
	onTerminal platform = "terminal"
)

var platforms = []platform{onDiscord, onTelegram, onTerminal}

// service is the far side of an adapter. It outlives the bot's restarts.
type service interface {
	standin.App
	connect(*slog.Logger) (chat.Platform, error)
	// ready waits for the bot to arrive, and gone for it to leave.
	ready(context.Context) error
	gone(context.Context) error
}

func newService(w *world, p platform) service {
	switch p {
	case onDiscord:
		return discordService{discordtest.New(w.t, discordtest.Options{Now: w.now})}
	case onTelegram:
		return telegramService{telegramtest.New(w.t, telegramtest.Options{Now: w.now})}
	default:
		return &keyboard{settle: func(ctx context.Context) error { return w.hub.Settle(ctx) }}
	}
}

type discordService struct{ *discordtest.Server }

func (s discordService) connect(log *slog.Logger) (chat.Platform, error) {
	return discord.New(chat.Account{Token: s.Token(), APIURL: s.URL()}, log)
}

func (s discordService) ready(ctx context.Context) error { return s.WaitReady(ctx) }
func (s discordService) gone(ctx context.Context) error  { return s.WaitGone(ctx) }

type telegramService struct{ *telegramtest.Server }

func (s telegramService) connect(log *slog.Logger) (chat.Platform, error) {
	return telegram.New(chat.Account{Token: s.Token(), APIURL: s.URL(), Unpaced: true}, log)
}

func (s telegramService) ready(ctx context.Context) error { return s.WaitPolling(ctx) }
func (telegramService) gone(context.Context) error        { return nil }

func (a *app) discord() *discordtest.Server   { return a.service.(discordService).Server }
func (a *app) telegram() *telegramtest.Server { return a.service.(telegramService).Server }

// checkNothingHangs fails if Discord still shows the bot as thinking anywhere.
func (a *app) checkNothingHangs() {
	for name, room := range a.rooms {
		if a.platform == onDiscord && a.discord().Thinking(room) > 0 {
			a.w.t.Errorf("a command in %s was never answered", name)
		}
	}
}
