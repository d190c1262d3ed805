package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
	"mancala/bots/internal/uplink"
)

const (
	commandName    = "mancala"
	maxDescription = 100
	maxChoices     = 25

	// leastPermissions lets the bot post, edit and attach unprompted, in threads too.
	leastPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads
)

func inviteLink(app string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app, int64(leastPermissions))
}

// slashCommand adds the fields that the library lacks.
type slashCommand struct {
	*discordgo.ApplicationCommand
	Installs []install `json:"integration_types"`
	Contexts []setting `json:"contexts"`
}

// register keeps trying until the menu is in place. Meanwhile buttons work,
// and so does the command as it was last registered.
func (a *adapter) register(ctx context.Context, app string, menu chat.Menu) {
	command := commandOf(menu)
	pauses := a.timing.register.Pauses()
	for {
		err := a.registerWidest(ctx, app, command)
		if err == nil || ctx.Err() != nil {
			return
		}
		pause := pauses.NextBackOff()
		a.log.Error("cannot register /"+commandName, "error", err, "retry_in", pause)
		if uplink.Sleep(ctx, pause) != nil {
			return
		}
	}
}

func (a *adapter) registerWidest(ctx context.Context, app string, command *discordgo.ApplicationCommand) error {
	put := func(installs []install, contexts ...setting) error {
		body, err := rest.JSON([]slashCommand{{command, installs, contexts}})
		if err == nil {
			_, err = a.client.Do(ctx, rest.Commands(app), body)
		}
		return err
	}
	err := put([]install{guildInstall, userInstall}, inGuild, inBotDM, inOtherDM)
	if err == nil {
		a.log.Info("registered /"+commandName, "user_install", "https://discord.com/oauth2/authorize?client_id="+app+"&scope=applications.commands&integration_type=1")
	}
	if fault := rest.AsFault(err); fault == nil || fault.Status != http.StatusBadRequest {
		return err
	}
	if err := put([]install{guildInstall}, inGuild, inBotDM); err != nil {
		return err
	}
	a.log.Warn("registered /" + commandName + " for servers only: to let people use it anywhere, " +
		"tick User Install under Installation in the developer portal, and restart")
	return nil
}

func commandOf(menu chat.Menu) *discordgo.ApplicationCommand {
	command := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: commandName}
	description, translations := describe(menu.About)
	command.Description = description
	if translations != nil {
		command.DescriptionLocalizations = &translations
	}
	for _, spec := range menu.Commands {
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: spec.Name}
		sub.Description, sub.DescriptionLocalizations = describe(spec.Description)
		for _, option := range spec.Options {
			sub.Options = append(sub.Options, optionOf(option))
		}
		command.Options = append(command.Options, sub)
	}
	return command
}

func optionOf(spec chat.OptionSpec) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Name: spec.Name, Required: spec.Required}
	option.Description, option.DescriptionLocalizations = describe(spec.Description)
	switch spec.Kind {
	case chat.PersonOption:
		option.Type = discordgo.ApplicationCommandOptionUser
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
				option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: quote.Clip(choice.Label, maxDescription), Value: choice.Value})
			}
		}
	}
	return option
}

// describe gives the English text, and its translation for each of Discord's locales that has one.
func describe(text chat.Text) (english string, translations map[discordgo.Locale]string) {
	for locale := range discordgo.Locales {
		language, _, _ := strings.Cut(string(locale), "-")
		if translated := text[chat.Language(language)]; translated != "" && chat.Language(language) != chat.English {
			if translations == nil {
				translations = map[discordgo.Locale]string{}
			}
			translations[locale] = quote.Clip(translated, maxDescription)
		}
	}
	return quote.Clip(text[chat.English], maxDescription), translations
}
