package discord

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"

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
	var unsure bool
	err = a.timing.delivery.Retry(ctx, func() error {
		view, err := a.drawFor(ctx, route, draw)
		if err != nil {
			return err
		}
		m := postOf(view, false)
		m.Nonce, m.EnforceNonce = nonce, true
		result, err := a.transmit(ctx, route, m)
		if err == nil {
			id, err = messageIn(result)
		} else if fault := rest.AsFault(err); fault != nil && fault.Uncertain() {
			unsure = true
		}
		return postError(err, view)
	})
	if err == nil && unsure {
		// The message may be that of an earlier try, and so show an older view.
		if err := a.Edit(ctx, place, id, draw); err != nil {
			a.log.Warn("cannot bring a retried Discord post up to date", "error", err)
		}
	}
	return id, err
}

func (a *adapter) Edit(ctx context.Context, place chat.Place, id chat.MessageID, draw chat.Draw) error {
	var final bool
	watched := func() (chat.View, error) {
		view, err := draw()
		final = view.Final
		return view, err
	}
	err := a.timing.delivery.Retry(ctx, func() error { return a.editOnce(ctx, place, id, watched) })
	// The channel will do for a rare later change, so only the games in play cost memory.
	if g, held := a.handles.grant(id); held && err == nil && final && place.Can.Has(chat.CanEdit) {
		a.handles.revoke(id, g)
	}
	return err
}

func (a *adapter) editOnce(ctx context.Context, place chat.Place, id chat.MessageID, draw chat.Draw) error {
	if press := a.handles.press(id); press != nil {
		view, err := draw()
		if err != nil {
			return err
		}
		if slowToSend(view) {
			if err := press.acknowledge(ctx, false); err != nil {
				return err
			}
		} else if _, err := press.call(ctx, callback{kind: updateMessage}, messageOf(view)); !errors.Is(err, errSpent) {
			return editError(err, view)
		}
		draw = chat.Fixed(view)
	}
	var view chat.View
	err := a.onMessage(place, id, http.MethodPatch, func(route rest.Route) (err error) {
		if view, err = a.drawFor(ctx, route, draw); err == nil {
			_, err = a.transmit(ctx, route, messageOf(view))
		}
		return err
	})
	return editError(err, view)
}

func (a *adapter) Retire(ctx context.Context, place chat.Place, id chat.MessageID) error {
	if press := a.handles.press(id); press != nil {
		if err := press.acknowledge(ctx, false); err != nil {
			return err
		}
	}
	request := func(method string, body rest.Body) error {
		return a.timing.delivery.Retry(ctx, func() error {
			return a.onMessage(place, id, method, func(route rest.Route) error {
				_, err := a.client.Do(ctx, route, body)
				return err
			})
		})
	}
	err := request(http.MethodDelete, rest.Body{})
	if fault := rest.AsFault(err); fault != nil && !fault.Passing() && fault.Code != rest.UnknownMessage {
		err = request(http.MethodPatch, rest.Body{ContentType: "application/json", Data: []byte(`{"components":[],"allowed_mentions":{"parse":[]}}`)})
	}
	if rest.Refused(err, rest.UnknownMessage) {
		return nil
	}
	return postError(err, chat.View{})
}

// onMessage makes a request with an interaction's token if one is live, and otherwise with the bot's.
func (a *adapter) onMessage(place chat.Place, id chat.MessageID, method string, request func(rest.Route) error) error {
	if g, ok := a.handles.grant(id); ok {
		if err := request(g.hook.Message(method, g.target)); !tokenDead(err) {
			return err
		}
		a.handles.revoke(id, g)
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

// transmit sends a message on a route that has been waited for.
func (a *adapter) transmit(ctx context.Context, route rest.Route, m *message) ([]byte, error) {
	body, err := m.body()
	if err != nil {
		return nil, err
	}
	return a.client.Send(ctx, route, body)
}

// submit waits for a route and sends a message on it.
func (a *adapter) submit(ctx context.Context, route rest.Route, m *message) ([]byte, error) {
	if err := a.client.Wait(ctx, route); err != nil {
		return nil, err
	}
	return a.transmit(ctx, route, m)
}

// postError names a refusal in the hub's terms.
func postError(err error, view chat.View) error {
	fault := rest.AsFault(err)
	switch {
	case fault == nil:
		return err
	case view.File != nil && (fault.Status == http.StatusRequestEntityTooLarge || rest.Refused(err, rest.MissingPermission, rest.TooLarge)):
		return fmt.Errorf("%w: %w", chat.ErrNoFiles, err)
	case rest.Refused(err, rest.UnknownChannel, rest.UnknownGuild, rest.MissingAccess, rest.MissingPermission,
		rest.CannotMessageUser, rest.ThreadArchived, rest.ThreadLocked):
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	}
	return err
}

// editError also names the refusals that a new message gets round. One reopens an archived thread.
func editError(err error, view chat.View) error {
	if rest.Refused(err, rest.UnknownMessage, rest.ThreadArchived, rest.TooManyOldEdits) {
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	}
	return postError(err, view)
}
