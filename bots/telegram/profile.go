package telegram

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

const maxCommandDescription = 256

// register sets the command menus and the descriptions. The bot works without
// them, so a failure is only logged.
func (a *adapter) register(ctx context.Context, menu chat.Menu) {
	defer jobs.RecoverAndLog(a.log)
	all := chat.Text{}
	for _, spec := range menu.Commands {
		maps.Copy(all, spec.Description)
	}
	inGroups := slices.DeleteFunc(slices.Clone(menu.Commands), func(spec chat.CommandSpec) bool { return !spec.InGroups })
	direct := slices.DeleteFunc(slices.Clone(menu.Commands), func(spec chat.CommandSpec) bool { return spec.GroupsOnly })
	var err error
	for _, language := range languagesOf(all) {
		err = errors.Join(err, a.setCommands(ctx, direct, nil, language))
		if len(inGroups) > 0 {
			err = errors.Join(err, a.setCommands(ctx, inGroups, &models.BotCommandScopeAllGroupChats{}, language))
		}
	}
	err = errors.Join(err, a.fillWelcome(ctx, menu.Welcome), a.fillAbout(ctx, menu.About))
	if err != nil && ctx.Err() == nil {
		a.log.Warn("a part of the bot's Telegram profile was not updated", "error", err)
	}
}

func (a *adapter) setCommands(ctx context.Context, specs []chat.CommandSpec, scope models.BotCommandScope, language chat.Language) error {
	commands := make([]models.BotCommand, len(specs))
	for i, spec := range specs {
		description := cmp.Or(spec.Description[language], spec.Description[chat.English])
		commands[i] = models.BotCommand{Command: spec.Name, Description: chat.Clip(description, maxCommandDescription)}
	}
	_, err := call(ctx, a, request{}, a.api.SetMyCommands, bot.SetMyCommandsParams{Commands: commands, Scope: scope, LanguageCode: languageCode(language)})
	return err
}

// languagesOf lists those that Telegram can name: it takes two-letter codes only.
func languagesOf(text chat.Text) []chat.Language {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(text)), func(l chat.Language) bool { return len(l) != 2 })
}

// languageCode is empty for English, which then serves everybody who has no text of their own.
func languageCode(language chat.Language) string {
	if language == chat.English {
		return ""
	}
	return string(language)
}

func (a *adapter) fillWelcome(ctx context.Context, text chat.Text) error {
	return fill(text, 512, func(code string) (string, error) {
		got, err := call(ctx, a, request{}, a.api.GetMyDescription, bot.GetMyDescriptionParams{LanguageCode: code})
		return got.Description, err
	}, func(code, text string) error {
		_, err := call(ctx, a, request{}, a.api.SetMyDescription, bot.SetMyDescriptionParams{LanguageCode: code, Description: text})
		return err
	})
}

func (a *adapter) fillAbout(ctx context.Context, text chat.Text) error {
	return fill(text, 120, func(code string) (string, error) {
		got, err := call(ctx, a, request{}, a.api.GetMyShortDescription, bot.GetMyShortDescriptionParams{LanguageCode: code})
		return got.ShortDescription, err
	}, func(code, text string) error {
		_, err := call(ctx, a, request{}, a.api.SetMyShortDescription, bot.SetMyShortDescriptionParams{LanguageCode: code, ShortDescription: text})
		return err
	})
}

// fill sets one of the texts about the bot where it is empty. Once the owner has written a default
// text, fill removes its own translations instead, since they would hide that text.
func fill(text chat.Text, maxLength int, get func(code string) (string, error), set func(code, text string) error) error {
	ours := func(language chat.Language) string { return chat.Clip(strings.TrimSpace(text[language]), maxLength) }
	english := ours(chat.English)
	if english == "" {
		return nil
	}
	fallback, err := get("")
	if err == nil && fallback == "" {
		fallback, err = english, set("", english)
	}
	if err != nil {
		return err
	}
	for _, language := range languagesOf(text) {
		if language == chat.English {
			continue
		}
		current, err := get(string(language))
		switch {
		case err != nil:
		// A language with no text of its own may be answered with the default.
		case fallback == english && (current == "" || current == english):
			err = set(string(language), ours(language))
		case fallback != english && current == ours(language):
			err = set(string(language), "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
