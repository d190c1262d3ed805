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
)

// locales are Discord's. The library's list lacks Indonesian.
var locales = append(slices.Collect(maps.Keys(discordgo.Locales)), "id")

// commandsOf gives the slash command, and then any command for a person's menu.
// The hub's tests keep its menu within Discord's 8,000 characters.
func commandsOf(menu chat.Menu) []*discordgo.ApplicationCommand {
	description, translations := localize(menu.About, maxDescription)
	slash := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: commandName, Description: description, DescriptionLocalizations: &translations}
	for _, spec := range menu.Commands {
		if spec.Spare {
			continue
		}
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: spec.Name}
		sub.Description, sub.DescriptionLocalizations = localize(spec.Description, maxDescription)
		for _, option := range spec.Options {
			sub.Options = append(sub.Options, optionOf(option))
		}
		slash.Options = append(slash.Options, sub)
	}
	if len(menu.Challenge) == 0 {
		return []*discordgo.ApplicationCommand{slash}
	}
	name, names := localize(menu.Challenge, maxName)
	return []*discordgo.ApplicationCommand{slash, {Type: discordgo.UserApplicationCommand, Name: name, NameLocalizations: &names}}
}

func optionOf(spec chat.OptionSpec) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: spec.Name, Required: spec.Required}
	option.Description, option.DescriptionLocalizations = localize(spec.Description, maxDescription)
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
				name, translations := localize(choice.Label, maxDescription)
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name, NameLocalizations: translations, Value: choice.Value})
			}
		}
	}
	return option
}

// localize gives a text in English, and its translation for each of Discord's locales that has a different one.
func localize(text chat.Text, limit int) (english string, translations map[discordgo.Locale]string) {
	english, translations = chat.Clip(text[chat.English], limit), map[discordgo.Locale]string{}
	for _, locale := range locales {
		language, _, _ := strings.Cut(string(locale), "-")
		if translated := chat.Clip(text[chat.Language(language)], limit); translated != "" && translated != english {
			translations[locale] = translated
		}
	}
	return english, translations
}
