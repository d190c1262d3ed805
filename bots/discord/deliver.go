package discord

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

const maxNonce = 25

func (a *adapter) Post(ctx context.Context, place chat.Place, draw chat.Draw) (id chat.MessageID, err error) {
	if !place.Can.Has(chat.CanPost) {
		return "", chat.ErrUnreachable
	}
	route := rest.ChannelPost(channelOf(place))
	// Discord answers a repeated nonce with the message that it already made.
	nonce := rand.Text()[:maxNonce]
	var mayHavePosted bool
	err = a.timing.delivery.Retry(ctx, func() error {
		view, err := a.drawFor(ctx, route, draw)
		if err != nil {
			return err
		}
		m := a.postOf(view, false)
		m.Nonce, m.EnforceNonce = nonce, true
		id, err = messageIn(a.sendMessage(ctx, route, m, m))
		mayHavePosted = mayHavePosted || rest.IsTemporary(err) && !rest.IsRefusal(err)
		return postError(err, view)
	})
	if err == nil && mayHavePosted {
		// The message may be that of an earlier try, and so show an older view.
		if err := a.Edit(ctx, place, id, draw); err != nil {
			a.log.Warn("cannot bring a retried Discord post up to date", "error", err)
		}
	}
	return id, err
}

func (a *adapter) Edit(ctx context.Context, place chat.Place, id chat.MessageID, draw chat.Draw) error {
	var final bool
	drawNotingFinal := func() (chat.View, error) {
		view, err := draw()
		final = view.Final
		return view, err
	}
	err := a.timing.delivery.Retry(ctx, func() error { return a.editOnce(ctx, place, id, drawNotingFinal) })
	// A later change is rare and can use the bot's own token, so only games in play cost memory.
	if token, held := a.tokenFor(id); held && err == nil && final && place.Can.Has(chat.CanEdit) {
		a.dropToken(id, token)
	}
	return err
}

func (a *adapter) editOnce(ctx context.Context, place chat.Place, id chat.MessageID, draw chat.Draw) error {
	if press := a.presses.get(id); press != nil {
		view, err := draw()
		if err != nil {
			return err
		}
		if slowToSend(view) {
			if err := press.acknowledge(ctx, false); err != nil {
				return err
			}
		} else if _, err := press.call(ctx, callback{kind: updateMessage}, a.messageOf(view)); !errors.Is(err, errCallbackUsed) {
			return editError(err, view)
		}
		draw = chat.Fixed(view)
	}
	var view chat.View
	err := a.onMessage(place, id, http.MethodPatch, func(route rest.Route) (err error) {
		if view, err = a.drawFor(ctx, route, draw); err == nil {
			m := a.messageOf(view)
			_, err = a.sendMessage(ctx, route, m, m)
		}
		return err
	})
	return editError(err, view)
}

func (a *adapter) Retire(ctx context.Context, place chat.Place, id chat.MessageID) error {
	if press := a.presses.get(id); press != nil {
		if err := press.acknowledge(ctx, false); err != nil {
			return err
		}
	}
	request := func(method string, payload any) error {
		return a.timing.delivery.Retry(ctx, func() error {
			return a.onMessage(place, id, method, func(route rest.Route) error {
				_, err := a.client.Do(ctx, route, payload)
				return err
			})
		})
	}
	err := request(http.MethodDelete, nil)
	if rest.IsPermanent(err) && !rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
		err = request(http.MethodPatch, json.RawMessage(`{"components":[],"allowed_mentions":{"parse":[]}}`))
	}
	if rest.HasCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeCannotEditFromAnotherUser) {
		return nil
	}
	return postError(err, chat.View{})
}

// onMessage makes a request with an interaction's token if one is live, and otherwise with the bot's.
func (a *adapter) onMessage(place chat.Place, id chat.MessageID, method string, request func(rest.Route) error) error {
	if token, ok := a.tokenFor(id); ok {
		if err := request(token.webhook.Message(method, token.target)); !tokenDead(err) {
			return err
		}
		a.dropToken(id, token)
	}
	if !place.Can.Has(chat.CanEdit) {
		return chat.ErrUnreachable
	}
	return request(rest.ChannelMessage(method, channelOf(place), string(id)))
}

// drawFor draws once the route's rate limit lets a request go.
func (a *adapter) drawFor(ctx context.Context, route rest.Route, draw chat.Draw) (chat.View, error) {
	if err := a.client.Wait(ctx, route); err != nil {
		return chat.View{}, err
	}
	return draw()
}
