package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
)

// errLapsed means that an interaction's token can post no more.
var errLapsed = errors.New("discord: the interaction takes no more answers")

func (r *reply) IsAdmin(context.Context) (bool, error) { return r.admin, nil }

func (r *reply) Receipt(receipt chat.Receipt) {
	if r.pressed == "" {
		return
	}
	r.spare.Store(!receipt.Edits && r.channelCanEdit())
	switch {
	case receipt.Edits:
		r.edits.Store(true)
		r.deferWithin(r.timing.edit)
	case len(receipt.Notice) == 0:
		r.deferWithin(0)
	}
	if len(receipt.Notice) > 0 {
		r.owed.add(1)
		go r.notify(chat.View{Lines: []chat.Line{receipt.Notice}})
	}
}

// channelCanEdit reports whether the pressed message can be changed without an interaction's token.
func (r *reply) channelCanEdit() bool { return r.place.Can.Has(chat.CanEdit) && !r.onPrivate }

func (r *reply) deferWithin(wait time.Duration) {
	if !r.isSettled() && wait < time.Until(r.due) && r.timer.Stop() {
		r.timer.Reset(wait)
	}
}

// notify tells the presser something in private.
func (r *reply) notify(view chat.View) {
	defer r.owed.add(-1)
	defer lane.Survive(r.log)
	ctx, cancel := context.WithTimeout(context.Background(), r.timing.delivery.Total)
	defer cancel()
	switch {
	case r.edits.Load():
		<-r.settled
	case r.channelCanEdit():
		// Elsewhere this token may be the only way to edit the message, so it is not spent on a notice.
		_ = r.timing.callback.Retry(ctx, func() error {
			_, err := r.call(ctx, callback{newMessage, true}, postOf(view, true))
			return err
		})
	}
	if r.acknowledge(ctx, true) != nil || r.used.kind == newMessage {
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
	if errors.Is(err, errLapsed) {
		return r.adapter.Post(ctx, r.place, draw)
	}
	return id, err
}

func (r *reply) answer(ctx context.Context, draw chat.Draw, private bool) (id chat.MessageID, err error) {
	if err := r.posting.take(ctx); err != nil {
		return "", err
	}
	defer r.posting.release()
	err = r.timing.delivery.Retry(ctx, func() error {
		if r.isSettled() && r.lapsed() {
			return errLapsed
		}
		if err := r.client.Wait(ctx, r.hook.FollowUp()); err != nil {
			return err
		}
		view, err := draw()
		if err != nil {
			return err
		}
		id, err = r.send(ctx, view, private)
		if tokenDead(err) || rest.Refused(err, rest.TooManyFollowUps) {
			return fmt.Errorf("%w: %w", errLapsed, err)
		}
		return postError(err, view)
	})
	return id, err
}

// lapsed may be asked once the interaction is settled.
func (r *reply) lapsed() bool { return r.used.kind == 0 || !r.timing.now().Before(r.expires) }

// send posts a view as the callback, in place of a deferral, or as a follow-up.
// A press never spends its callback this way, so that it can still edit its message.
func (r *reply) send(ctx context.Context, view chat.View, private bool) (chat.MessageID, error) {
	m := postOf(view, private)
	if r.pressed == "" && !slowToSend(view) {
		result, err := r.call(ctx, callback{newMessage, private}, m)
		if err == nil {
			if id := r.findOriginal(ctx, result); id != "" {
				return id, nil
			}
			// The edit below names the message too.
		} else if !errors.Is(err, errSpent) {
			return "", err
		}
	}
	if err := r.acknowledge(ctx, private); err != nil {
		return "", err
	}
	if r.lapsed() {
		return "", errLapsed
	}
	if r.pressed == "" && !r.originalDone {
		// An edit can neither change who sees a message nor notify anyone.
		if r.used.private == private && (r.used.kind == newMessage || len(m.Mentions.Users) == 0) {
			result, err := r.submit(ctx, r.hook.Message(http.MethodPatch, rest.Original), messageOf(view))
			if !rest.Refused(err, rest.UnknownMessage) {
				return r.adoptOriginal(result, err)
			}
		} else if err := r.clearOriginal(ctx); err != nil {
			return "", err
		}
		r.originalDone = true
	}
	result, err := r.submit(ctx, r.hook.FollowUp(), m)
	if err != nil {
		return "", err
	}
	id, err := messageIn(result)
	if err == nil {
		r.handles.keep(id, grant{r.hook, string(id), r.expires})
	}
	return id, err
}

// findOriginal names the message that a callback made, from its answer or else by asking. It may find none.
func (r *reply) findOriginal(ctx context.Context, answer []byte) chat.MessageID {
	id, err := r.adoptOriginal(answer, nil)
	if err != nil {
		id, _ = r.adoptOriginal(r.client.Do(ctx, r.hook.Message(http.MethodGet, rest.Original), rest.Body{}))
	}
	return id
}

// adoptOriginal takes the outcome of a request that returned the callback's own message.
func (r *reply) adoptOriginal(result []byte, err error) (chat.MessageID, error) {
	if err != nil {
		return "", err
	}
	id, err := messageIn(result)
	if err == nil {
		r.originalDone = true
		r.handles.keep(id, grant{r.hook, rest.Original, r.expires})
	}
	return id, err
}

// clearOriginal removes a deferral's placeholder. It is filled first, or the
// next follow-up would take its place and be seen by whoever could see it.
func (r *reply) clearOriginal(ctx context.Context) error {
	_, err := r.submit(ctx, r.hook.Message(http.MethodPatch, rest.Original), messageOf(chat.View{}))
	if err == nil {
		_, err = r.client.Do(ctx, r.hook.Message(http.MethodDelete, rest.Original), rest.Body{})
	}
	if rest.Refused(err, rest.UnknownMessage) {
		return nil
	}
	return err
}
