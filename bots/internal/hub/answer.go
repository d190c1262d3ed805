package hub

import (
	"context"
	"errors"
	"sync"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/store"
)

// page writes an answer. It may be called again with a pen that can do less.
type page func(view.Pen) chat.View

// sender is one of the ways to send a new message.
type sender func(context.Context, chat.Draw) (chat.MessageID, error)

// whisper lines up an answer for the sender alone, where the place allows that.
func (r *request) whisper(write page) { r.answer(r.Reply.Whisper, r.pen(), write) }

// announce lines up an answer that the whole room sees.
func (r *request) announce(write page) { r.answer(r.Reply.Post, r.pen(), write) }

// card lines up a private answer, or turns the pressed card into it.
func (r *request) card(write page) {
	if r.turning {
		r.replace(write)
	} else {
		r.whisper(write)
	}
}

func (r *request) answer(send sender, pen view.Pen, write page) {
	if r.Place.Can.Has(chat.CanAnswer) {
		r.answers = append(r.answers, func() { r.send(send, pen, write) })
	}
}

// send delivers a new message now, and gives its ID, or "" if it did not arrive.
func (r *request) send(send sender, pen view.Pen, write page) chat.MessageID {
	h := r.hub
	var id chat.MessageID
	attempt := func(pen view.Pen) (err error) {
		id, err = send(h.sending, guarded(func() (chat.View, error) { return write(pen), nil }))
		return err
	}
	err := withoutFilesIfNeedBe(pen, attempt)
	if moved, ok := errors.AsType[*chat.MovedError](err); ok {
		h.report(h.Move(r.Place, moved.To), "moving a room")
		send = h.poster(moved.To)
		err = withoutFilesIfNeedBe(pen, attempt)
	}
	h.undelivered(err)
	return id
}

func (h *Hub) poster(place chat.Place) sender {
	return func(ctx context.Context, draw chat.Draw) (chat.MessageID, error) {
		return h.platforms[place.Platform].Post(ctx, place, draw)
	}
}

func withoutFilesIfNeedBe(pen view.Pen, attempt func(view.Pen) error) error {
	err := attempt(pen)
	if errors.Is(err, chat.ErrNoFiles) {
		pen.Can &^= chat.CanAttach
		err = attempt(pen)
	}
	return err
}

// guarded keeps a panic in drawing out of the adapter that calls it.
func guarded(draw chat.Draw) chat.Draw {
	return func() (v chat.View, err error) {
		err = guard(func() error {
			v, err = draw()
			return err
		})
		return v, err
	}
}

// undelivered logs a message that did not arrive, if there is an error.
func (h *Hub) undelivered(err error) {
	switch {
	case err == nil, h.sending.Err() != nil, errors.Is(err, errNotACard):
	case errors.Is(err, chat.ErrUnreachable):
		h.log.Debug("a place is out of reach", "error", err)
	default:
		h.failedDeliveries.Add(1)
		h.log.Warn("a message was not delivered", "error", err)
	}
}

// errNotACard stops a card from being written over a board.
var errNotACard = errors.New("the message shows a match")

// cards holds, for each card that is being edited, the newest page not yet sent.
type cards struct {
	mu   sync.Mutex
	next map[address]*cardEdit
}

type cardEdit struct {
	request *request
	pen     view.Pen
	write   page
	// sent means that nothing newer has come since this was drawn.
	sent bool
}

// replace lines up an edit of the pressed card.
func (r *request) replace(write page) {
	r.receipt.Edits = true
	pen := r.pen()
	r.answers = append(r.answers, func() { r.rewrite(r.pressed, pen, write) })
}

// rewrite edits a card without waiting. A slow chat skips to the newest page.
func (r *request) rewrite(message chat.MessageID, pen view.Pen, write page) {
	c, at := &r.hub.cards, address{r.Place.Room, message}
	c.mu.Lock()
	defer c.mu.Unlock()
	_, running := c.next[at]
	put(&c.next, at, &cardEdit{request: r, pen: pen, write: write})
	if !running {
		r.hub.spawn(func() {
			for edit := c.take(at, true); edit != nil; edit = c.take(at, true) {
				r.hub.report(guard(func() error { r.hub.editCard(at, edit); return nil }), "editing a card")
			}
		})
	}
}

// take gives the newest page if it has not been taken. Otherwise it gives nil, and ends the editing if last is set.
func (c *cards) take(at address, last bool) *cardEdit {
	c.mu.Lock()
	defer c.mu.Unlock()
	if edit := c.next[at]; !edit.sent {
		edit.sent = true
		return edit
	}
	if last {
		delete(c.next, at)
	}
	return nil
}

func (h *Hub) editCard(at address, edit *cardEdit) {
	defer h.messages.lock(at)()
	place := edit.request.Place
	platform := h.platforms[place.Platform]
	err := withoutFilesIfNeedBe(edit.pen, func(allowed view.Pen) error {
		return platform.Edit(h.sending, place, at.message, guarded(func() (chat.View, error) {
			if newer := h.cards.take(at, false); newer != nil {
				edit = newer
			}
			if h.showsMatch(at) {
				return chat.View{}, errNotACard
			}
			pen := edit.pen
			pen.Can = allowed.Can
			return edit.write(pen), nil
		}))
	})
	if errors.Is(err, chat.ErrGone) && place.Can.Has(chat.CanAnswer) && !h.showsMatch(at) {
		if edit.request.send(edit.request.Reply.Whisper, edit.pen, edit.write) != "" {
			h.retire(place, at.message)
		}
		return
	}
	h.undelivered(err)
}

// showsMatch reports whether a message is a board, or may be one.
func (h *Hub) showsMatch(at address) bool {
	_, err := read(h, func(tx *store.Tx) (*store.Record, error) {
		return tx.GameAt(store.RoomID(at.room), store.MessageID(at.message))
	})
	return !errors.Is(err, store.ErrMissing)
}

// retire takes away a message that another has replaced. One that stays does no harm.
func (h *Hub) retire(place chat.Place, message chat.MessageID) {
	if err := h.platforms[place.Platform].Retire(h.sending, place, message); err != nil {
		h.log.Debug("an old message could not be removed", "error", err)
	}
}
