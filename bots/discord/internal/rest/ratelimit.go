package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/chat"
)

const (
	// Together these stay within Discord's 50 requests in any second.
	globalRate, globalBurst = 40, 10
	// maxWait is the longest pause that a caller waits out.
	maxWait   = 2 * time.Minute
	maxPause  = 24 * time.Hour
	maxPaused = 4096
	// globalBucket is the bucket of a global pause.
	globalBucket = ""
)

// rateLimits holds back the buckets that Discord has said are spent, and no others.
type rateLimits struct {
	global *rate.Limiter
	// paused has the end of each recent pause. Forgetting one costs a 429.
	paused *chat.Cache[string, time.Time]
}

// Wait returns when a request may go on this route.
func (c *Client) Wait(ctx context.Context, route Route) error {
	for pause := c.limits.pauseLeft(route); pause > 0; pause = c.limits.pauseLeft(route) {
		if deadline, ok := ctx.Deadline(); pause > maxWait || ok && pause > time.Until(deadline) {
			return fmt.Errorf("discord: %s: rate limited for another %s", route, pause.Round(time.Second))
		}
		if err := chat.Sleep(ctx, pause); err != nil {
			return err
		}
	}
	if route.token != "" {
		return ctx.Err()
	}
	return c.limits.global.Wait(ctx)
}

// Delay estimates how long Wait would hold the last of so many requests made with the bot's token.
func (c *Client) Delay(route Route, requests int) time.Duration {
	excess := max(0, float64(requests)-c.limits.global.Tokens())
	return c.limits.pauseLeft(route) + time.Duration(excess/globalRate*float64(time.Second))
}

func (l *rateLimits) pauseLeft(route Route) time.Duration {
	until, _ := l.paused.Get(route.bucket)
	if all, _ := l.paused.Get(globalBucket); route.token == "" && all.After(until) {
		until = all
	}
	return max(0, time.Until(until))
}

// observe pauses a bucket that an answer says is spent, before Discord has to refuse.
func (l *rateLimits) observe(route Route, header http.Header) {
	if header.Get("X-Ratelimit-Remaining") == "0" {
		l.pause(route.bucket, headerSeconds(header, "X-Ratelimit-Reset-After"))
	}
}

// obey pauses for a 429, whose body is not JSON when it comes from Discord's proxy.
func (l *rateLimits) obey(route Route, header http.Header, answer []byte) {
	var body struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	byProxy := json.Unmarshal(answer, &body) != nil
	seconds := cmp.Or(body.RetryAfter, headerSeconds(header, "Retry-After"), 1)
	l.pause(route.bucket, seconds)
	if body.Global || byProxy || header.Get("X-Ratelimit-Global") != "" {
		l.pause(globalBucket, seconds)
	}
}

func headerSeconds(header http.Header, name string) float64 {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds
}

func (l *rateLimits) pause(bucket string, seconds float64) {
	until := time.Now().Add(time.Duration(min(seconds, maxPause.Seconds()) * float64(time.Second)))
	if known, _ := l.paused.Get(bucket); seconds > 0 && until.After(known) {
		l.paused.Put(bucket, until)
	}
}
