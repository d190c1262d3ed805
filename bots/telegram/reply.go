package telegram

import (
	"context"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

const (
	// noticeableDelay is the wait for an edit beyond which a press is told what it did.
	noticeableDelay = time.Second
	// maxFadingNotice is the longest notice that can be read before a toast fades. A longer one waits for a tap.
	maxFadingNotice = 100
)

// reply answers an event.
type reply struct {
	adapter *adapter
	room    room
	sender  chat.PersonID
	// command is the typed message, if the event is one.
	command int
	// press is the callback query, if the event is one.
	press    string
	fallback *time.Timer
	answered atomic.Bool
}

func (a *adapter) Resume(origin chat.Origin) chat.Reply {
	at, err := parseRoom(origin.Place.Room)
	if err != nil || at.inline != "" {
		return nil
	}
	return &reply{adapter: a, room: at, sender: origin.From.ID}
}

// pressReply answers the press silently if the hub is slow to. The caller sets its room.
func (a *adapter) pressReply(sender chat.PersonID, press string) *reply {
	answer := &reply{adapter: a, sender: sender, press: press}
	answer.fallback = time.AfterFunc(a.timing.receipt, func() { answer.answerPress(bot.AnswerCallbackQueryParams{}) })
	return answer
}

func (r *reply) Receipt(receipt chat.Receipt) {
	if r.press == "" {
		return
	}
	r.fallback.Stop()
	switch {
	case receipt.URL != "":
		r.answerPress(bot.AnswerCallbackQueryParams{URL: receipt.URL})
	case len(receipt.Notice) > 0:
		notice := r.adapter.markupFor(r.room).toast(receipt.Notice)
		r.answerPress(bot.AnswerCallbackQueryParams{Text: notice, ShowAlert: chat.Length(notice) > maxFadingNotice})
	case receipt.Summary != nil && r.adapter.pacer.delay(r.room, 1) > noticeableDelay:
		r.answerPress(bot.AnswerCallbackQueryParams{Text: r.adapter.markupFor(r.room).toast(receipt.Summary())})
	default:
		r.answerPress(bot.AnswerCallbackQueryParams{})
	}
}

// answerPress answers the press, the first time it is called.
func (r *reply) answerPress(answer bot.AnswerCallbackQueryParams) {
	if r.answered.Swap(true) {
		return
	}
	a := r.adapter
	answer.CallbackQueryID = r.press
	a.receipts.Go(r.press, func() {
		defer jobs.RecoverAndLog(a.log)
		if _, err := ask(context.Background(), a, a.api.AnswerCallbackQuery, answer); err != nil {
			// Usual for a press that waited through a restart. Its move stands.
			a.log.Debug("a Telegram press went unanswered", "error", err)
		}
	})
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

const maxSuggestions = 50

// suggest answers an inline query. The results hold buttons made for one person
// at one moment, so Telegram may neither share nor keep them.
func (a *adapter) suggest(ctx context.Context, query string, suggestions []chat.Suggestion) error {
	results := make([]models.InlineQueryResult, min(len(suggestions), maxSuggestions))
	for i := range results {
		s := suggestions[i]
		results[i] = &models.InlineQueryResultArticle{
			ID: strconv.Itoa(i), Title: s.Title, Description: s.Description, ReplyMarkup: keyboard(s.View.Buttons),
			InputMessageContent: &models.InputTextMessageContent{
				MessageText: a.markupFor(room{}, s.View.Ping...).html(s.View), ParseMode: models.ParseModeHTML, LinkPreviewOptions: previews(s.View),
			},
		}
	}
	_, err := ask(ctx, a, a.api.AnswerInlineQuery, bot.AnswerInlineQueryParams{InlineQueryID: query, Results: results, IsPersonal: true, DisableCache: true})
	return err
}
