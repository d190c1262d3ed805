package discord

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
)

const commandName = "mancala"

// Discord's limits on commands.
const (
	maxName        = 32
	maxDescription = 100
	maxChoices     = 25
	maxCommandSize = 8000
)

// commandsOf gives the slash command, and then any command for a person's menu.
func commandsOf(menu chat.Menu) []*discordgo.ApplicationCommand {
	// One command that is too large gets all refused, so its longest texts are clipped until it fits.
	slash := slashCommandOf(menu, maxDescription)
	for limit := maxDescription - 1; commandSize(slash) > maxCommandSize && limit > 0; limit-- {
		slash = slashCommandOf(menu, limit)
	}
	if len(menu.Challenge) == 0 {
		return []*discordgo.ApplicationCommand{slash}
	}
	name, translations := localize(menu.Challenge, maxName)
	return []*discordgo.ApplicationCommand{slash, {Type: discordgo.UserApplicationCommand, Name: name, NameLocalizations: &translations}}
}

// slashCommandOf clips each description and choice to limit.
func slashCommandOf(menu chat.Menu, limit int) *discordgo.ApplicationCommand {
	description, translations := localize(menu.About, limit)
	command := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: commandName, Description: description, DescriptionLocalizations: &translations}
	for _, spec := range menu.Commands {
		if spec.Spare {
			continue
		}
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: spec.Name}
		sub.Description, sub.DescriptionLocalizations = localize(spec.Description, limit)
		for _, option := range spec.Options {
			sub.Options = append(sub.Options, optionOf(option, limit))
		}
		command.Options = append(command.Options, sub)
	}
	return command
}

func optionOf(spec chat.OptionSpec, limit int) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: spec.Name, Required: spec.Required}
	option.Description, option.DescriptionLocalizations = localize(spec.Description, limit)
	switch spec.Kind {
	case chat.PersonOption:
		option.Type = discordgo.ApplicationCommandOptionUser
	case chat.FileOption:
		option.Type = discordgo.ApplicationCommandOptionAttachment
	case chat.NumberOption:
		option.Type = discordgo.ApplicationCommandOptionInteger
		if spec.Min != 0 || spec.Max != 0 {
			option.MinValue, option.MaxValue = new(float64(spec.Min)), float64(spec.Max)
		}
	case chat.WordOption:
		option.Type = discordgo.ApplicationCommandOptionString
		// With more choices than Discord lists, people type the word and the hub judges it.
		if len(spec.Choices) <= maxChoices {
			for _, choice := range spec.Choices {
				name, translations := localize(choice.Label, limit)
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name, NameLocalizations: translations, Value: choice.Value})
			}
		}
	}
	return option
}

// localize gives the English text, and its translation for each of Discord's locales that has a different one.
func localize(text chat.Text, limit int) (english string, translations map[discordgo.Locale]string) {
	translations = map[discordgo.Locale]string{}
	for locale := range discordgo.Locales {
		language, _, _ := strings.Cut(string(locale), "-")
		if translated := text[chat.Language(language)]; translated != "" && translated != text[chat.English] {
			translations[locale] = quote.Clip(translated, limit)
		}
	}
	return quote.Clip(text[chat.English], limit), translations
}

// commandSize counts as Discord does: names, values, and each text in its longest language.
func commandSize(command *discordgo.ApplicationCommand) int {
	return quote.Length(command.Name) + longest(command.Description, *command.DescriptionLocalizations) + optionsSize(command.Options)
}

func optionsSize(options []*discordgo.ApplicationCommandOption) (size int) {
	for _, option := range options {
		size += quote.Length(option.Name) + longest(option.Description, option.DescriptionLocalizations) + optionsSize(option.Options)
		for _, choice := range option.Choices {
			value, _ := choice.Value.(string)
			size += longest(choice.Name, choice.NameLocalizations) + quote.Length(value)
		}
	}
	return size
}

func longest(english string, translations map[discordgo.Locale]string) int {
	length := quote.Length(english)
	for _, text := range translations {
		length = max(length, quote.Length(text))
	}
	return length
}
