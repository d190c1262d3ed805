package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

// errExpired means that an interaction's token can post no more.
var errExpired = errors.New("discord: the interaction takes no more answers")

func (r *reply) IsAdmin(context.Context) (bool, error) { return r.admin, nil }

func (r *reply) Receipt(receipt chat.Receipt) {
	if r.pressed == "" {
		return
	}
	r.tokenUnneeded.Store(!receipt.Edits && r.channelCanEdit())
	switch {
	case receipt.Edits:
		r.editPromised.Store(true)
		r.deferWithin(r.timing.edit)
	case len(receipt.Notice) == 0:
		r.deferWithin(0)
	}
	if len(receipt.Notice) > 0 {
		go r.notify(chat.View{Lines: []chat.Line{receipt.Notice}}, r.unsent.add())
	}
}

// channelCanEdit reports whether the pressed message can be changed without an interaction's token.
func (r *reply) channelCanEdit() bool { return r.place.Can.Has(chat.CanEdit) && !r.pressedPrivate }

func (r *reply) deferWithin(wait time.Duration) {
	if !r.isCallbackDone() && wait < r.due.Sub(r.timing.now()) && r.timer.Stop() {
		r.timer.Reset(wait)
	}
}

// notify tells the presser something in private.
func (r *reply) notify(view chat.View, done func()) {
	defer done()
	defer jobs.RecoverAndLog(r.log)
	ctx, cancel := context.WithTimeout(context.Background(), r.timing.delivery.Total)
	defer cancel()
	switch {
	case r.editPromised.Load():
		<-r.callbackDone
	case r.channelCanEdit():
		// The notice takes the callback only here: otherwise this token may be the one way to edit the message.
		_ = r.timing.callback.Retry(ctx, func() error {
			_, err := r.call(ctx, callback{newMessage, true}, r.postOf(view, true))
			return err
		})
	}
	if r.acknowledge(ctx, true) != nil || r.sent.kind == newMessage {
		return
	}
	if _, err := r.Whisper(ctx, chat.Fixed(view)); err != nil {
		r.log.Warn("cannot send a notice on Discord", "error", err)
	}
}

func (r *reply) Whisper(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	return r.answer(ctx, draw, true)
}

func (r *reply) Post(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	id, err := r.answer(ctx, draw, false)
	if errors.Is(err, errExpired) {
		return r.adapter.Post(ctx, r.place, draw)
	}
	return id, err
}

func (r *reply) answer(ctx context.Context, draw chat.Draw, private bool) (id chat.MessageID, err error) {
	if err := r.postLock.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer r.postLock.Release(1)
	err = r.timing.delivery.Retry(ctx, func() error {
		if r.isCallbackDone() && r.expired() {
			return errExpired
		}
		if err := r.client.Wait(ctx, r.webhook.FollowUp()); err != nil {
			return err
		}
		view, err := draw()
		if err != nil {
			return err
		}
		id, err = r.send(ctx, view, private)
		if tokenDead(err) || rest.HasCode(err, codeTooManyFollowUps) {
			return fmt.Errorf("%w: %w", errExpired, err)
		}
		return postError(err, view)
	})
	return id, err
}

// expired reports whether the token is of no more use. callbackDone must be closed.
func (r *reply) expired() bool { return r.sent.kind == 0 || !r.timing.now().Before(r.expires) }

// send posts a view as the callback, in place of a deferral, or as a follow-up.
// A press never spends its callback this way, so that it can still edit its message.
func (r *reply) send(ctx context.Context, view chat.View, private bool) (chat.MessageID, error) {
	m := r.postOf(view, private)
	if r.pressed == "" && !slowToSend(view) {
		id, err := r.adoptOriginal(r.call(ctx, callback{newMessage, private}, m))
		if errors.Is(err, rest.ErrBadAnswer) {
			// A proxy may drop the message from the response. If asking fails too, the edit below names it.
			if id, err = r.adoptOriginal(r.client.Do(ctx, r.webhook.Message(http.MethodGet, rest.Original), nil)); err == nil {
				return id, nil
			}
		} else if !errors.Is(err, errCallbackUsed) {
			return id, err
		}
	}
	if err := r.acknowledge(ctx, private); err != nil {
		return "", err
	}
	if r.expired() {
		return "", errExpired
	}
	if r.pressed == "" && !r.originalDone {
		// An edit can neither change who sees a message nor notify anyone.
		if r.sent.private == private && (r.sent.kind == newMessage || len(m.Mentions.Users) == 0) {
			result, err := r.fillOriginal(ctx, r.messageOf(view))
			if !rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
				return r.adoptOriginal(result, err)
			}
		} else if err := r.clearOriginal(ctx); err != nil {
			return "", err
		}
		r.originalDone = true
	}
	id, err := messageIn(r.deliver(ctx, r.webhook.FollowUp(), m, m))
	if err == nil {
		r.tokens.Put(id, editToken{r.webhook, string(id), r.expires})
	}
	return id, err
}

// adoptOriginal reads the ID of the callback's own message from a response, and keeps the token for editing it.
func (r *reply) adoptOriginal(result []byte, err error) (chat.MessageID, error) {
	id, err := messageIn(result, err)
	if err == nil {
		r.originalDone = true
		r.tokens.Put(id, editToken{r.webhook, rest.Original, r.expires})
	}
	return id, err
}

// fillOriginal writes over the callback's own message. If Discord refuses that
// for a placeholder, it tries a follow-up, which takes the placeholder's place.
func (r *reply) fillOriginal(ctx context.Context, m *message) ([]byte, error) {
	result, err := r.deliver(ctx, r.webhook.Message(http.MethodPatch, rest.Original), m, m)
	if r.sent.kind != thinking || m.file != nil || !rest.IsPermanent(err) || tokenDead(err) || rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
		return result, err
	}
	if r.sent.private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return r.deliver(ctx, r.webhook.FollowUp(), m, m)
}

// clearOriginal removes a deferral's placeholder. It is filled first, or the
// next follow-up would take its place and be seen by whoever could see it.
func (r *reply) clearOriginal(ctx context.Context) error {
	_, err := r.fillOriginal(ctx, r.messageOf(chat.View{}))
	if err == nil {
		_, err = r.client.Do(ctx, r.webhook.Message(http.MethodDelete, rest.Original), nil)
		if rest.IsPermanent(err) {
			// A blank message that stays is no reason to withhold the answer.
			return nil
		}
	}
	if rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
		return nil
	}
	return err
}
