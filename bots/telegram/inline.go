package telegram

import (
	"context"
	"strconv"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

const maxSuggestions = 50

// suggest answers an inline query. The results hold buttons made for one person
// at one moment, so Telegram may neither share nor keep them.
func (a *adapter) suggest(ctx context.Context, query string, suggestions []chat.Suggestion) error {
	results := make([]models.InlineQueryResult, min(len(suggestions), maxSuggestions))
	for i := range results {
		s := suggestions[i]
		m := a.markupFor(room{})
		m.ping = s.View.Ping
		results[i] = &models.InlineQueryResultArticle{
			ID: strconv.Itoa(i), Title: s.Title, Description: s.Description, ReplyMarkup: keyboard(s.View.Buttons),
			InputMessageContent: &models.InputTextMessageContent{
				MessageText: m.html(s.View), ParseMode: models.ParseModeHTML, LinkPreviewOptions: previews(s.View),
			},
		}
	}
	return a.answer(ctx, func(ctx context.Context, _ chat.View) error {
		_, err := a.api.AnswerInlineQuery(ctx, &bot.AnswerInlineQueryParams{
			InlineQueryID: query, Results: results, IsPersonal: true, DisableCache: true,
		})
		return err
	})
}
