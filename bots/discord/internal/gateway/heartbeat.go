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

// heartbeat is one round trip to Discord.
type heartbeat struct {
	acked chan struct{}
	// unhandled is set before acked is closed, to the interactions that were then still being handled.
	unhandled []chan struct{}
}

func newHeartbeat() *heartbeat { return &heartbeat{acked: make(chan struct{})} }

// requestHeartbeat gives a heartbeat that has yet to be sent, and brings it forward.
func (c *conn) requestHeartbeat() *heartbeat {
	next := c.next.Load()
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
	timing := c.shard.gateway.options.Timing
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
		sent := c.next.Swap(newHeartbeat())
		c.awaited.Store(sent)
		var sequence *int64 // null until there has been an event
		if last := c.shard.sequence.Load(); last != 0 {
			sequence = &last
		}
		c.send(opHeartbeat, sequence)
		select {
		case <-sent.acked:
		case <-time.After(timing.Ack):
			return errNoAck
		case <-ctx.Done():
			return nil
		}
	}
}

// handleAck runs on the reader, so that it sees exactly the interactions that came before the answer.
func (c *conn) handleAck() error {
	sent := c.awaited.Swap(nil)
	if sent == nil {
		return nil
	}
	sent.unhandled = c.shard.gateway.unhandled.list()
	close(sent.acked)
	// In an outage, Discord asks a client to stay connected until it gets its session.
	return c.socket.SetReadDeadline(time.Time{})
}
