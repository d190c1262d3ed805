// Package rest sends requests to Discord's REST API through discordgo, with
// rate limits, retries and errors that can be cancelled and hold no token.
package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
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

// Client is safe for concurrent use.
type Client struct {
	session   *discordgo.Session
	base      string
	timeouts  Timeouts
	transport *http.Transport
	limits    *rateLimits
}

// New makes a client. The account's token has no "Bot " before it.
func New(account chat.Account, timeouts Timeouts) *Client {
	session, _ := discordgo.New("Bot " + account.Token) // It never fails.
	// The library's own retries ignore the context, and repeat posts.
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.LogLevel = -1
	return &Client{
		session:   session,
		timeouts:  timeouts,
		base:      strings.TrimRight(cmp.Or(account.APIURL, discordgo.EndpointDiscord), "/") + "/api/v" + discordgo.APIVersion,
		limits:    &rateLimits{rate.NewLimiter(globalRate, globalBurst), chat.NewCache[string, time.Time](maxPaused, maxPause)},
		transport: chat.Transport(idleConnections),
	}
}

// Token is the bot's bare token.
func (c *Client) Token() string { return strings.TrimPrefix(c.session.Token, "Bot ") }

// CloseIdle drops the connections that are not in use. The client stays usable.
func (c *Client) CloseIdle() { c.transport.CloseIdleConnections() }

// Do waits for the route's rate limit and sends one request. The payload is encoded as JSON, unless it is nil.
func (c *Client) Do(ctx context.Context, route Route, payload any, files ...*discordgo.File) ([]byte, error) {
	if err := c.Wait(ctx, route); err != nil {
		return nil, err
	}
	return c.Send(ctx, route, payload, files...)
}

// ErrBadAnswer means that a request worked, but its answer makes no sense.
var ErrBadAnswer = errors.New("the server did not answer as Discord does: check discord.api_url")

// Decode reads the answer to a request that has not failed.
func Decode[T any](answer []byte, err error) (T, error) {
	var value T
	if err == nil && json.Unmarshal(answer, &value) != nil {
		err = ErrBadAnswer
	}
	return value, err
}

// Send is Do for a request that Wait has let through. Its errors hold no token.
func (c *Client) Send(ctx context.Context, route Route, payload any, files ...*discordgo.File) (answer []byte, err error) {
	var contentType string
	var body []byte
	timeout := c.timeouts.Request
	if len(files) > 0 {
		contentType, body, err = discordgo.MultipartBodyWithJSON(payload, files)
		// A callback gets no extra time, since Discord takes it only within seconds.
		if !strings.HasPrefix(route.path, callbacks) {
			timeout = c.timeouts.Upload + time.Duration(len(body)/slowestUpload)*time.Second
		}
	} else if payload != nil {
		contentType = "application/json"
		body, err = json.Marshal(payload)
	}
	if err != nil {
		return nil, err
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	recorded := recorder{transport: c.transport}
	// The session's own buckets are never freed, and share one lock among all
	// interaction edits, so each request gets a bucket to throw away.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err = c.session.RequestWithLockedBucket(route.method, c.base+route.path, contentType, body, bucket, 0,
		discordgo.WithContext(bounded), discordgo.WithClient(&http.Client{Transport: &recorded, CheckRedirect: noRedirect}))
	c.limits.observe(route, recorded.header)
	if err == nil {
		return answer, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("discord: %s: %w", route, ctx.Err())
	}
	if recorded.status == http.StatusTooManyRequests {
		c.limits.obey(route, recorded.header, answer)
	}
	return nil, c.newError(route, recorded.status, answer, err)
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
