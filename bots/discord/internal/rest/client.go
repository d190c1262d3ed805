// Package rest sends requests to Discord's REST API through discordgo, with
// rate limits, retries and errors that can be cancelled and hold no token.
package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/uplink"
)

const (
	requestTimeout = 15 * time.Second
	// idleConnections covers a burst of presses without a handshake for each.
	idleConnections = 1024
)

// Client is safe for concurrent use.
type Client struct {
	session   *discordgo.Session
	base      string
	transport *http.Transport
	pace      *pace
}

// New makes a client for a bare bot token. An empty apiURL means Discord itself.
func New(token, apiURL string) (*Client, error) {
	if apiURL == "" {
		apiURL = discordgo.EndpointDiscord
	}
	base, err := url.Parse(apiURL)
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("discord.api_url must be a scheme and a host, such as https://discord.com")
	}
	session, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, err
	}
	// The library's own retries ignore the context, and repeat posts.
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.LogLevel = -1
	return &Client{
		session:   session,
		base:      strings.TrimRight(apiURL, "/") + "/api/v" + discordgo.APIVersion,
		pace:      newPace(),
		transport: uplink.Transport(idleConnections),
	}, nil
}

// CloseIdle drops the connections that are not in use. The client stays usable.
func (c *Client) CloseIdle() { c.transport.CloseIdleConnections() }

// Body is an encoded request. The zero value is none.
type Body struct {
	ContentType string
	Data        []byte
}

// JSON encodes a payload with any files beside it.
func JSON(payload any, files ...*discordgo.File) (body Body, err error) {
	if len(files) > 0 {
		body.ContentType, body.Data, err = discordgo.MultipartBodyWithJSON(payload, files)
		return body, err
	}
	body.ContentType = "application/json"
	body.Data, err = discordgo.Marshal(payload)
	return body, err
}

// Do waits for the route's rate limit and sends one request.
func (c *Client) Do(ctx context.Context, route Route, body Body) ([]byte, error) {
	if err := c.Wait(ctx, route); err != nil {
		return nil, err
	}
	return c.Send(ctx, route, body)
}

// Send sends one request that Wait has let through. It fails with a *Fault,
// or with the context's error.
func (c *Client) Send(ctx context.Context, route Route, body Body) ([]byte, error) {
	bounded, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	trip := exchange{transport: c.transport}
	// The session's own buckets are never freed, and share one lock among all
	// interaction edits, so each request gets a bucket to throw away.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := c.session.RequestWithLockedBucket(route.method, c.base+route.path, body.ContentType, body.Data, bucket, 0,
		discordgo.WithContext(bounded), discordgo.WithClient(&http.Client{Transport: &trip, CheckRedirect: stayPut}))
	c.pace.heed(route, trip.header)
	if err == nil {
		return answer, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("discord: %s: %w", route.name, ctx.Err())
	}
	fault := c.newFault(route, trip.status, answer, err)
	if trip.status == http.StatusTooManyRequests {
		c.pace.throttled(route, trip.header, answer)
	}
	return nil, fault
}

func stayPut(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// exchange keeps the status and headers, which the library drops from some errors.
type exchange struct {
	transport http.RoundTripper
	status    int
	header    http.Header
}

func (e *exchange) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := e.transport.RoundTrip(request)
	if err == nil {
		e.status, e.header = response.StatusCode, response.Header
	}
	return response, err
}
