package bots

import (
	"context"
	"log/slog"
	"sync"

	"mancala/bots/discord"
	"mancala/bots/internal/chat"
	"mancala/bots/telegram"
)

// Accounts is the bot's account on each platform. One with no token is not used.
type Accounts struct {
	Discord, Telegram Account
}

// Account is how to reach one platform.
type Account struct {
	Token string
	// APIURL is a scheme and host. Empty means the real service.
	APIURL string
	// Unpaced makes the bot slow down only when told to. On Discord it always goes by what it is told.
	Unpaced bool
}

// adapter is what can be done with an account.
type adapter struct {
	platform string
	open     func() (chat.Platform, error)
	check    func(context.Context) TokenCheck
}

func (a Accounts) adapters(log *slog.Logger) []adapter {
	var adapters []adapter
	if a.Discord.Token != "" {
		options := discord.Options{Token: a.Discord.Token, APIURL: a.Discord.APIURL, Logger: log}
		adapters = append(adapters, adapter{
			platform: "discord",
			open:     func() (chat.Platform, error) { return discord.New(options) },
			check: func(ctx context.Context) TokenCheck {
				report, err := discord.Check(ctx, options)
				return TokenCheck{Platform: "discord", Bot: report.Bot, Err: err, Tiles: report.Tiles, Warning: report.Warning}
			},
		})
	}
	if a.Telegram.Token != "" {
		options := telegram.Options{Token: a.Telegram.Token, APIURL: a.Telegram.APIURL, Unpaced: a.Telegram.Unpaced, Logger: log}
		adapters = append(adapters, adapter{
			platform: "telegram",
			open:     func() (chat.Platform, error) { return telegram.New(options) },
			check: func(ctx context.Context) TokenCheck {
				name, err := telegram.Check(ctx, options)
				return TokenCheck{Platform: "telegram", Bot: name, Err: err}
			},
		})
	}
	return adapters
}

// TokenCheck is what came of trying one token.
type TokenCheck struct {
	Platform string
	// Bot is the name that the platform knows the bot by.
	Bot string
	// Err says what is wrong and how to mend it.
	Err error
	// Tiles says how far the upload of the board's tiles has come, where there are any.
	Tiles string
	// Warning names a setting worth changing, although the bot works.
	Warning string
}

// Check tries each token. It does not disturb a bot that is running.
func Check(ctx context.Context, accounts Accounts) []TokenCheck {
	adapters := accounts.adapters(nil)
	results := make([]TokenCheck, len(adapters))
	var checks sync.WaitGroup
	for i, a := range adapters {
		checks.Go(func() { results[i] = a.check(ctx) })
	}
	checks.Wait()
	return results
}
