package telegram

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

func (a *adapter) Post(ctx context.Context, place chat.Place, draw chat.Draw) (chat.MessageID, error) {
	to, err := parseRoom(place.Room)
	if err != nil {
		return "", err
	}
	return a.post(ctx, to, "", nil, draw)
}

func (a *adapter) post(ctx context.Context, to room, sender chat.PersonID, quoting *models.ReplyParameters, draw chat.Draw) (chat.MessageID, error) {
	if to.inline != "" {
		return "", fmt.Errorf("%w: an inline message has no chat to post in", chat.ErrUnreachable)
	}
	if quoting == nil && to.post != 0 {
		// Only a reply lands among a post's comments.
		quoting = &models.ReplyParameters{MessageID: to.post, AllowSendingWithoutReply: true}
	}
	var sent *models.Message
	err := a.deliver(ctx, request{
		to: to, sender: sender, draw: draw, posts: true,
		call: func(ctx context.Context, view chat.View) (err error) {
			sent, err = a.send(ctx, to, quoting, view)
			return err
		},
	})
	if err != nil {
		return "", err
	}
	return messageID(sent.ID), nil
}

func (a *adapter) send(ctx context.Context, to room, quoting *models.ReplyParameters, view chat.View) (*models.Message, error) {
	text, keys := a.markupFor(to, view.Ping...).html(view), keyboard(view.Buttons)
	if view.File == nil {
		return a.api.SendMessage(ctx, &bot.SendMessageParams{
			ChatID: to.chatID(), MessageThreadID: to.topic, ReplyParameters: quoting, ReplyMarkup: keys,
			Text: text, ParseMode: models.ParseModeHTML, LinkPreviewOptions: previews(view),
		})
	}
	upload := &models.InputFileUpload{Filename: view.File.Name, Data: bytes.NewReader(view.File.Data)}
	switch view.File.Kind {
	case chat.Picture:
		return a.api.SendPhoto(ctx, &bot.SendPhotoParams{
			ChatID: to.chatID(), MessageThreadID: to.topic, ReplyParameters: quoting, ReplyMarkup: keys,
			Photo: upload, Caption: text, ParseMode: models.ParseModeHTML,
		})
	case chat.Animation:
		return a.api.SendAnimation(ctx, &bot.SendAnimationParams{
			ChatID: to.chatID(), MessageThreadID: to.topic, ReplyParameters: quoting, ReplyMarkup: keys,
			Animation: upload, Caption: text, ParseMode: models.ParseModeHTML,
		})
	}
	return a.api.SendDocument(ctx, &bot.SendDocumentParams{
		ChatID: to.chatID(), MessageThreadID: to.topic, ReplyParameters: quoting, ReplyMarkup: keys,
		Document: upload, Caption: text, ParseMode: models.ParseModeHTML,
	})
}

func (a *adapter) Edit(ctx context.Context, place chat.Place, message chat.MessageID, draw chat.Draw) error {
	t, err := parseTarget(place, message)
	if err != nil {
		return err
	}
	err = a.deliver(ctx, request{
		to: t.room, draw: draw,
		call: func(ctx context.Context, view chat.View) error { return a.replace(ctx, t, view) },
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}

func (a *adapter) replace(ctx context.Context, t target, view chat.View) (err error) {
	text, keys := a.markupFor(t.room).html(view), keyboard(view.Buttons)
	if view.File == nil {
		_, err = a.api.EditMessageText(ctx, &bot.EditMessageTextParams{
			ChatID: t.chatID(), MessageID: t.message, InlineMessageID: t.inline, ReplyMarkup: keys,
			Text: text, ParseMode: models.ParseModeHTML, LinkPreviewOptions: previews(view),
		})
	} else {
		_, err = a.api.EditMessageMedia(ctx, &bot.EditMessageMediaParams{
			ChatID: t.chatID(), MessageID: t.message, ReplyMarkup: keys, Media: media(view.File, text),
		})
	}
	return err
}

func media(file *chat.File, caption string) models.InputMedia {
	name, data := "attach://"+file.Name, bytes.NewReader(file.Data)
	switch file.Kind {
	case chat.Picture:
		return &models.InputMediaPhoto{Media: name, MediaAttachment: data, Caption: caption, ParseMode: models.ParseModeHTML}
	case chat.Animation:
		return &models.InputMediaAnimation{Media: name, MediaAttachment: data, Caption: caption, ParseMode: models.ParseModeHTML}
	}
	return &models.InputMediaDocument{Media: name, MediaAttachment: data, Caption: caption, ParseMode: models.ParseModeHTML}
}

func (a *adapter) Retire(ctx context.Context, place chat.Place, message chat.MessageID) error {
	t, err := parseTarget(place, message)
	if err != nil {
		return err
	}
	// A bot can delete neither an inline message nor one over 48 hours old.
	if t.inline == "" {
		_, err = call(ctx, a, request{to: t.room}, a.api.DeleteMessage, bot.DeleteMessageParams{ChatID: t.chatID(), MessageID: t.message})
	}
	if t.inline != "" || err != nil && !errors.Is(err, chat.ErrGone) {
		_, err = call(ctx, a, request{to: t.room, draw: chat.Fixed(chat.View{})}, a.api.EditMessageReplyMarkup,
			bot.EditMessageReplyMarkupParams{ChatID: t.chatID(), MessageID: t.message, InlineMessageID: t.inline})
	}
	if errors.Is(err, errUnchanged) || errors.Is(err, chat.ErrGone) {
		return nil
	}
	return err
}
