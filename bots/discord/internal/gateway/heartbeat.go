package gateway

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"
)

const (
	// maxHeartbeatInterval is shorter than Discord asks for, so that silence is noticed sooner.
	maxHeartbeatInterval = 15 * time.Second
	// extraHeartbeatBurst, with one more each second and the regular ones, stays within Discord's 120 payloads a minute.
	extraHeartbeatBurst = 50
)

var errNoAck = errors.New("timeout: Discord did not answer a heartbeat")

// heartbeat is closed when Discord answers it.
type heartbeat chan struct{}

// Sync returns nil once every shard has had an answer to a heartbeat sent after the
// call. The listener has then been given every interaction that Discord sent before.
func (g *Gateway) Sync(ctx context.Context) error {
	conns, err := g.conns()
	heartbeats := make([]heartbeat, len(conns))
	for i, c := range conns {
		heartbeats[i] = c.requestHeartbeat()
	}
	for i, acked := range heartbeats {
		select {
		case <-acked:
		case <-conns[i].closed:
			return errNotConnected
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return err
}

// requestHeartbeat gives a heartbeat that has yet to be sent, and brings it forward.
func (c *conn) requestHeartbeat() heartbeat {
	next := *c.next.Load()
	select {
	case c.wanted <- struct{}{}:
	default:
	}
	return next
}

// sendHeartbeats runs until the context ends or a heartbeat goes unanswered.
// Answers name no heartbeat, so only one is in flight at a time.
func (c *conn) sendHeartbeats(ctx context.Context) error {
	select {
	case <-c.greeted:
	case <-ctx.Done():
		return nil
	}
	timing := c.shard.gateway.timing
	due := time.After(rand.N(min(c.interval, timing.FirstHeartbeat)))
	extra := rate.NewLimiter(rate.Every(timing.ExtraHeartbeat), extraHeartbeatBurst)
	for {
		select {
		case <-due:
		case <-c.wanted:
			if err := extra.Wait(ctx); err != nil {
				return err
			}
		case <-ctx.Done():
			return nil
		}
		due = time.After(c.interval)
		sent := c.next.Swap(new(make(heartbeat)))
		c.awaited.Store(sent)
		var sequence *int64 // null until there has been an event
		if last := c.shard.sequence.Load(); last != 0 {
			sequence = &last
		}
		c.send(opHeartbeat, sequence)
		select {
		case <-*sent:
		case <-time.After(timing.Ack):
			return errNoAck
		case <-ctx.Done():
			return nil
		}
	}
}

func (c *conn) handleAck() error {
	sent := c.awaited.Swap(nil)
	if sent == nil {
		return nil
	}
	close(*sent)
	// In an outage, Discord asks a client to stay connected until it gets its session.
	return c.socket.SetReadDeadline(time.Time{})
}
