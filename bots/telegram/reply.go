package telegram

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
	"mancala/bots/internal/quote"
)

const (
	// noticeable is the wait for an edit beyond which a press is told what it did.
	noticeable = time.Second
	// glance is the longest notice that can be read before a toast fades. A longer one waits for a tap.
	glance = 100
	// answerWindow is how long an answer to a press or a query is worth trying.
	answerWindow = 10 * time.Second
)

// reply answers a command or a press.
type reply struct {
	adapter *adapter
	room    room
	sender  chat.PersonID
	// command is the typed message, if the event is one.
	command int
	// anonymousAdmin marks a command sent in the group's own name, as only its admins can.
	anonymousAdmin bool
	// press is the callback query, if the event is one.
	press    string
	overdue  *time.Timer
	answered atomic.Bool
}

// pressReply answers the press silently if the hub is slow to.
func (a *adapter) pressReply(r room, sender chat.PersonID, press string) *reply {
	answer := &reply{adapter: a, room: r, sender: sender, press: press}
	answer.overdue = time.AfterFunc(a.timing.receipt, func() { answer.settle("", false) })
	return answer
}

func (r *reply) Receipt(receipt chat.Receipt) {
	if r.press == "" {
		return
	}
	r.overdue.Stop()
	switch {
	case len(receipt.Notice) > 0:
		notice := r.adapter.markupFor(r.room).toast(receipt.Notice)
		r.settle(notice, quote.Length(notice) > glance)
	case receipt.Summary != nil && r.adapter.pacer.backlog(r.room) > noticeable:
		r.settle(r.adapter.markupFor(r.room).toast(receipt.Summary()), false)
	default:
		r.settle("", false)
	}
}

// settle answers the press, the first time it is called.
func (r *reply) settle(text string, alert bool) {
	if r.answered.Swap(true) {
		return
	}
	a := r.adapter
	a.receipts.Go(r.press, func() {
		defer lane.Survive(a.log)
		err := a.answer(context.Background(), func(ctx context.Context, _ chat.View) error {
			_, err := a.api.AnswerCallbackQuery(ctx, &bot.AnswerCallbackQueryParams{CallbackQueryID: r.press, Text: text, ShowAlert: alert})
			return err
		})
		if err != nil {
			// Usual for a press that waited through a restart. Its move stands.
			a.log.Debug("a Telegram press went unanswered", "error", err)
		}
	})
}

// answer makes a call that somebody is waiting on, and that no chat's pacing holds back.
func (a *adapter) answer(ctx context.Context, call func(context.Context, chat.View) error) error {
	ctx, cancel := context.WithTimeout(ctx, answerWindow)
	defer cancel()
	return a.deliver(ctx, request{call: call})
}

func (r *reply) Post(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	return r.adapter.post(ctx, r.room, r.sender, nil, draw)
}

// Whisper cannot hide a message in a group, so there it quotes the command to show whom it is for.
func (r *reply) Whisper(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
	var quoting *models.ReplyParameters
	if r.command != 0 && !r.room.direct() {
		quoting = &models.ReplyParameters{MessageID: r.command, AllowSendingWithoutReply: true}
	}
	return r.adapter.post(ctx, r.room, r.sender, quoting, draw)
}

func (r *reply) IsAdmin(ctx context.Context) (bool, error) {
	user, ok := userID(r.sender)
	if !ok || r.room.direct() || r.room.inline != "" {
		return r.anonymousAdmin, nil
	}
	var member *models.ChatMember
	err := r.adapter.answer(ctx, func(ctx context.Context, _ chat.View) (err error) {
		member, err = r.adapter.api.GetChatMember(ctx, &bot.GetChatMemberParams{ChatID: r.room.chatID(), UserID: user})
		return err
	})
	if errors.Is(err, errStranger) {
		return false, nil
	}
	return err == nil && (member.Owner != nil || member.Administrator != nil), err
}
