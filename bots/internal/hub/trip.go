package hub

import (
	"cmp"
	"errors"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// trip is one attempt to bring one board up to date.
type trip struct {
	hub    *Hub
	record *store.Record
	board  int
	// newest gives the record to draw, at the moment that pacing lets a request go.
	newest func() *store.Record
	// reply, if set, is to be answered with the board as a new message.
	reply chat.Reply

	place    chat.Place
	settings store.Settings
}

// errReleased stops a message that its match no longer wants.
var errReleased = errors.New("the message is no longer wanted")

// overtaken reports whether the match has moved on since the trip began.
func (t *trip) overtaken() bool {
	now, err := read(t.hub, func(tx *store.Tx) (*store.Record, error) { return tx.Game(t.record.Match.ID()) })
	return err != nil || now.Match.Revision() != t.record.Match.Revision()
}

func (t *trip) make() delivery {
	h, b := t.hub, t.record.Boards[t.board]
	if b.Place.Room == "" {
		return delivered
	}
	t.place = chatPlace(b.Place)
	if h.platforms[t.place.Platform] == nil {
		return absent
	}
	err := t.readSettings()
	if err == nil {
		err = t.show(chat.MessageID(b.Message))
	}
	if b.Alarm != 0 && (err == nil || errors.Is(err, chat.ErrUnreachable)) {
		err = errors.Join(err, t.ring(b.Alarm))
	}
	if moved, ok := errors.AsType[*chat.MovedError](err); ok {
		err = errors.Join(h.Move(t.place, moved.To), h.relocate(t.record.Match.ID(), t.place, moved.To))
	}
	// The courier gives up on an ending out of its reach, so the board keeps a note for its next press.
	missed := errors.Is(err, chat.ErrUnreachable) && t.record.Match.Stage() == match.Ended
	if missed && !b.Missed || err == nil && b.Missed {
		err = cmp.Or(t.amend(func(_ *draft, b *store.Board) { b.Missed = missed }), err)
	}
	if err == nil || errors.Is(err, errReleased) {
		return delivered
	}
	h.undelivered(err)
	if errors.Is(err, chat.ErrUnreachable) {
		return unreachable
	}
	return failed
}

func (t *trip) readSettings() (err error) {
	if t.place.Space != "" {
		t.settings, err = read(t.hub, func(tx *store.Tx) (store.Settings, error) { return tx.Settings(store.SpaceID(t.place.Space)), nil })
	}
	return err
}

// pen follows the chat's settings, and else the board's own style and language.
func (t *trip) pen(b store.Board, can chat.Abilities) view.Pen {
	return view.Pen{
		Voice: t.hub.words.Voice(chat.Language(t.settings.Language), chat.Language(b.Language)),
		Style: cmp.Or(t.settings.Style, b.Style), Can: can, Paint: t.hub.paint,
	}
}

// draw makes the board from the newest record. Only a new message pings.
func (t *trip) draw(can chat.Abilities, fresh bool) chat.Draw {
	return guarded(func() (chat.View, error) {
		rec := t.newest()
		table := view.Table{Record: rec, Board: rec.Boards[t.board]}
		if table.Board.Place.Room != store.RoomID(t.place.Room) {
			return chat.View{}, errReleased
		}
		if fresh {
			table.Ping = t.willing(rec.Match, table.Board.Ping)
		}
		if rec.Code != "" && rec.Match.Stage() == match.Challenged {
			table.Links = t.hub.startLinks(rec.Code)
		}
		return t.pen(table.Board, can).Match(table)
	})
}

// willing narrows the seats to notify to those whose player, and whose chat, allows it.
func (t *trip) willing(m *match.Match, seats [2]bool) [2]bool {
	if seats == [2]bool{} || t.settings.NoPings {
		return [2]bool{}
	}
	willing, _ := read(t.hub, func(tx *store.Tx) ([2]bool, error) { // with no answer, nobody is pinged
		for seat := range seats {
			seats[seat] = seats[seat] && !tx.Profile(m.Player(game.Seat(seat)).ID).NoPings
		}
		return seats, nil
	})
	return willing
}

// show edits the board's message or, failing that or when asked to, posts a new one.
func (t *trip) show(old chat.MessageID) error {
	h, allowed := t.hub, view.Pen{Can: t.place.Can}
	if old != "" && t.reply == nil {
		err := withoutFilesIfNeedBe(allowed, func(pen view.Pen) error {
			defer h.messages.lock(address{t.place.Room, old})()
			return h.platforms[t.place.Platform].Edit(h.sending, t.place, old, t.draw(pen.Can, false))
		})
		if !errors.Is(err, chat.ErrGone) {
			return err
		}
	}
	post := h.poster(t.place)
	if t.reply != nil {
		post = t.reply.Post
	} else if !t.place.Can.Has(chat.CanPost) {
		return chat.ErrUnreachable
	}
	var posted chat.MessageID
	err := withoutFilesIfNeedBe(allowed, func(pen view.Pen) (err error) {
		posted, err = post(h.sending, t.draw(pen.Can, true))
		return err
	})
	if err != nil {
		return err
	}
	err = t.amend(func(_ *draft, b *store.Board) { b.Message, b.Ping = store.MessageID(posted), [2]bool{} })
	if err == nil && old != "" && old != posted {
		h.retire(t.place, old)
	}
	return err
}

// amend commits what a delivery has found out, unless the board has moved meanwhile.
func (t *trip) amend(edit func(*draft, *store.Board)) error {
	return t.hub.change(t.record.Match.ID(), func(d *draft) error {
		b := &d.Boards[t.board]
		if b.Place.Room != store.RoomID(t.place.Room) {
			return errReleased
		}
		d.unseen = true
		edit(d, b)
		return nil
	})
}

// ring posts a nudge or a warning. A player who cannot be warned is not held to the clock.
func (t *trip) ring(alarm match.Alarm) error {
	h, m := t.hub, t.record.Match
	var turn [2]bool
	turn[m.Position().Turn()] = true
	table := view.Table{Record: t.record, Board: t.record.Boards[t.board], Ping: t.willing(m, turn)}
	var err error
	switch {
	case !t.place.Can.Has(chat.CanPost):
		err = chat.ErrUnreachable
	case alarm == match.Warning || table.Ping == turn:
		_, err = h.poster(t.place)(h.sending, guarded(func() (chat.View, error) {
			if t.overtaken() {
				return chat.View{}, errReleased
			}
			return t.pen(table.Board, t.place.Can).Alarm(table), nil
		}))
	}
	cutOff := errors.Is(err, chat.ErrUnreachable)
	if err != nil && !cutOff {
		return err
	}
	return t.amend(func(d *draft, b *store.Board) {
		if b.Alarm != alarm || d.revision != m.Revision() {
			return
		}
		b.Alarm = 0
		d.Match.Warned(d.now)
		if cutOff && alarm == match.Warning {
			d.Match.StopClock()
			d.unseen = false
		}
	})
}
