// Package bots joins the conversation to Discord, Telegram or a terminal, and runs it.
package bots

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"mancala/bots/discord"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/bots/telegram"
	"mancala/bots/terminal"
)

type (
	// Options is what the conversation needs on any platform. It must have a Logger, and its Platforms are filled in here.
	Options = hub.Options
	// Account is how to reach one platform.
	Account = chat.Account
	// Terminal is a keyboard and a screen. Play fills in its Settle.
	Terminal = terminal.Options
)

// Accounts is the bot's account on each platform. One with no token is not used.
type Accounts struct {
	Discord, Telegram Account
}

// each makes the adapter of every account that has a token, without using the network.
func (a Accounts) each(log *slog.Logger, use func(name string, adapter chat.Remote, err error)) {
	if a.Discord.Token != "" {
		adapter, err := discord.New(a.Discord, log)
		use("discord", adapter, err)
	}
	if a.Telegram.Token != "" {
		adapter, err := telegram.New(a.Telegram, log)
		use("telegram", adapter, err)
	}
}

// TokenCheck is what came of trying one token, as chat.Remote describes it.
type TokenCheck struct {
	Platform, Bot string
	Notes         []string
	Err           error
}

// Check tries each token. It does not disturb a bot that is running.
func Check(ctx context.Context, accounts Accounts) (results []*TokenCheck) {
	var checks sync.WaitGroup
	accounts.each(slog.New(slog.DiscardHandler), func(name string, adapter chat.Remote, err error) {
		result := &TokenCheck{Platform: name, Err: err}
		if results = append(results, result); err == nil {
			checks.Go(func() { result.Bot, result.Notes, result.Err = adapter.Check(ctx) })
		}
	})
	checks.Wait()
	return results
}

// Play holds the conversation in a terminal until its input or ctx ends. Input
// may be piped, so there is no limit on requests. No game is deleted.
func Play(ctx context.Context, options Options, t Terminal) error {
	s := &Service{log: options.Logger}
	t.Settle = func(ctx context.Context) error { return s.hub.Settle(ctx) }
	s.add("terminal", terminal.New(t), nil)
	options.RequestsPerMinute, options.KeepFinished = -1, 0
	if err := s.makeHub(options); err != nil {
		return err
	}
	return s.Run(ctx)
}

// Forget is Service.Forget for a bot that is not running. Boards follow at its next start.
func Forget(ctx context.Context, options Options, id string) (chat.PersonID, error) {
	h, err := hub.New(options)
	if err != nil {
		return "", err
	}
	defer h.Close(ctx)
	return h.Forget(id)
}

// ResumeErasures erases again those whom a restore has brought back, as any start does.
func ResumeErasures(ctx context.Context, options Options) error {
	h, err := hub.New(options)
	if err != nil {
		return err
	}
	h.Close(ctx)
	if h.Counts().Faults > 0 {
		return errors.New("an erasure failed")
	}
	return nil
}
