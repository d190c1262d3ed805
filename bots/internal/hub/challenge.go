package hub

import (
	"errors"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// atChallenge is atBoard for a button on an open challenge.
func (r *request) atChallenge(use func(*draft, *store.Board) error) error {
	return r.atBoard(aim{}, func(d *draft, b *store.Board) error {
		if r.data.Revision != d.revision {
			return match.NotOpen
		}
		return use(d, b)
	})
}

func (r *request) accept() error {
	// A dry run first, so that a refused press puts no game away.
	if err := r.atChallenge(func(d *draft, b *store.Board) error { return r.seat(d, b) }); err != nil {
		return err
	}
	if err := r.makeRoom(r.me.ID); err != nil {
		return err
	}
	return r.atChallenge(func(d *draft, b *store.Board) error {
		if err := r.seat(d, b); err != nil {
			return err
		}
		return r.begin(d)
	})
}

// seat accepts a challenge from a board that serves the invited seat.
func (r *request) seat(d *draft, b *store.Board) error {
	if err := d.Match.Accept(r.me, d.now); err != nil {
		return err
	}
	if !b.Serves[game.North] {
		return match.NotInvited
	}
	return nil
}

// begin commits an accepted challenge. Each board is posted afresh where that is
// possible, so that the challenger is told, and its challenge is closed.
func (r *request) begin(d *draft) error {
	old := slices.Clone(d.Boards)
	for i := range d.Boards {
		b := &d.Boards[i]
		can := chatPlace(b.Place).Can
		if can.Has(chat.CanPost) || b.Place.Room == r.room() && can.Has(chat.CanAnswer) {
			b.Message, b.Ping = "", [2]bool{game.South: b.Serves[game.South]}
		}
	}
	if err := r.commit(d); err != nil {
		return err
	}
	r.answerWithBoard()
	for i, b := range old {
		if b.Message == "" && b.Place.Room == r.room() && r.data.Match == d.Match.ID() {
			b.Message = store.MessageID(r.pressed) // it was posted, but its ID has not been saved
		}
		if b.Message != "" && d.Boards[i].Message == "" {
			r.closeChallenge(d.Record, i, b)
		}
	}
	return nil
}

func (r *request) closeChallenge(rec *store.Record, board int, b store.Board) {
	h, place := r.hub, chatPlace(b.Place)
	if h.platforms[place.Platform] == nil {
		return
	}
	r.receipt.Edits = r.receipt.Edits || b.Place.Room == r.room() && b.Message == store.MessageID(r.pressed)
	r.answers = append(r.answers, func() {
		t := &trip{hub: h, record: rec, board: board, place: place}
		err := t.readSettings()
		if err == nil {
			defer h.messages.lock(address{place.Room, chat.MessageID(b.Message)})()
			err = h.platforms[place.Platform].Edit(h.sending, place, chat.MessageID(b.Message), chat.Fixed(t.pen(b, place.Can).Accepted(rec.Match)))
		}
		if !errors.Is(err, chat.ErrGone) {
			h.undelivered(err)
		}
	})
}

func (r *request) decline() error {
	return r.atChallenge(func(d *draft, _ *store.Board) error {
		if err := d.Match.Decline(r.me, d.now); err != nil {
			return err
		}
		return r.commit(d)
	})
}

func (r *request) cancel() error {
	return r.atChallenge(func(d *draft, _ *store.Board) error {
		if err := d.Match.Withdraw(r.me.ID, d.now); err != nil {
			return err
		}
		return r.commit(d)
	})
}
