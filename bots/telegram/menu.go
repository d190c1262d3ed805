package telegram

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
	"mancala/bots/internal/quote"
)

const maxCommandDescription = 256

// register fills the command menu in each language. Commands work without it,
// so a failure is only logged.
func (a *adapter) register(ctx context.Context, menu chat.Menu) {
	defer lane.Survive(a.log)
	for _, language := range menuLanguages(menu) {
		err := a.deliver(ctx, request{call: func(ctx context.Context, _ chat.View) error {
			return a.registerIn(ctx, menu, language)
		}})
		if err != nil && ctx.Err() == nil {
			a.log.Warn("the Telegram command menu was not updated", "language", language, "error", err)
		}
	}
}

func (a *adapter) registerIn(ctx context.Context, menu chat.Menu, language chat.Language) error {
	// The list with no language serves everybody who has none of their own.
	code := string(language)
	if language == chat.English {
		code = ""
	}
	commands := make([]models.BotCommand, len(menu.Commands))
	for i, spec := range menu.Commands {
		description := cmp.Or(spec.Description[language], spec.Description[chat.English])
		commands[i] = models.BotCommand{Command: spec.Name, Description: quote.Clip(description, maxCommandDescription)}
	}
	_, err := a.api.SetMyCommands(ctx, &bot.SetMyCommandsParams{Commands: commands, LanguageCode: code})
	return err
}

// menuLanguages lists those that Telegram can name: it takes two-letter codes only.
func menuLanguages(menu chat.Menu) []chat.Language {
	all := chat.Text{}
	for _, spec := range menu.Commands {
		maps.Copy(all, spec.Description)
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(l chat.Language) bool { return len(l) != 2 })
}
