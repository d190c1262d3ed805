package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"mancala/bots/internal/uplink"
)

const (
	// Together these stay within Discord's 50 requests in any second.
	globalRate, globalBurst = 40, 10
	// maxWait is the longest pause that a caller sits through.
	maxWait  = 2 * time.Minute
	maxPause = 24 * time.Hour
	// everything is the bucket of a global pause.
	everything = ""
)

// pace holds back the buckets that Discord has said are spent, and no others.
type pace struct {
	global *rate.Limiter

	mu      sync.Mutex
	paused  map[string]time.Time
	sweepAt int
}

func newPace() *pace {
	return &pace{global: rate.NewLimiter(globalRate, globalBurst), paused: map[string]time.Time{}}
}

// Wait returns when a request may go on this route.
func (c *Client) Wait(ctx context.Context, route Route) error {
	for {
		pause := c.pace.left(route)
		if pause <= 0 {
			break
		}
		if pause > maxWait {
			return fmt.Errorf("discord: %s: rate limited for another %s", route.name, pause.Round(time.Second))
		}
		if err := uplink.Sleep(ctx, pause); err != nil {
			return err
		}
	}
	if route.token != "" {
		return ctx.Err()
	}
	return c.pace.global.Wait(ctx)
}

func (p *pace) left(route Route) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	until := p.paused[route.bucket]
	if all := p.paused[everything]; route.token == "" && all.After(until) {
		until = all
	}
	if until.IsZero() {
		return 0
	}
	return time.Until(until)
}

// heed pauses a bucket that an answer says is spent, before Discord has to refuse.
func (p *pace) heed(route Route, header http.Header) {
	if header.Get("X-Ratelimit-Remaining") == "0" {
		p.pause(route.bucket, headerSeconds(header, "X-Ratelimit-Reset-After"))
	}
}

// throttled obeys a 429, whose body is not JSON when it comes from Discord's proxy.
func (p *pace) throttled(route Route, header http.Header, answer []byte) {
	var told struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	byProxy := json.Unmarshal(answer, &told) != nil
	seconds := cmp.Or(told.RetryAfter, headerSeconds(header, "Retry-After"), 1)
	p.pause(route.bucket, seconds)
	if told.Global || byProxy || header.Get("X-Ratelimit-Global") != "" {
		p.pause(everything, seconds)
	}
}

func headerSeconds(header http.Header, name string) float64 {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64)
	return seconds
}

func (p *pace) pause(bucket string, seconds float64) {
	if !(seconds > 0) {
		return
	}
	now := time.Now()
	until := now.Add(time.Duration(min(seconds, maxPause.Seconds()) * float64(time.Second)))
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.paused) >= p.sweepAt {
		maps.DeleteFunc(p.paused, func(_ string, end time.Time) bool { return end.Before(now) })
		p.sweepAt = 2*len(p.paused) + 64
	}
	if until.After(p.paused[bucket]) {
		p.paused[bucket] = until
	}
}
