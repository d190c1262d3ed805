package discord

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
)

const (
	// callbackTimeout is past Discord's deadline, after which an answer is of no use.
	callbackTimeout = 5 * time.Second
	// quickUpload is the largest file that is trusted to arrive within that deadline.
	quickUpload = 256 << 10
)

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

// errSpent means that the callback has been used, or no longer can be.
var errSpent = errors.New("discord: the interaction is already answered")

// reply answers one interaction.
type reply struct {
	*adapter
	id    string
	hook  rest.Webhook
	place chat.Place
	admin bool
	// pressed is empty for a command. onPrivate says that it is ephemeral.
	pressed   chat.MessageID
	onPrivate bool

	due, expires time.Time
	// timer defers the interaction if nothing else has answered it.
	timer *time.Timer
	// edits is set once the hub has promised to edit the pressed message.
	edits atomic.Bool
	// spare is set once it has said that it will not, and the channel would do for any later edit.
	spare atomic.Bool

	// calling is held while a callback is in flight, and never while the hub draws.
	calling turn
	// unsure is a callback that may have arrived, although no answer said so.
	unsure callback
	// used is final once settled is closed. It is zero if the token is of no use.
	used    callback
	settled chan struct{}

	// posting keeps posts in order, and guards originalDone.
	posting turn
	// originalDone says that the callback's own message is in use or cleared away.
	originalDone bool
}

// start sees to it that the interaction is answered, by a deferral after wait if need be.
func (r *reply) start(wait time.Duration) {
	r.due, r.expires = time.Now().Add(wait), r.timing.now().Add(tokenLife)
	r.settled, r.calling, r.posting = make(chan struct{}), newTurn(), newTurn()
	r.owed.add(1)
	r.calling.hold()
	defer r.calling.release()
	r.timer = time.AfterFunc(wait, func() { r.sendDeferral(false) })
	if r.pressed != "" {
		r.handles.addPress(r)
	}
}

func (r *reply) isSettled() bool {
	select {
	case <-r.settled:
		return true
	default:
		return false
	}
}

// acknowledge defers the interaction unless it is answered, and waits until it
// is settled. The deferral goes ahead even if the context ends.
func (r *reply) acknowledge(ctx context.Context, private bool) error {
	if r.isSettled() {
		return nil
	}
	go r.sendDeferral(private)
	select {
	case <-r.settled:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// sendDeferral leaves the interaction settled, one way or another.
func (r *reply) sendDeferral(private bool) {
	defer lane.Survive(r.log)
	deferral := callback{kind: thinking, private: private}
	if r.pressed != "" {
		deferral = callback{kind: silentAck}
	}
	ctx, cancel := context.WithTimeout(context.Background(), callbackTimeout)
	defer cancel()
	err := r.timing.callback.Retry(ctx, func() error {
		_, err := r.call(ctx, deferral, nil)
		return err
	})
	if err == nil || errors.Is(err, errSpent) {
		return
	}
	r.log.Warn("cannot answer a Discord interaction", "error", err)
	r.calling.hold()
	defer r.calling.release()
	if !r.isSettled() {
		r.settle(callback{})
	}
}

// call tries once to use the callback. A deferral has no message.
func (r *reply) call(ctx context.Context, answer callback, m *message) ([]byte, error) {
	if err := r.calling.take(ctx); err != nil {
		return nil, err
	}
	defer r.calling.release()
	if r.isSettled() {
		return nil, errSpent
	}
	body, err := answer.body(m)
	if err != nil {
		return nil, err
	}
	result, err := r.client.Do(ctx, r.hook.Callback(r.id, answer.kind == newMessage && r.pressed == ""), body)
	switch fault := rest.AsFault(err); {
	case err == nil:
		r.settle(answer)
	case rest.Refused(err, rest.AlreadyAcknowledged):
		if r.unsure.kind == 0 {
			r.log.Warn("something else answered a Discord interaction: stop any other copy of the bot that uses this token")
		}
		r.settle(r.unsure)
		return nil, errSpent
	case tokenDead(err):
		r.log.Warn("a Discord interaction expired before it was answered")
		r.settle(callback{})
		return nil, errSpent
	case (fault == nil || fault.Uncertain()) && r.unsure.kind != newMessage:
		// If a new message may exist, the token must never be taken to name the pressed one.
		r.unsure = answer
	}
	return result, err
}

func (c callback) body(m *message) (rest.Body, error) {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	switch {
	case m != nil:
		return rest.JSON(callbackBody[message]{c.kind, m}, m.uploads()...)
	case c.private:
		return rest.JSON(callbackBody[flags]{c.kind, &flags{discordgo.MessageFlagsEphemeral}})
	default:
		return rest.JSON(callbackBody[flags]{Type: c.kind})
	}
}

type callbackBody[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *Data                             `json:"data,omitempty"`
}

// settle records how the callback went. The caller holds calling.
func (r *reply) settle(used callback) {
	r.used = used
	r.timer.Stop()
	if used.kind == silentAck && !r.spare.Load() || used.kind == updateMessage {
		r.handles.keep(r.pressed, grant{r.hook, rest.Original, r.expires})
	}
	if r.pressed != "" {
		r.handles.dropPress(r)
	}
	close(r.settled)
	r.owed.add(-1)
}

func tokenDead(err error) bool {
	return rest.Refused(err, rest.UnknownInteraction, rest.UnknownWebhook, rest.TokenExpired)
}

// slowToSend reports whether a view is better sent after a deferral than as the callback.
func slowToSend(view chat.View) bool { return view.File != nil && len(view.File.Data) > quickUpload }
