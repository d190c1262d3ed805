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

	"mancala/bots/internal/netretry"
)

const (
	// slowestUpload is the speed that an upload is given time for, in bytes a second.
	slowestUpload = 16 << 10
	// idleConnections covers a burst of presses without a handshake for each.
	idleConnections = 1024
)

// Timeouts bound one request.
type Timeouts struct {
	Request time.Duration
	// Upload is for a request with a file, which also gets time for its size.
	Upload time.Duration
}

func (t Timeouts) of(route Route, body Body) time.Duration {
	if strings.HasPrefix(body.ContentType, "multipart/") && !route.urgent {
		return t.Upload + time.Duration(len(body.Data)/slowestUpload)*time.Second
	}
	return t.Request
}

// Client is safe for concurrent use.
type Client struct {
	session   *discordgo.Session
	base      string
	timeouts  Timeouts
	transport *http.Transport
	limits    *rateLimits
}

// New makes a client for a bare bot token. An empty apiURL means Discord itself.
func New(token, apiURL string, timeouts Timeouts) (*Client, error) {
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
		timeouts:  timeouts,
		base:      strings.TrimRight(apiURL, "/") + "/api/v" + discordgo.APIVersion,
		limits:    newRateLimits(),
		transport: netretry.Transport(idleConnections),
	}, nil
}

// Token is the bot's bare token.
func (c *Client) Token() string { return strings.TrimPrefix(c.session.Token, "Bot ") }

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

// Send sends one request that Wait has let through. It fails with an *Error,
// or with the context's error.
func (c *Client) Send(ctx context.Context, route Route, body Body) ([]byte, error) {
	bounded, cancel := context.WithTimeout(ctx, c.timeouts.of(route, body))
	defer cancel()
	recorded := recorder{transport: c.transport}
	// The session's own buckets are never freed, and share one lock among all
	// interaction edits, so each request gets a bucket to throw away.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := c.session.RequestWithLockedBucket(route.method, c.base+route.path, body.ContentType, body.Data, bucket, 0,
		discordgo.WithContext(bounded), discordgo.WithClient(&http.Client{Transport: &recorded, CheckRedirect: noRedirect}))
	c.limits.observe(route, recorded.header)
	if err == nil {
		return answer, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("discord: %s: %w", route.name, ctx.Err())
	}
	failure := c.newError(route, recorded.status, answer, err)
	if recorded.status == http.StatusTooManyRequests {
		c.limits.obey(route, recorded.header, answer)
	}
	return nil, failure
}

func noRedirect(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// recorder keeps the status and headers, which the library drops from some errors.
type recorder struct {
	transport http.RoundTripper
	status    int
	header    http.Header
}

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.transport.RoundTrip(request)
	if err == nil {
		r.status, r.header = response.StatusCode, response.Header
	}
	return response, err
}
