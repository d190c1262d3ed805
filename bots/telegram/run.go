package telegram

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/uplink"
)

// pollTimeout is how long Telegram may hold a poll open.
const pollTimeout = 30 * time.Second

func (a *adapter) Run(ctx context.Context, hub chat.Hub, menu chat.Menu) error {
	defer a.link.CloseIdleConnections()
	var registering sync.WaitGroup
	defer registering.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	p, err := a.newPoller(hub, menu)
	if err != nil {
		return err
	}
	defer p.link.CloseIdleConnections()
	connected := sync.OnceFunc(func() {
		a.health.mend()
		a.log.Info("connected to Telegram", "bot", "https://t.me/"+a.name(), "inline_mode", a.me.Load().SupportInlineQueries)
		registering.Go(func() { a.register(ctx, menu) })
	})
	for {
		err := a.identify(ctx)
		if err == nil {
			connected()
			err = p.poll(ctx)
		}
		if ctx.Err() != nil {
			break
		}
		trouble := a.diagnose(err)
		if errors.Is(trouble, errToken) {
			a.health.set(trouble)
			return trouble
		}
		a.health.fail(trouble)
		delay := a.timing.rival
		if errors.Is(trouble, errOutage) {
			delay = max(p.delays.NextBackOff(), retryAfter(err))
		}
		if uplink.Sleep(ctx, delay) != nil {
			break
		}
	}
	a.health.set(errNotPolling)
	return nil
}

func (a *adapter) newPoller(hub chat.Hub, menu chat.Menu) (*poller, error) {
	// Polls have a link of their own, so that they never queue behind edits.
	p := &poller{adapter: a, link: newLink(), router: newRouter(a, hub, menu), delays: a.backOff()}
	var err error
	p.api, err = a.newClient(p,
		bot.WithAllowedUpdates(bot.AllowedUpdates{
			models.AllowedUpdateMessage, models.AllowedUpdateCallbackQuery, models.AllowedUpdateInlineQuery,
		}),
		// The library sees an update only once it has been handled.
		bot.WithDefaultHandler(func(context.Context, *bot.Bot, *models.Update) {}),
		bot.WithNotAsyncHandlers(),
		// Left alone, it would retry every error for ever, even a bad token.
		bot.WithErrorsHandler(func(err error) { p.stop(err) }),
	)
	return p, err
}
