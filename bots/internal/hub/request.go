package hub

import (
	"errors"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/store"
)

// request is one command or press on its way through the hub. A handler changes
// what it must and lines up its answers; finish sends them.
type request struct {
	chat.Origin
	hub *Hub
	now time.Time
	me  match.Player

	// command is what was typed, or what a button stands for.
	command chat.Command
	// pressed is the message whose button carried data. It is empty for a typed command.
	pressed chat.MessageID
	data    button.Data
	// turning makes a card answer replace the pressed one.
	turning bool

	reader *reader
	// once is the event that must act only once, until a commit has noted it.
	once store.EventID
	// moved exempts the request from its sender's allowance: turns pace moves already.
	moved    bool
	receipt  chat.Receipt
	settled  bool
	tickets  []*ticket
	answers  []func()
	deferred func() error
}

func (h *Hub) newRequest(o chat.Origin) *request {
	me := match.Player{ID: match.PlayerID(o.From.ID), Name: o.From.Name, Handle: o.From.Handle}
	return &request{Origin: o, hub: h, now: h.now(), me: me}
}

// Command answers a typed command.
func (h *Hub) Command(c chat.Command) {
	h.commands.Add(1)
	r := h.newRequest(c.Origin)
	r.command = c
	r.serve(func() error {
		if fresh, err := r.actOnce(store.EventID(c.ID)); !fresh {
			return err
		}
		if len(c.Words) > maxWords {
			return refuse("refusal.too-long", words.Count(maxWords))
		}
		return r.run(c.Name, c.Words)
	})
	// Even a refused command is noted, lest it be delivered again when it would count.
	if r.once != "" {
		if err := r.update(nil); err != nil && !errors.Is(err, store.ErrNotSaved) {
			h.report(err, "noting a command")
		}
	}
	r.conclude()
}

// Press answers a tap on a button.
func (h *Hub) Press(p chat.Press) {
	h.presses.Add(1)
	r := h.newRequest(p.Origin)
	r.pressed = p.Message
	r.serve(func() error {
		data, ok := button.Decode(p.Data)
		handle := buttonHandlers[data.Verb]
		switch r.data = data; {
		case !ok || handle == nil:
			return errBadButton
		case r.From.Kind != chat.Human:
			return refuse("refusal.masked")
		case data.Owner != "" && data.Verb != button.Inline && data.Owner != button.TagOf(r.From.ID):
			return refuse("refusal.not-your-card")
		}
		return handle(r)
	})
	r.conclude()
}

// serve runs a handler within the sender's allowance.
func (r *request) serve(handle func() error) {
	allowance := r.hub.requests
	if spent, news := allowance.spent(r.From.ID, r.now); spent {
		// Where an answer would spend the chat's own allowance, it is given once.
		if news || r.command.Awaited || r.isPress() {
			r.fail(refuse("refusal.slow-down"))
		}
		return
	}
	r.fail(guard(handle))
	if !r.moved {
		allowance.spend(r.From.ID, r.now)
	}
}

// actOnce reports whether an event is new. If so, the request's next commit notes it.
func (r *request) actOnce(event store.EventID) (fresh bool, err error) {
	if event == "" {
		return true, nil
	}
	fresh, err = read(r.hub, func(tx *store.Tx) (bool, error) { return !tx.Seen(event, r.now), nil })
	if fresh {
		r.once = event
	}
	return fresh, err
}

// update commits writes, which may be nil, together with the note of the request's event.
func (r *request) update(write func(*store.Tx) error) error {
	err := r.hub.store.Update(func(tx *store.Tx) error {
		if r.once != "" {
			if err := tx.MarkSeen(r.once, r.now); err != nil {
				return err
			}
		}
		if write == nil {
			return nil
		}
		return write(tx)
	})
	if err == nil {
		r.once, r.reader = "", nil
	}
	return err
}

func (r *request) isPress() bool { return r.pressed != "" }

func (r *request) room() store.RoomID { return store.RoomID(r.Place.Room) }

// desk names the sender in this room.
func (r *request) desk() queue { return queue{person: r.From.ID, room: r.Place.Room} }

// word gives a command's one argument, typed bare or as name=value.
func (r *request) word() string {
	if _, value, named := strings.Cut(r.command.Words, "="); named {
		return strings.TrimSpace(value)
	}
	return strings.TrimSpace(r.command.Words)
}
