package telegram

import (
	"context"
	"time"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/jobs"
)

// maxEditAge is how many seconds after it was sent a message's edit still counts as a command.
const maxEditAge = 60 * 60

// router turns updates into the hub's events.
type router struct {
	*adapter
	hub chat.Hub
	// known holds the commands that are taken for ours when a group gives no bot's name.
	known  map[string]bool
	people jobs.Queues[chat.PersonID]
	// upgrades maps a group to its supergroup until the hub has stored the move.
	upgrades  map[int64]int64
	greetings greetings
}

func newRouter(a *adapter, hub chat.Hub, menu chat.Menu) *router {
	r := &router{adapter: a, hub: hub, known: map[string]bool{"start": true}, upgrades: make(map[int64]int64)}
	r.greetings = greetings{map[int64]*heldJoin{}, chat.NewCache[int64, arrival](cacheSize, echoWindow)}
	for _, spec := range menu.Commands {
		r.known[spec.Name] = true
	}
	return r
}

// handle returns when the hub has handled every update. Different people's are
// handled concurrently, so that they share the hub's commits.
func (r *router) handle(updates []update) {
	r.moveGroups()
	for i := range updates {
		r.route(&updates[i])
	}
	for group, join := range r.greetings.held {
		if !time.Now().Before(join.until) {
			delete(r.greetings.held, group)
			r.inOrder(join.From, func() { r.hub.Admit(join.Admission) })
		}
	}
	r.drain()
}

func (r *router) drain() {
	// Shutdown waits for this too. With no deadline it cannot fail.
	_ = r.people.Wait(context.Background())
}

func (r *router) route(update *update) {
	defer jobs.RecoverAndLog(r.log)
	id := chat.EventID(prefixed(update.ID))
	switch m := update.Message; {
	case update.CallbackQuery != nil:
		r.press(id, update.CallbackQuery)
	case update.InlineQuery != nil && update.InlineQuery.From != nil:
		r.query(update.InlineQuery)
	case update.MyChatMember != nil:
		r.membership(id, update.MyChatMember)
	case update.EditedMessage != nil:
		// With no edit date, only something like a reaction has changed.
		if edited := update.EditedMessage; edited.EditDate != 0 && edited.EditDate-edited.Date <= maxEditAge {
			r.command(id, edited)
		}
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
		defer jobs.RecoverAndLog(r.log)
		job()
	})
}

func (r *router) command(id chat.EventID, m *models.Message) {
	command, ok := readCommand(m, r.self(), r.known)
	if !ok || command.Name == "start" && command.Words == "" && r.greetings.absorbStart(m.Chat.ID) {
		return
	}
	command.File = r.attachment(m, command.Name)
	r.inOrder(command.From, func() {
		at := r.roomOf(locationOf(m))
		command.ID, command.Place = id, at.place()
		command.Reply = &reply{adapter: r.adapter, room: at, sender: command.From.ID, command: m.ID}
		r.hub.Command(command)
	})
}

func (r *router) press(id chat.EventID, q *callbackQuery) {
	from := personOf(&q.From, r.self())
	answer := r.pressReply(from.ID, q.ID)
	r.inOrder(from, func() {
		at, message := room{inline: q.InlineMessageID}, inlineMessage
		if q.Message != nil {
			at, message = r.roomOf(*q.Message), messageID(q.Message.ID)
		}
		answer.room = at
		if !at.valid() {
			answer.Receipt(chat.Receipt{})
			return
		}
		r.hub.Press(chat.Press{Origin: origin(id, &q.From, from, answer), Message: message, Data: chat.ButtonData(q.Data)})
	})
}

// membership handles a change to the bot's own status in a chat.
func (r *router) membership(id chat.EventID, change *models.ChatMemberUpdated) {
	at := room{chat: change.Chat.ID}
	for _, kind := range []chat.FileKind{chat.Picture, chat.Animation, chat.Document} {
		r.refusedFiles.Remove(fileInChat{at.chat, kind})
	}
	before, after := accessOf(change.OldChatMember), accessOf(change.NewChatMember)
	if space := at.place().Space; after == absent && space != "" && change.Chat.Type != models.ChatTypeChannel {
		r.drain() // what came before in that chat must not count as a return
		r.hub.SetPresent(false, space)
	}
	if after <= before || !at.valid() || change.Chat.Type == models.ChatTypeChannel {
		return
	}
	from := personOf(&change.From, r.self())
	answer := &reply{adapter: r.adapter, room: at, sender: from.ID}
	admission := chat.Admission{Origin: origin(id, &change.From, from, answer)}
	r.inOrder(from, func() { r.hub.Admit(admission) })
	if before == absent && !at.direct() {
		r.greetings.join(at.chat, admission, r.timing.greeting)
	}
}

func origin(id chat.EventID, user *models.User, from chat.Person, answer *reply) chat.Origin {
	return chat.Origin{ID: id, Place: answer.room.place(), From: from, Language: chat.Language(user.LanguageCode), Reply: answer}
}

func (r *router) self() *models.User { return &r.me.Load().User }

func (r *router) query(q *models.InlineQuery) {
	from := personOf(q.From, r.self())
	r.inOrder(from, func() {
		r.hub.Query(chat.Query{
			From: from, Language: chat.Language(q.From.LanguageCode), Words: q.Query,
			Suggest: func(ctx context.Context, suggestions []chat.Suggestion) error {
				return r.suggest(ctx, q.ID, suggestions)
			},
		})
	})
}

// upgrade moves a group after every event in the old chat, and before any in the new one.
func (r *router) upgrade(from, to int64) {
	r.drain()
	r.greetings.upgrade(to)
	r.upgrades[from] = to
	r.moveGroups()
}

// moveGroups keeps a move that fails, as on a full disk, for the next batch.
// Leaving its update unconfirmed would stop every other chat.
func (r *router) moveGroups() {
	defer jobs.RecoverAndLog(r.log)
	for from, to := range r.upgrades {
		if err := r.hub.MoveRoom(room{chat: from}.place(), room{chat: to}.place()); err != nil {
			r.log.Warn("a group's games have not followed it to its supergroup yet", "error", err)
			continue
		}
		delete(r.upgrades, from)
	}
}
