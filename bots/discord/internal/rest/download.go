package rest

import (
	"context"
	"errors"
	"net"
	"net/url"

	"mancala/bots/internal/chat"
)

// Download reads an attachment from Discord's own file host, and sends it no token.
func (c *Client) Download(ctx context.Context, address string) ([]byte, error) {
	if !c.isFileHost(address) {
		return nil, errors.New("the file is not on Discord's file host")
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeouts.Request)
	defer cancel()
	return chat.Download(ctx, c.transport, address)
}

// isFileHost also accepts the API's own host if that is on loopback, as a stand-in is.
func (c *Client) isFileHost(address string) bool {
	file, err := url.Parse(address)
	if err != nil || file.User != nil {
		return false
	}
	if file.Scheme == "https" && (file.Host == "cdn.discordapp.com" || file.Host == "media.discordapp.net") {
		return true
	}
	api, err := url.Parse(c.base)
	return err == nil && file.Scheme == api.Scheme && file.Host == api.Host &&
		(api.Hostname() == "localhost" || net.ParseIP(api.Hostname()).IsLoopback())
}
