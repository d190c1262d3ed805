package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/discord/internal/rest"
	"mancala/render"
)

// Check starts no gateway session.
func (a *adapter) Check(ctx context.Context) (name string, notes []string, err error) {
	defer a.client.CloseIdle()

	bot, err := rest.Decode[discordgo.User](a.client.Do(ctx, rest.Get("/users/@me"), nil))
	switch {
	case rest.Status(err) == http.StatusUnauthorized:
		return "", nil, gateway.ErrBadToken
	case rest.Status(err) == http.StatusNotFound:
		return "", nil, errors.New("the server cannot say whose token this is: check discord.api_url, and if it names a proxy, let it pass /users/@me through")
	case err != nil && !errors.Is(err, rest.ErrBadAnswer):
		return "", nil, fmt.Errorf("cannot reach Discord, so check the network, discord.api_url and https://discordstatus.com: %w", err)
	case bot.Username == "":
		return "", nil, rest.ErrBadAnswer
	}

	// A proxy may not serve this route, and the bot works without it.
	app, _ := rest.Decode[application](a.client.Do(ctx, rest.Get("/applications/@me"), nil))
	if app.Endpoint != "" {
		return "", nil, errors.New("discord sends this app's commands to a web address, so the bot would get none: " +
			"clear Interactions Endpoint URL under General Information in the developer portal")
	}
	notes = []string{a.describeTiles(ctx, gateway.Identity{App: app.ID, User: bot.ID})}
	if defaults := cmp.Or(app.Installs[guildInstall].Defaults, app.Defaults); app.CustomLink == "" && defaults != nil &&
		(!slices.Contains(defaults.Scopes, "bot") || !defaults.Permissions.has(leastPermissions)) {
		notes = append(notes, installWarning)
	}
	return bot.Username, notes, nil
}

func (a *adapter) describeTiles(ctx context.Context, bot gateway.Identity) string {
	current, _, err := a.listTiles(ctx, bot)
	switch all := len(render.Tiles()); {
	case err != nil:
		return fmt.Sprintf("the board's tiles cannot be listed, so boards use ordinary emoji (%v)", err)
	case len(current) < all:
		return fmt.Sprintf("%d of the board's %d tiles are uploaded; a running bot adds the rest, or logs why it cannot", len(current), all)
	default:
		return fmt.Sprintf("all %d of the board's tiles are uploaded", all)
	}
}

// application is the part of the app's settings that is checked.
type application struct {
	ID         string `json:"id"`
	Endpoint   string `json:"interactions_endpoint_url"`
	CustomLink string `json:"custom_install_url"`
	Installs   map[integrationType]struct {
		Defaults *installDefaults `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
	// Defaults is where an older app keeps those of a server install.
	Defaults *installDefaults `json:"install_params"`
}

type installDefaults struct {
	Scopes      []string    `json:"scopes"`
	Permissions permissions `json:"permissions"`
}

const installWarning = `a server that uses Discord's "Add App" button may get no clocks or reminders: in the developer portal, under Installation, ` +
	"Default Install Settings, give Guild Install the bot scope with View Channels, Send Messages, Send Messages in Threads, Create Public Threads and Attach Files"
