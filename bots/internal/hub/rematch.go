package hub

import (
	"errors"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// rematch challenges the same opponent under the same terms, with the other
// player to start. If the opponent has asked already, it accepts.
func (r *request) rematch() error {
	// A dry run first, so that a refused press puts no game away.
	err := r.atFinished(func(d *draft, _ game.Seat) error {
		if err := r.atRematch(d.Rematch, func(*draft) error { return nil }); !errors.Is(err, store.ErrMissing) {
			return err
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := r.admit(); err != nil {
		return err
	}
	return r.atFinished(func(d *draft, seat game.Seat) error {
		if err := r.atRematch(d.Rematch, r.begin); !errors.Is(err, store.ErrMissing) {
			return err
		}
		next := r.successor(d, seat)
		d.Rematch, d.unseen = next.Match.ID(), true
		if err := r.commit(d, next); err != nil {
			return err
		}
		r.answerWithBoard()
		return nil
	})
}

func (r *request) atFinished(use func(*draft, game.Seat) error) error {
	return r.atSeat(aim{}, func(d *draft, _ *store.Board, seat game.Seat) error {
		switch m := d.Match; {
		case m.Stage() != match.Ended || !m.Begun():
			return errBadButton
		case m.Player(seat.Other()) == match.Player{}:
			return refuse("refusal.opponent-gone")
		}
		return use(d, seat)
	})
}

// atRematch lends a draft in which the sender has accepted an earlier request for
// a rematch. It gives store.ErrMissing if there is none, or it came to nothing.
func (r *request) atRematch(id match.ID, use func(*draft) error) error {
	return r.hub.visit(id, func(d *draft) error {
		switch m := d.Match; {
		case m.Stage() == match.Ended && !m.Begun():
			return store.ErrMissing
		case m.Stage() != match.Challenged || !m.Invites(r.me):
			return refuse("refusal.rematched")
		}
		if err := d.Match.Accept(r.me, d.now); err != nil {
			return err
		}
		return use(d)
	})
}

// successor makes the next match, in which the sender sits South.
func (r *request) successor(d *draft, seat game.Seat) *draft {
	m := d.Match
	first := game.South
	if m.Starter() == seat {
		first = game.North
	}
	var boards []store.Board
	for i, old := range d.Boards {
		b := store.Board{
			Place: old.Place, Style: old.Style, Language: old.Language, Excused: old.Excused,
			Serves: [2]bool{old.Serves[seat], old.Serves[seat.Other()]},
		}
		if b.Ping[game.North] = b.Serves[game.North]; b.Serves[game.South] {
			b.Style = r.preferences().profile.Style
		}
		if !chatPlace(old.Place).Can.Has(chat.CanAnswer) {
			// No other message can be had there, so the new match takes this one over.
			b.Message, b.Ping, d.Boards[i] = old.Message, [2]bool{}, store.Board{}
		}
		boards = append(boards, b)
	}
	return r.newDraft(match.Terms{
		Start: deal(m.Rules(), first), Challenger: m.Player(seat), Opponent: m.Player(seat.Other()),
		Clock: m.Clock(), Rated: m.Rated(), Lifetime: challengeLifetime,
	}, boards...)
}
