package telegram

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
)

// echoHub answers each press and edits its message to the button's data.
type echoHub struct {
	chat.Hub
	platform chat.Platform
	edits    sync.WaitGroup
}

func (h *echoHub) Press(p chat.Press) {
	p.Reply.Receipt(chat.Receipt{Edits: true})
	h.edits.Go(func() {
		// A failed edit shows as a benchmark that never ends.
		_ = h.platform.Edit(context.Background(), p.Place, p.Message, chat.Fixed(saying(string(p.Data))))
	})
}

// BenchmarkPress compares the adapter with the bare library, from press to edit, in 200 chats at once.
func BenchmarkPress(b *testing.B) {
	b.Run("adapter", func(b *testing.B) {
		benchmarkPresses(b, func(ctx context.Context, a *adapter) {
			hub := &echoHub{platform: a}
			equal(b, "Run", a.Run(ctx, hub, testMenu), nil)
			hub.edits.Wait()
		})
	})
	b.Run("library", func(b *testing.B) {
		benchmarkPresses(b, func(ctx context.Context, a *adapter) {
			api, err := bot.New(a.token, bot.WithServerURL(a.apiURL), bot.WithHTTPClient(time.Minute, a.client), bot.WithDefaultHandler(func(ctx context.Context, api *bot.Bot, u *models.Update) {
				q := u.CallbackQuery
				_, _ = api.AnswerCallbackQuery(ctx, &bot.AnswerCallbackQueryParams{CallbackQueryID: q.ID})
				_, _ = api.EditMessageText(ctx, &bot.EditMessageTextParams{
					ChatID: q.Message.Message.Chat.ID, MessageID: q.Message.Message.ID, Text: q.Data, ReplyMarkup: keyboard(saying("").Buttons),
				})
			}))
			equal(b, "error", err, nil)
			api.Start(ctx)
		})
	})
}

func benchmarkPresses(b *testing.B, serve func(context.Context, *adapter)) {
	server := telegramtest.New(b, telegramtest.Options{Load: true})
	made, err := New(chat.Account{Token: server.Token(), APIURL: server.URL(), Unpaced: true}, slog.New(slog.DiscardHandler))
	if err != nil {
		b.Fatal(err)
	}
	a := made.(*adapter)
	defer a.Flush(b.Context())
	players := map[standin.Room]standin.Person{}
	for i := range 200 {
		group := server.Group()
		players[group] = server.Person(fmt.Sprint("p", i), "Player")
		_, err := a.Post(b.Context(), at(group), chat.Fixed(saying("board")))
		equal(b, "error", err, nil)
	}
	ctx, finish := context.WithCancel(b.Context())
	defer finish()
	var pressed, edited atomic.Int64
	press := func(room standin.Room) {
		if n := pressed.Add(1); n <= int64(b.N) {
			server.Press(players[room], room, "1", fmt.Sprint(n))
		}
	}
	server.Watch(func(room standin.Room, _ standin.Message) {
		if edited.Add(1) == int64(b.N) {
			finish()
		}
		press(room)
	})
	b.ResetTimer()
	for room := range players {
		press(room)
	}
	serve(ctx, a)
}
