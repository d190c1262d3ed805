package discord

import (
	"context"
	"errors"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
)

// startSync returns once the call has had its heartbeat answered, and knows which events to wait for.
func (r *rig) startSync(ctx context.Context) <-chan error {
	r.t.Helper()
	before := r.calls(discordtest.LookUp)
	result := make(chan error, 1)
	go func() { result <- r.bot.Sync(ctx) }()
	r.until("its REST call arrives", func() bool { return r.calls(discordtest.LookUp) > before })
	return result
}

// syncBlocks checks that only its context ends a call.
func (r *rig) syncBlocks() {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 50*time.Millisecond)
	defer cancel()
	equal(r.t, errors.Is(r.bot.Sync(ctx), context.DeadlineExceeded), true)
}

// withSlowHub runs a hub that returns from a press only when the test receives it.
func withSlowHub(t *testing.T, shards int) *rig {
	t.Helper()
	r := newRig(t, discordtest.Options{}, func(waits *timing) { waits.gateway.Ack = time.Hour })
	r.hub.presses = make(chan chat.Press)
	r.RequireShards(shards)
	r.launch()
	r.ready()
	r.until("every shard has sent its first heartbeat", func() bool { return r.Stats().Heartbeats >= shards })
	return r
}

func TestSyncWaitsForWhatDiscordHeldAndForTheHub(t *testing.T) {
	r := withSlowHub(t, 3)
	for range 3 {
		release := r.Stall()
		r.Press(r.ann, r.Group(), "1", "held")
		r.syncBlocks()
		release()
		r.syncBlocks()
		receive(t, r.hub.presses)
		check(t, r.bot.Sync(t.Context()))
	}
}

func TestSyncDoesNotWaitForLaterEvents(t *testing.T) {
	r := withSlowHub(t, 1)
	r.Press(r.ann, r.group, "1", "earlier")
	result := r.startSync(t.Context())
	r.Press(r.ann, r.group, "1", "later")
	equal(t, receive(t, r.hub.presses).Data, "earlier")
	check(t, receive(t, result))
	equal(t, receive(t, r.hub.presses).Data, "later")
}

func TestSyncIsNotHeldUpByAnInteractionThatFailed(t *testing.T) {
	r := running(t)
	r.Dispatch("INTERACTION_CREATE", `{}`)
	r.Press(r.ann, r.group, "1", "panic")
	check(t, r.bot.Sync(t.Context()))
}

func TestSyncFailsWithoutAConnection(t *testing.T) {
	r := withSlowHub(t, 1)
	r.Silence()
	result := make(chan error)
	go func() { result <- r.bot.Sync(t.Context()) }()
	r.syncBlocks()
	r.InjectConnFaults(discordtest.ConnFault{NoUpgrade: true})
	r.Disconnect(0)
	mentionsText(t, receive(t, result), "not connected")
	mentionsText(t, r.bot.Sync(t.Context()), "not connected")
}

func TestSilenceFailsSyncAndHealth(t *testing.T) {
	r := running(t, func(waits *timing) { waits.gateway.Ack, waits.gateway.Handshake = 200*time.Millisecond, time.Hour })
	r.InjectConnFaults(discordtest.ConnFault{NoUpgrade: true})
	r.Silence()
	mentionsText(t, r.bot.Sync(t.Context()), "not connected")
	r.until("health fails", func() bool { return r.bot.Health() != nil })
	mentionsText(t, r.bot.Health(), "did not answer a heartbeat")
}

// The stand-in fails the test at 120 payloads in a minute.
func TestSyncKeepsToTheGatewaysRateLimit(t *testing.T) {
	r := running(t, func(waits *timing) { waits.gateway.ExtraHeartbeat = time.Hour })
	for range 40 {
		check(t, r.bot.Sync(t.Context()))
	}
	for range 100 {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		_ = r.bot.Sync(ctx)
		cancel()
	}
	equal(t, r.Stats().Heartbeats <= 55, true)
}

func TestAnAnsweredHeartbeatIsNoProofInAnOutage(t *testing.T) {
	r := running(t)
	end := r.Outage()
	mentionsText(t, r.bot.Sync(t.Context()), "503")
	mentionsText(t, r.bot.Health(), "API is down")
	end()
	r.ready()
	check(t, r.bot.Sync(t.Context()))

	// A proxy that serves few routes is no outage.
	r.Inject(discordtest.Fault{Call: discordtest.LookUp, Status: 404, Times: -1})
	check(t, r.bot.Sync(t.Context()))
}
