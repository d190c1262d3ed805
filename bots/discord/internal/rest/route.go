package rest

import (
	"net/http"
	"net/url"
)

// Route is a method and a path. The path may hold a token, so errors give the name.
type Route struct {
	name, method, path string
	// bucket is what Discord counts the route's requests by.
	bucket string
	// token is set on interaction routes, which the global limit does not count.
	token string
	// urgent marks a route that Discord closes within seconds, so that an upload gets no extra time.
	urgent bool
}

// Routes about the bot itself.
var (
	Gateway     = Route{name: "find the gateway", method: http.MethodGet, path: "/gateway", bucket: "gateway"}
	GatewayBot  = Route{name: "find the gateway", method: http.MethodGet, path: "/gateway/bot", bucket: "gateway/bot"}
	BotUser     = Route{name: "look up the bot", method: http.MethodGet, path: "/users/@me", bucket: "user"}
	Application = Route{name: "look up the app", method: http.MethodGet, path: "/applications/@me", bucket: "app"}
)

// Commands replaces an app's global commands.
func Commands(app string) Route {
	return Route{name: "register commands", method: http.MethodPut, path: "/applications/" + url.PathEscape(app) + "/commands", bucket: "commands"}
}

// ListCommands reads an app's global commands, with all their translations.
func ListCommands(app string) Route {
	route := Commands(app)
	route.name, route.method = "list commands", http.MethodGet
	route.path += "?with_localizations=true"
	return route
}

// ChannelPost posts in a channel.
func ChannelPost(channel string) Route {
	return Route{name: "post in a channel", method: http.MethodPost, path: "/channels/" + url.PathEscape(channel) + "/messages", bucket: channel}
}

// StartThread opens a thread in a channel.
func StartThread(channel string) Route {
	return Route{name: "open a thread", method: http.MethodPost, path: "/channels/" + url.PathEscape(channel) + "/threads", bucket: channel + "/threads"}
}

// EditThread changes a thread's settings.
func EditThread(thread string) Route {
	return Route{name: "archive a thread", method: http.MethodPatch, path: "/channels/" + url.PathEscape(thread), bucket: thread + "/settings"}
}

// ChannelMessage acts on a message with the bot's token.
func ChannelMessage(method, channel, message string) Route {
	route := ChannelPost(channel)
	route.name, route.method = method+" a channel message", method
	route.path += "/" + url.PathEscape(message)
	return route
}

// Original names the message that an interaction's callback made or changed.
const Original = "@original"

// Webhook names the routes that answer one interaction.
type Webhook struct{ App, Token string }

// Callback is the first answer to an interaction. With wantMessage, Discord returns the message that it made.
func (w Webhook) Callback(interaction string, wantMessage bool) Route {
	path := "/interactions/" + url.PathEscape(interaction) + "/" + url.PathEscape(w.Token) + "/callback"
	if wantMessage {
		path += "?with_response=true"
	}
	return Route{name: "answer an interaction", method: http.MethodPost, path: path, bucket: interaction, token: w.Token, urgent: true}
}

// FollowUp posts a further answer.
func (w Webhook) FollowUp() Route {
	path := "/webhooks/" + url.PathEscape(w.App) + "/" + url.PathEscape(w.Token)
	return Route{name: "follow up", method: http.MethodPost, path: path, bucket: w.Token, token: w.Token}
}

// Message acts on Original or on a follow-up.
func (w Webhook) Message(method, message string) Route {
	route := w.FollowUp()
	route.name, route.method = method+" an interaction's message", method
	route.path += "/messages/" + url.PathEscape(message)
	return route
}
