package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/rest"
	"mancala/bots/internal/chat"
)

// leastPermissions lets the bot post, edit and attach unprompted, in threads too.
const leastPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads

// entryPointCommand is the type of the command that launches an app's Activity, as JSON decodes it.
const entryPointCommand = 4.0

func inviteLink(app string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app, int64(leastPermissions|threadPermissions))
}

// scopedCommand adds the fields that the library lacks.
type scopedCommand struct {
	*discordgo.ApplicationCommand
	Installs []integrationType    `json:"integration_types"`
	Contexts []interactionContext `json:"contexts"`
}

// register keeps trying until the menu is in place. Meanwhile buttons work,
// and so does the command as it was last registered.
func (a *adapter) register(ctx context.Context, app string, menu chat.Menu) {
	commands := commandsOf(menu)
	for pauses := a.timing.register.BackOff(); ; {
		response, err := a.putCommands(ctx, app, commands)
		if err == nil || ctx.Err() != nil {
			a.makeClickable(response, commands[0])
			return
		}
		pause := pauses.NextBackOff()
		a.log.Error("cannot register /"+commandName, "error", err, "retry_in", pause)
		_ = chat.Sleep(ctx, pause) // If the context ends, the next request fails.
	}
}

// putCommands replaces the app's commands, for as many kinds of install as it allows, and gives Discord's response.
func (a *adapter) putCommands(ctx context.Context, app string, commands []*discordgo.ApplicationCommand) ([]byte, error) {
	path := "/applications/" + url.PathEscape(app) + "/commands"
	var entryPoints []any
	put := func(installs []integrationType, contexts ...interactionContext) ([]byte, error) {
		all := slices.Clone(entryPoints)
		for _, command := range commands {
			all = append(all, scopedCommand{command, installs, contexts})
		}
		return a.client.Do(ctx, rest.Path(http.MethodPut, path), all)
	}
	everywhere := []integrationType{guildInstall, userInstall}
	response, err := put(everywhere, inGuild, inBotDM, inOtherDM)
	if rest.Status(err) == http.StatusBadRequest {
		// Discord refuses to see an entry point left out. A proxy may not serve the list.
		listed, listErr := rest.Decode[[]map[string]any](a.client.Do(ctx, rest.Get(path+"?with_localizations=true"), nil))
		if rest.IsTemporary(listErr) {
			return nil, listErr
		}
		for _, command := range listed {
			if command["type"] == entryPointCommand {
				entryPoints = append(entryPoints, command)
			}
		}
		if len(entryPoints) > 0 {
			response, err = put(everywhere, inGuild, inBotDM, inOtherDM)
		}
	}
	if err == nil {
		a.log.Info("registered /"+commandName, "user_install", "https://discord.com/oauth2/authorize?client_id="+app+"&scope=applications.commands&integration_type=1")
	} else if rest.Status(err) == http.StatusBadRequest {
		if response, err = put([]integrationType{guildInstall}, inGuild, inBotDM); err == nil {
			a.log.Warn("registered /" + commandName + " for servers only: to let people use it anywhere, " +
				"tick User Install under Installation in the developer portal, and restart")
		}
	}
	return response, err
}

// makeClickable has messages mention the slash command by its ID, if Discord's response gives one.
func (a *adapter) makeClickable(response []byte, slash *discordgo.ApplicationCommand) {
	registered, _ := rest.Decode[[]discordgo.ApplicationCommand](response, nil)
	for _, command := range registered {
		if command.Name == slash.Name && command.Type == slash.Type && isID(command.ID) {
			clickable := map[string]string{}
			for _, sub := range slash.Options {
				clickable[sub.Name] = fmt.Sprintf("</%s %s:%s>", slash.Name, sub.Name, command.ID)
			}
			a.markdown.Store(&markdown{clickable})
		}
	}
}
