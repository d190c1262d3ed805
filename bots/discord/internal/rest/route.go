package rest

import (
	"net/http"
	"net/url"
	"strings"
)

// Original names the message that an interaction's callback made or changed.
const Original = "@original"

const callbacks = "/interactions/"

// Route is a method and a path.
type Route struct {
	method, path string
	// bucket is what Discord counts the route's requests by.
	bucket string
	// token is set on interaction routes, which the global limit does not count. The path holds it.
	token string
}

// Path is a route that takes the bot's token, and has a rate limit of its own.
func Path(method, path string) Route { return Route{method: method, path: path, bucket: method + path} }

// Item is a route to one item under this path, within the same rate limit.
func (r Route) Item(id string) Route {
	r.path += "/" + url.PathEscape(id)
	return r
}

// Get is Path for reading.
func Get(path string) Route { return Path(http.MethodGet, path) }

// ChannelPost posts in a channel.
func ChannelPost(channel string) Route {
	return Path(http.MethodPost, "/channels/"+url.PathEscape(channel)+"/messages")
}

// ChannelMessage acts on a message with the bot's token.
func ChannelMessage(method, channel, message string) Route {
	route := ChannelPost(channel).Item(message)
	route.method = method
	return route
}

// Webhook names the routes that answer one interaction.
type Webhook struct{ App, Token string }

// Callback is the first answer to an interaction. With wantMessage, Discord returns the message that it made.
func (w Webhook) Callback(interaction string, wantMessage bool) Route {
	path := callbacks + url.PathEscape(interaction) + "/" + url.PathEscape(w.Token) + "/callback"
	if wantMessage {
		path += "?with_response=true"
	}
	return Route{http.MethodPost, path, interaction, w.Token}
}

// FollowUp posts a further answer.
func (w Webhook) FollowUp() Route {
	return Route{http.MethodPost, "/webhooks/" + url.PathEscape(w.App) + "/" + url.PathEscape(w.Token), w.Token, w.Token}
}

// Message acts on Original or on a follow-up.
func (w Webhook) Message(method, message string) Route {
	route := w.FollowUp()
	route.method, route.path = method, route.path+"/messages/"+url.PathEscape(message)
	return route
}

// redact takes the route's token out of a text.
func (r Route) redact(text string) string {
	if r.token == "" {
		return text
	}
	return strings.NewReplacer(r.token, "[token]", url.PathEscape(r.token), "[token]").Replace(text)
}

// String holds no token.
func (r Route) String() string { return r.method + " " + r.redact(r.path) }
