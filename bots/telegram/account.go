package telegram

import (
	"context"
	"strings"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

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
