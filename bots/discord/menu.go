package discord

import (
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
)

const commandName = "mancala"

// Discord's limits on commands.
const (
	maxName        = 32
	maxDescription = 100
	maxChoices     = 25
	maxCommandSize = 8000
)

// locales are Discord's. The library's list lacks Indonesian.
var locales = append(slices.Collect(maps.Keys(discordgo.Locales)), "id")

// commandsOf gives the slash command, and then any command for a person's menu.
func commandsOf(menu chat.Menu) []*discordgo.ApplicationCommand {
	// One command that is too large gets all refused, so its longest texts are clipped until it fits.
	var slash *discordgo.ApplicationCommand
	for limit := maxDescription; limit > 0; limit-- {
		b := menuBuilder{limit: limit}
		if slash = b.command(menu); b.size <= maxCommandSize {
			break
		}
	}
	if len(menu.Challenge) == 0 {
		return []*discordgo.ApplicationCommand{slash}
	}
	name, translations := (&menuBuilder{limit: maxName}).localize("", menu.Challenge)
	return []*discordgo.ApplicationCommand{slash, {Type: discordgo.UserApplicationCommand, Name: name, NameLocalizations: &translations}}
}

// menuBuilder clips each text to limit, and counts size as Discord does: names, values, and each text in its longest language.
type menuBuilder struct{ limit, size int }

func (b *menuBuilder) command(menu chat.Menu) *discordgo.ApplicationCommand {
	description, translations := b.localize(commandName, menu.About)
	command := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: commandName, Description: description, DescriptionLocalizations: &translations}
	for _, spec := range menu.Commands {
		if spec.Spare {
			continue
		}
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: spec.Name}
		sub.Description, sub.DescriptionLocalizations = b.localize(spec.Name, spec.Description)
		for _, option := range spec.Options {
			sub.Options = append(sub.Options, b.option(option))
		}
		command.Options = append(command.Options, sub)
	}
	return command
}

func (b *menuBuilder) option(spec chat.OptionSpec) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: spec.Name, Required: spec.Required}
	option.Description, option.DescriptionLocalizations = b.localize(spec.Name, spec.Description)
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
				name, translations := b.localize(choice.Value, choice.Label)
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name, NameLocalizations: translations, Value: choice.Value})
			}
		}
	}
	return option
}

// localize gives a name's or value's English text, and its translation for each of Discord's locales that has a different one.
func (b *menuBuilder) localize(name string, text chat.Text) (english string, translations map[discordgo.Locale]string) {
	english, translations = chat.Clip(text[chat.English], b.limit), map[discordgo.Locale]string{}
	longest := chat.Length(english)
	for _, locale := range locales {
		language, _, _ := strings.Cut(string(locale), "-")
		if translated := chat.Clip(text[chat.Language(language)], b.limit); translated != "" && translated != english {
			translations[locale], longest = translated, max(longest, chat.Length(translated))
		}
	}
	b.size += chat.Length(name) + longest
	return english, translations
}
