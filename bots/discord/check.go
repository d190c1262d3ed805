package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"mancala/bots/discord/internal/gateway"
	"mancala/bots/discord/internal/rest"
)

// Check tries the token, and gives the bot's name. It starts no gateway session,
// so it is safe beside a running bot. Its errors say how to mend what is wrong.
func Check(ctx context.Context, options Options) (botName string, err error) {
	a, err := newAdapter(options, realTiming)
	if err != nil {
		return "", err
	}
	defer a.client.CloseIdle()

	answer, err := a.client.Do(ctx, rest.BotUser, rest.Body{})
	switch fault := rest.AsFault(err); {
	case fault != nil && fault.Status == http.StatusUnauthorized:
		return "", gateway.ErrBadToken
	case fault != nil && fault.Status == http.StatusNotFound:
		return "", errors.New("the server cannot say whose token this is: check discord.api_url, and if it names a proxy, let it pass /users/@me through")
	case err != nil:
		return "", fmt.Errorf("cannot reach Discord, so check the network, discord.api_url and https://discordstatus.com: %w", err)
	}
	var bot user
	if json.Unmarshal(answer, &bot) != nil || bot.Username == "" {
		return "", errors.New("the server did not answer as Discord does: check discord.api_url")
	}

	// A proxy may not serve this route, and the bot works without it.
	var app struct {
		Endpoint string `json:"interactions_endpoint_url"`
	}
	answer, err = a.client.Do(ctx, rest.Application, rest.Body{})
	if err == nil && json.Unmarshal(answer, &app) == nil && app.Endpoint != "" {
		return "", errors.New("discord sends this app's commands to a web address, so the bot would get none: " +
			"clear Interactions Endpoint URL under General Information in the developer portal")
	}
	return bot.Username, nil
}
