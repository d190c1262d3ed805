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
)

// Check tries the token, and gives the bot's name. It starts no gateway session, so it is safe beside a
// running bot. Its errors say how to mend what is wrong, and so does its warning, with which the bot still works.
func Check(ctx context.Context, options Options) (botName, warning string, err error) {
	a, err := newAdapter(options, realTiming)
	if err != nil {
		return "", "", err
	}
	defer a.client.CloseIdle()

	bot, err := rest.Decode[discordgo.User](a.client.Do(ctx, rest.Get("/users/@me"), nil))
	switch {
	case rest.HasStatus(err, http.StatusUnauthorized):
		return "", "", gateway.ErrBadToken
	case rest.HasStatus(err, http.StatusNotFound):
		return "", "", errors.New("the server cannot say whose token this is: check discord.api_url, and if it names a proxy, let it pass /users/@me through")
	case err != nil && !errors.Is(err, rest.ErrBadAnswer):
		return "", "", fmt.Errorf("cannot reach Discord, so check the network, discord.api_url and https://discordstatus.com: %w", err)
	case bot.Username == "":
		return "", "", rest.ErrBadAnswer
	}

	// A proxy may not serve this route, and the bot works without it.
	app, _ := rest.Decode[application](a.client.Do(ctx, rest.Get("/applications/@me"), nil))
	if app.Endpoint != "" {
		return "", "", errors.New("discord sends this app's commands to a web address, so the bot would get none: " +
			"clear Interactions Endpoint URL under General Information in the developer portal")
	}
	return bot.Username, app.installWarning(), nil
}

// application is the part of the app's settings that is checked.
type application struct {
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

func (app application) installWarning() string {
	defaults := cmp.Or(app.Installs[guildInstall].Defaults, app.Defaults)
	if app.CustomLink != "" || defaults == nil || slices.Contains(defaults.Scopes, "bot") && defaults.Permissions.has(leastPermissions) {
		return ""
	}
	return `a server that uses Discord's "Add App" button may get no clocks or reminders: in the developer portal, under Installation, ` +
		"Default Install Settings, give Guild Install the bot scope with View Channels, Send Messages, Send Messages in Threads, Create Public Threads and Attach Files"
}
