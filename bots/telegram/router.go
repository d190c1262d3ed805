package telegram

import (
	"context"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/lane"
)

// router turns updates into the hub's events.
type router struct {
	adapter *adapter
	hub     chat.Hub
	// known holds the commands that are taken for ours when a group gives no bot's name.
	known  map[string]bool
	people lane.Set[chat.PersonID]
	// upgrades maps a group to its supergroup until the hub has stored the move.
	upgrades map[int64]int64
}

func newRouter(a *adapter, hub chat.Hub, menu chat.Menu) *router {
	r := &router{adapter: a, hub: hub, known: map[string]bool{"start": true}, upgrades: make(map[int64]int64)}
	for _, spec := range menu.Commands {
		r.known[spec.Name] = true
	}
	return r
}

// handle returns when the hub is through with every update. Different people's
// go side by side, so that they share the hub's commits.
func (r *router) handle(updates []update) {
	r.moveGroups()
	for i := range updates {
		r.route(&updates[i])
	}
	r.drain()
}

func (r *router) drain() {
	// Not even shutdown cuts this short, and so it cannot fail.
	_ = r.people.Wait(context.Background())
}

func (r *router) route(update *update) {
	defer lane.Survive(r.adapter.log)
	id := chat.EventID(prefixed(update.ID))
	switch m := update.Message; {
	case update.CallbackQuery != nil:
		r.press(id, update.CallbackQuery)
	case update.InlineQuery != nil && update.InlineQuery.From != nil:
		r.query(update.InlineQuery)
	case m == nil:
	case m.MigrateToChatID != 0:
		r.upgrade(m.Chat.ID, m.MigrateToChatID)
	case m.MigrateFromChatID != 0:
		r.upgrade(m.MigrateFromChatID, m.Chat.ID)
	default:
		r.command(id, m)
	}
}

func (r *router) inOrder(from chat.Person, job func()) {
	r.people.Go(from.ID, func() {
		defer lane.Survive(r.adapter.log)
		job()
	})
}

func (r *router) command(id chat.EventID, m *models.Message) {
	command, ok := readCommand(m, r.adapter.me.Load(), r.known)
	if !ok {
		return
	}
	command.ID = id
	command.Reply = &reply{
		adapter: r.adapter, room: roomOf(m), sender: command.From.ID, command: m.ID,
		anonymousAdmin: m.SenderChat != nil && m.SenderChat.ID == m.Chat.ID,
	}
	r.inOrder(command.From, func() { r.hub.Command(command) })
}

func (r *router) press(id chat.EventID, q *callbackQuery) {
	at, message := room{inline: q.InlineMessageID}, inlineMessage
	if m := q.Message; m != nil {
		at, message = roomIn(m.Chat.ID, m.Thread, m.InTopic), messageID(m.ID)
	}
	from := personOf(&q.From, r.adapter.me.Load())
	answer := r.adapter.pressReply(at, from.ID, q.ID)
	if !at.valid() {
		answer.Receipt(chat.Receipt{})
		return
	}
	r.inOrder(from, func() {
		r.hub.Press(chat.Press{
			Origin:  chat.Origin{ID: id, Place: at.place(), From: from, Language: chat.Language(q.From.LanguageCode), Reply: answer},
			Message: message,
			Data:    chat.ButtonData(q.Data),
		})
	})
}

func (r *router) query(q *models.InlineQuery) {
	from := personOf(q.From, r.adapter.me.Load())
	r.inOrder(from, func() {
		r.hub.Query(chat.Query{
			From: from, Language: chat.Language(q.From.LanguageCode), Words: q.Query,
			Suggest: func(ctx context.Context, suggestions []chat.Suggestion) error {
				return r.adapter.suggest(ctx, q.ID, suggestions)
			},
		})
	})
}

// upgrade comes after everybody's events in the old chat, and before any in the new one.
func (r *router) upgrade(from, to int64) {
	r.drain()
	r.upgrades[from] = to
	r.moveGroups()
}

// moveGroups keeps a move that fails, as on a full disk, for the next batch.
// Leaving its update unconfirmed would stop every other chat.
func (r *router) moveGroups() {
	defer lane.Survive(r.adapter.log)
	for from, to := range r.upgrades {
		if err := r.hub.Move(room{chat: from}.place(), room{chat: to}.place()); err != nil {
			r.adapter.log.Warn("a group's games have not followed it to its supergroup yet", "error", err)
			continue
		}
		delete(r.upgrades, from)
	}
}
