package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// startTelegram handles each update in a goroutine of its own, as the library does unasked.
func startTelegram(ctx context.Context, transport http.RoundTripper, shown board) error {
	url := os.Getenv("MANCALA_TELEGRAM_API_URL")
	if url == "" {
		return errors.New("MANCALA_TELEGRAM_API_URL must name a stand-in")
	}
	keys := func(pressed string) models.InlineKeyboardMarkup {
		return models.InlineKeyboardMarkup{InlineKeyboard: keyboard(shown, pressed, func(label, data string) models.InlineKeyboardButton {
			return models.InlineKeyboardButton{Text: label, CallbackData: data}
		})}
	}
	handle := func(ctx context.Context, api *bot.Bot, u *models.Update) {
		if u.Message != nil {
			_, err := api.SendMessage(ctx, &bot.SendMessageParams{
				ChatID: u.Message.Chat.ID, Text: shown.Raw, ParseMode: models.ParseModeHTML, ReplyMarkup: keys(""),
			})
			report(err)
			return
		}
		press := u.CallbackQuery
		_, err := api.AnswerCallbackQuery(ctx, &bot.AnswerCallbackQueryParams{CallbackQueryID: press.ID})
		report(err)
		m := press.Message.Message
		_, err = api.EditMessageText(ctx, &bot.EditMessageTextParams{
			ChatID: m.Chat.ID, MessageID: m.ID, Text: shown.Raw, ParseMode: models.ParseModeHTML, ReplyMarkup: keys(press.Data),
		})
		report(err)
	}
	api, err := bot.New(os.Getenv("MANCALA_TELEGRAM_TOKEN"), bot.WithServerURL(url), bot.WithDefaultHandler(handle),
		bot.WithHTTPClient(30*time.Second, &http.Client{Transport: transport}), bot.WithErrorsHandler(report))
	if err == nil {
		go api.Start(ctx)
	}
	return err
}
