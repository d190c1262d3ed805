package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/go-telegram/bot"

	"mancala/bots/internal/chat"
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
	*adapter
	// client is separate from the adapter's, so that polls never queue behind edits.
	client httpClient
	router *router
	delays backoff.ExponentialBackOff
	// offset follows the last update that was handled, and asked is that of the latest request.
	offset, asked int64
	// syncing takes the result of the call to Sync that is being served, if any.
	syncing chan<- error
	// backlog counts the updates that this call still waits for, once Telegram has been asked.
	backlog int
}

func (a *adapter) Run(ctx context.Context, hub chat.Hub, menu chat.Menu) error {
	defer a.client.CloseIdleConnections()
	var registering sync.WaitGroup
	defer registering.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	p := &poller{adapter: a, client: newHTTPClient(), router: newRouter(a, hub, menu), delays: a.backOff(), offset: 1}
	defer p.client.CloseIdleConnections()
	connected := sync.OnceFunc(func() {
		a.setHealth(nil)
		a.log.Info("connected to Telegram", "bot", "https://t.me/"+a.name(), "inline_mode", a.Bot().Inline)
		registering.Go(func() { a.register(ctx, menu) })
	})
	for {
		err := a.identify(ctx)
		if err == nil {
			connected()
			err = p.poll(ctx)
		}
		cause := errNotPolling
		if ctx.Err() == nil {
			cause = a.diagnose(err)
		}
		a.setHealth(cause)
		p.finishSync(cause)
		delay := a.timing.conflict
		switch {
		case errors.Is(cause, errNotPolling):
			return nil
		case errors.Is(cause, errToken):
			return cause
		case errors.Is(cause, errOutage):
			delay = max(p.delays.NextBackOff(), retryAfter(err))
		}
		_ = chat.Sleep(ctx, delay) // If the context ends, the next call fails.
	}
}

// poll handles batches until a call fails or ctx ends.
func (p *poller) poll(ctx context.Context) error {
	interrupted := false
	for ctx.Err() == nil {
		forSync := p.syncing != nil
		// After a failure, a long poll on a quiet bot would be slow to show that it is over.
		long := !forSync && p.Health() == nil
		pollCtx, stop := p.untilSync(ctx)
		updates, err := p.getUpdates(pollCtx, long)
		cutShort := pollCtx.Err() != nil
		stop()
		switch {
		case err == nil:
			interrupted = interrupted && !long
			p.handle(ctx, updates, forSync)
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

// untilSync gives a context that ends when a call to Sync is taken up, since only a poll that begins after it counts.
func (p *poller) untilSync(ctx context.Context) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	if p.syncing == nil {
		watching.Go(func() {
			select {
			case p.syncing = <-p.syncs:
				cancel()
			case <-ctx.Done():
			}
		})
	}
	return ctx, func() {
		cancel()
		watching.Wait()
	}
}

func (p *poller) finishSync(err error) {
	if p.syncing != nil {
		p.syncing <- err
	}
	p.syncing, p.backlog = nil, 0
}

func (p *poller) handle(ctx context.Context, updates []update, forSync bool) {
	p.setHealth(nil)
	p.delays.Reset()
	received := len(updates)
	if received > 0 && p.asked < p.offset && updates[0].ID == p.asked {
		updates = updates[1:] // Handled already: see getUpdates.
	}
	p.router.handle(updates)
	if forSync && p.caughtUp(ctx, received) {
		p.setHealth(nil) // The call may have timed out meanwhile.
		p.finishSync(nil)
	}
	if len(updates) == 0 {
		_ = chat.Sleep(ctx, emptyPollGap) // The caller checks ctx.
		return
	}
	p.offset = updates[len(updates)-1].ID + 1
	if ctx.Err() != nil {
		p.confirm()
	}
}

// caughtUp reports whether a batch was the last that Sync waits for.
func (p *poller) caughtUp(ctx context.Context, received int) bool {
	// Telegram may have more after a full batch, and after a batch of one, which is
	// all that a quickly repeated offset gets.
	if received != 1 && received < batchLimit {
		return true
	}
	// Under constant load it may always have more, so ask once how much it holds.
	if p.backlog == 0 {
		ctx, cancel := context.WithTimeout(ctx, p.timing.grace)
		defer cancel()
		info, err := p.api.GetWebhookInfo(ctx)
		// The count includes this batch, which is not confirmed yet.
		if err != nil || info.PendingUpdateCount < received {
			return false
		}
		p.backlog = info.PendingUpdateCount
	}
	p.backlog -= received
	return p.backlog <= 0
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
		if timeout = p.timing.poll; len(p.router.greetings.held) > 0 {
			timeout = p.timing.greeting
		}
	} else if offset == p.asked {
		// Telegram holds a poll that repeats an offset for 3 s. One lower asks for
		// the same updates, and at most one that is handled already.
		offset--
	}
	p.asked = offset
	ctx, cancel := context.WithTimeout(ctx, timeout+p.timing.grace)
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
		p.log.Warn("skipped Telegram updates that could not be read", "count", skipped)
	}
	return updates, err
}
