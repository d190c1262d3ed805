package telegram

import (
	"context"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/testkit/telegramtest"
)

// These tests show the library's faults that the adapter works around. When one
// fails after an upgrade, its workaround can go.

func TestTheLibraryConfirmsAnUpdateBeforeItIsHandled(t *testing.T) {
	for name, options := range map[string][]bot.Option{
		"by default":                nil,
		"with synchronous handlers": {bot.WithNotAsyncHandlers(), bot.WithUpdatesChannelCap(0)},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			entered := make(chan struct{})
			api, err := bot.New(r.Token(), append(options,
				bot.WithServerURL(r.URL()), bot.WithHTTPClient(time.Minute, r.bot.client),
				bot.WithDefaultHandler(func(ctx context.Context, _ *bot.Bot, _ *models.Update) {
					close(entered)
					<-ctx.Done()
				}))...)
			if err != nil {
				t.Fatal(err)
			}
			var polling sync.WaitGroup
			t.Cleanup(polling.Wait)
			r.say(draft{From: r.ann, Room: r.dm, Text: "/resign"})
			polling.Go(func() { api.Start(t.Context()) })
			await(t, entered)
			eventually(t, "the update is confirmed while its handler runs", func() bool { return r.Unconfirmed() == 0 })
		})
	}
}

func TestTheLibraryMissesInlineMode(t *testing.T) {
	me, err := newRig(t).bot.api.GetMe(t.Context())
	equal(t, "error", err, nil)
	equal(t, "SupportInlineQueries", me.SupportInlineQueries, false)
}

func TestTheLibraryReadsAMigrationOnlyWith64Bits(t *testing.T) {
	r := newRig(t)
	group := r.BasicGroup()
	r.Upgrade(group, telegramtest.Notices{})
	_, err := r.bot.api.SendMessage(t.Context(), &bot.SendMessageParams{ChatID: string(group), Text: "x"})
	equal(t, "IsMigrateError", bot.IsMigrateError(err), strconv.IntSize == 64)
}
