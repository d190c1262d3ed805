package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/go-telegram/bot"

	"mancala/bots/internal/netretry"
)

const (
	// batchLimit is the most updates that Telegram sends at once.
	batchLimit = 100
	// confirmTimeout bounds the last call to Telegram at shutdown.
	confirmTimeout = time.Second
	// emptyPollGap keeps the loop from spinning on a server that holds no poll open.
	emptyPollGap = 20 * time.Millisecond
)

// poller asks for the next batch, which confirms the last, only once the hub has
// handled it. After a crash Telegram therefore delivers that batch again. The
// library's own loop confirms a batch as soon as its handlers have started.
type poller struct {
	adapter *adapter
	// client is separate from the adapter's, so that polls never queue behind edits.
	client httpClient
	router *router
	delays backoff.ExponentialBackOff
	// offset follows the last update that was handled.
	offset int64
	// asked is the offset of the latest request.
	asked int64
}

// poll handles batches until a call fails or ctx ends.
func (p *poller) poll(ctx context.Context) error {
	interrupted := false
	for ctx.Err() == nil {
		pollCtx, interrupt := context.WithCancel(ctx)
		pending := p.adapter.syncs.beginPoll(interrupt)
		// After a failure, a long poll on a quiet bot would be slow to show that it is over.
		long := pending == nil && p.adapter.Health() == nil
		updates, err := p.getUpdates(pollCtx, long)
		cutShort := pollCtx.Err() != nil
		interrupt()
		switch {
		case err == nil:
			interrupted = interrupted && !long
			p.handle(ctx, updates, pending)
		case cutShort:
			interrupted = true
		case interrupted && errors.Is(err, bot.ErrorConflict):
			// The interrupted poll may have reached Telegram late, and ended this one.
			interrupted = false
		default:
			return err
		}
	}
	return ctx.Err()
}

func (p *poller) handle(ctx context.Context, updates []update, pending *barrier) {
	p.adapter.health.recovered()
	p.delays.Reset()
	received := len(updates)
	if received > 0 && p.asked < p.offset && updates[0].ID == p.asked {
		updates = updates[1:] // Handled already: see getUpdates.
	}
	p.router.handle(updates)
	if pending != nil && p.caughtUp(ctx, pending, received) {
		p.adapter.syncs.finish()
	}
	if len(updates) == 0 {
		_ = netretry.Sleep(ctx, emptyPollGap) // The caller checks ctx.
		return
	}
	p.offset = updates[len(updates)-1].ID + 1
	if ctx.Err() != nil {
		p.confirm()
	}
}

// caughtUp reports whether a batch was the last that a barrier waits for.
func (p *poller) caughtUp(ctx context.Context, b *barrier, received int) bool {
	// Telegram may have more after a full batch, and after a batch of one, which is
	// all that a quickly repeated offset gets.
	if received != 1 && received < batchLimit {
		return true
	}
	// Under constant load it may always have more, so ask once how much it holds.
	if b.remaining == 0 {
		ctx, cancel := context.WithTimeout(ctx, p.adapter.timing.grace)
		defer cancel()
		info, err := p.adapter.api.GetWebhookInfo(ctx)
		// The count includes this batch, which is not confirmed yet.
		if err != nil || info.PendingUpdateCount < received {
			return false
		}
		b.remaining = info.PendingUpdateCount
	}
	b.remaining -= received
	return b.remaining <= 0
}

// confirm replaces the next poll when shutdown came in mid-batch. Failure is
// harmless: the batch comes again, and the hub acts on nothing twice.
func (p *poller) confirm() {
	ctx, cancel := context.WithTimeout(context.Background(), confirmTimeout)
	defer cancel()
	_, _ = p.getUpdates(ctx, false)
}

func (p *poller) getUpdates(ctx context.Context, long bool) ([]update, error) {
	offset, timeout := p.offset, time.Duration(0)
	if long {
		if timeout = p.adapter.timing.poll; len(p.router.greetings.held) > 0 {
			timeout = p.adapter.timing.greeting
		}
	} else if offset == p.asked {
		// Telegram holds a poll that repeats an offset for 3 s. One lower asks for
		// the same updates, and at most one that is handled already.
		offset--
	}
	p.asked = offset
	ctx, cancel := context.WithTimeout(ctx, timeout+p.adapter.timing.grace)
	defer cancel()
	batch, err := callDirectly[[]json.RawMessage](ctx, p.adapter, p.client, "getUpdates", url.Values{
		"offset":          {strconv.FormatInt(offset, 10)},
		"timeout":         {strconv.Itoa(int(timeout.Seconds()))},
		"allowed_updates": {allowedUpdates},
	})
	updates, skipped := decodeUpdates(batch)
	if skipped > 0 && len(updates) == 0 {
		// No offset can pass these, so polling again at once would spin.
		return nil, errNotTheAPI
	} else if skipped > 0 {
		p.adapter.log.Warn("skipped Telegram updates that could not be read", "count", skipped)
	}
	return updates, err
}
