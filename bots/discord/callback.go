package discord

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

// quickUpload is the largest file that is trusted to arrive within Discord's 3 seconds.
const quickUpload = 256 << 10

// callback is the one first answer that an interaction takes.
type callback struct {
	kind    discordgo.InteractionResponseType
	private bool
}

const (
	newMessage    = discordgo.InteractionResponseChannelMessageWithSource
	thinking      = discordgo.InteractionResponseDeferredChannelMessageWithSource
	silentAck     = discordgo.InteractionResponseDeferredMessageUpdate
	updateMessage = discordgo.InteractionResponseUpdateMessage
)

// errCallbackUsed means that the callback has been used, or no longer can be.
var errCallbackUsed = errors.New("discord: the interaction is already answered")

// reply answers one interaction.
type reply struct {
	*adapter
	id      string
	webhook rest.Webhook
	place   chat.Place
	admin   bool
	// pressed is empty for a command. pressedPrivate says that it is ephemeral.
	pressed        chat.MessageID
	pressedPrivate bool

	// timer defers the interaction at due, if nothing else has answered it.
	timer        *time.Timer
	due, expires time.Time
	// editPromised is set once the hub has promised to edit the pressed message.
	editPromised atomic.Bool
	// tokenUnneeded is set if no edit is promised and the bot's own token can make a later one.
	tokenUnneeded atomic.Bool

	// callbackLock is held while a callback is in flight, and never while the hub draws.
	callbackLock *semaphore.Weighted
	// unconfirmed is a callback that may have arrived, although its response was lost.
	unconfirmed callback
	// sent is final once callbackDone is closed. It is zero if the token is of no use.
	sent         callback
	callbackDone chan struct{}
	markSent     func()

	// postLock keeps posts in order, and guards originalDone.
	postLock *semaphore.Weighted
	// originalDone says that the callback's own message is in use or deleted.
	originalDone bool
}

// start makes sure that the interaction is answered, by a deferral after wait if need be.
func (r *reply) start(wait time.Duration) {
	now := r.timing.now()
	r.due, r.expires = now.Add(wait), now.Add(tokenLife)
	r.callbackDone, r.callbackLock, r.postLock = make(chan struct{}), semaphore.NewWeighted(1), semaphore.NewWeighted(1)
	r.markSent = r.unsent.add()
	// The lock keeps an early timer waiting until the reply is complete.
	_ = r.callbackLock.Acquire(context.Background(), 1)
	defer r.callbackLock.Release(1)
	r.timer = r.timing.afterFunc(wait, func() { r.sendDeferral(false) })
	if r.pressed != "" {
		r.presses.add(r)
	}
}

func (r *reply) isCallbackDone() bool {
	select {
	case <-r.callbackDone:
		return true
	default:
		return false
	}
}

// acknowledge defers the interaction unless it is answered, and waits for
// callbackDone. The deferral goes ahead even if the context ends.
func (r *reply) acknowledge(ctx context.Context, private bool) error {
	if r.isCallbackDone() {
		return nil
	}
	go r.sendDeferral(private)
	select {
	case <-r.callbackDone:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// sendDeferral closes callbackDone, whether or not Discord takes the deferral.
func (r *reply) sendDeferral(private bool) {
	defer jobs.RecoverAndLog(r.log)
	deferral := callback{kind: thinking, private: private}
	if r.pressed != "" {
		deferral = callback{kind: silentAck}
	}
	ctx, cancel := context.WithTimeout(context.Background(), r.timing.callback.Total)
	defer cancel()
	err := r.timing.callback.Retry(ctx, func() error {
		_, err := r.call(ctx, deferral, nil)
		return err
	})
	if err == nil || errors.Is(err, errCallbackUsed) {
		return
	}
	r.log.Warn("cannot answer a Discord interaction", "error", err)
	_ = r.callbackLock.Acquire(context.Background(), 1)
	defer r.callbackLock.Release(1)
	if !r.isCallbackDone() {
		r.finishCallback(callback{})
	}
}

// call tries once to use the callback. A deferral has no message.
func (r *reply) call(ctx context.Context, answer callback, m *message) ([]byte, error) {
	if err := r.callbackLock.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer r.callbackLock.Release(1)
	if r.isCallbackDone() {
		return nil, errCallbackUsed
	}
	payload := callbackPayload{Type: answer.kind}
	if m != nil {
		payload.Data = m
	} else if answer.private {
		payload.Data = map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
	}
	result, err := r.deliver(ctx, r.webhook.Callback(r.id, answer.kind == newMessage && r.pressed == ""), payload, m)
	switch {
	case err == nil:
		r.finishCallback(answer)
	case rest.HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged):
		if r.unconfirmed.kind == 0 {
			r.log.Warn("something else answered a Discord interaction: stop any other copy of the bot that uses this token")
		}
		r.finishCallback(r.unconfirmed)
		return nil, errCallbackUsed
	case tokenDead(err):
		r.log.Warn("a Discord interaction expired before it was answered")
		r.finishCallback(callback{})
		return nil, errCallbackUsed
	case !rest.IsRefusal(err) && r.unconfirmed.kind != newMessage:
		// An unconfirmed new message is never forgotten: if it arrived, @original names it and not the pressed one.
		r.unconfirmed = answer
	}
	return result, err
}

type callbackPayload struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// finishCallback records how the callback went. The caller holds callbackLock.
func (r *reply) finishCallback(sent callback) {
	r.sent = sent
	r.timer.Stop()
	if sent.kind == silentAck && !r.tokenUnneeded.Load() || sent.kind == updateMessage {
		r.tokens.Put(r.pressed, editToken{r.webhook, rest.Original, r.expires})
	}
	if r.pressed != "" {
		r.presses.remove(r)
	}
	close(r.callbackDone)
	r.markSent()
}

// slowToSend reports whether a view is better sent after a deferral than as the callback.
func slowToSend(view chat.View) bool {
	return view.File != nil && (view.File.Kind == chat.Animation || len(view.File.Data) > quickUpload)
}
