//go:build unix

package endtoend

import (
	"context"
	"strings"
	"testing"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

type platformName string

const (
	discord  platformName = "discord"
	telegram platformName = "telegram"
)

var platformNames = []platformName{discord, telegram}

// strictness says whether a stand-in checks everything, or is fit for load.
type strictness bool

const (
	strict  strictness = true
	forLoad strictness = false
)

// platform is a running stand-in. One of discord and telegram is set.
type platform struct {
	standin.App
	name       platformName
	url, token string
	discord    *discordtest.Server
	telegram   *telegramtest.Server
}

func newPlatform(t testing.TB, name platformName, s strictness) *platform {
	if name == discord {
		server := discordtest.New(t, discordtest.Options{Load: s == forLoad})
		return &platform{App: server, name: name, url: server.URL(), token: server.Token(), discord: server}
	}
	server := telegramtest.New(t, telegramtest.Options{Load: s == forLoad})
	return &platform{App: server, name: name, url: server.URL(), token: server.Token(), telegram: server}
}

func onEachPlatform(t *testing.T, s strictness, test func(*testing.T, *platform)) {
	for _, name := range platformNames {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			test(t, newPlatform(t, name, s))
		})
	}
}

// settings never gives a token without the stand-in's address.
func (p *platform) settings() []string {
	prefix := "MANCALA_" + strings.ToUpper(string(p.name))
	return []string{prefix + "_TOKEN=" + p.token, prefix + "_API_URL=" + p.url}
}

// keepsEvents reports whether the platform holds an event until a bot has dealt with it.
func (p *platform) keepsEvents() bool { return p.name == telegram }

// awaitBot returns once no event would be lost for want of a bot.
func (p *platform) awaitBot(t testing.TB) {
	t.Helper()
	if !p.keepsEvents() {
		ctx, cancel := context.WithTimeout(context.Background(), waitLimit)
		defer cancel()
		must(t, p.discord.WaitReady(ctx))
	}
}

func (p *platform) awaitNoBot(t testing.TB) {
	t.Helper()
	if !p.keepsEvents() {
		ctx, cancel := context.WithTimeout(context.Background(), waitLimit)
		defer cancel()
		must(t, p.discord.WaitGone(ctx))
	}
}

// startOutage fails every call, until endOutage.
func (p *platform) startOutage(status int) {
	if p.name == discord {
		p.discord.Inject(discordtest.Fault{Times: -1, Status: status, HTML: true})
	} else {
		p.telegram.Inject(telegramtest.Fault{Status: status})
	}
}

func (p *platform) endOutage() {
	if p.name == discord {
		p.discord.Heal()
	} else {
		p.telegram.ClearFaults()
	}
}

// leakedIn reports whether text holds the secret part of a token.
func (p *platform) leakedIn(text string) bool {
	secret := p.token[strings.LastIndexAny(p.token, ":.")+1:]
	return strings.Contains(text, secret) || discordtest.HoldsToken(text)
}
