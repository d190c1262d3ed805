package hub

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// move is the typed form of a pit button.
func (r *request) move() error {
	pit, err := game.ParsePit(r.word())
	if err != nil {
		return refuse("input.bad-pit")
	}
	if meant, err := r.sowInPractice(pit); meant {
		return err
	}
	return r.done(r.sowPit(pit), "done.move", words.Text("pit", pit.String()))
}

func (r *request) sow() error {
	pit, err := game.ParsePit(r.data.Arg(0))
	if err != nil {
		return errBadButton
	}
	return r.sowPit(pit)
}

func (r *request) sowPit(pit game.Pit) error {
	var made game.Move
	err := r.act(func(d *draft, b *store.Board, seat game.Seat) (err error) {
		if b.Message == "" && r.data.Verb == button.Sow {
			b.Message = store.MessageID(r.pressed) // it was posted, but its ID has not been saved
		}
		made, err = d.Match.Move(seat, pit, d.now)
		return err
	})
	if err == nil {
		r.hub.moves.Add(1)
		r.moved, r.receipt.Summary = true, func() chat.Line { return notice(r.pen().Sentence(made)) }
	}
	return err
}

// done confirms a change, unless it failed.
func (r *request) done(err error, key words.Key, args ...words.Arg) error {
	if err == nil {
		r.confirm(key, args...)
	}
	return err
}

func (r *request) nextRound() error {
	return r.act(func(d *draft, _ *store.Board, _ game.Seat) error { return d.Match.NextRound(d.now) })
}

func (r *request) undo() error {
	return r.done(r.act(func(d *draft, _ *store.Board, seat game.Seat) error { return d.Match.Undo(seat, d.now) }), "board.undone")
}

func (r *request) stopHere() error {
	return r.act(func(d *draft, _ *store.Board, seat game.Seat) error { return d.Match.OfferStop(seat, d.now) })
}

func (r *request) offerDraw() error {
	result := words.Key("done.draw-offered")
	err := r.act(func(d *draft, _ *store.Board, seat game.Seat) error {
		err := d.Match.OfferDraw(seat, d.now)
		if d.Match.Stage() == match.Ended {
			result = "done.drawn"
		}
		return err
	})
	return r.done(err, result)
}

// agree takes a draw that is on offer, and never makes an offer of its own.
func (r *request) agree() error {
	return r.act(func(d *draft, _ *store.Board, seat game.Seat) error {
		if _, offered := d.Match.Offering(); !offered {
			return match.NoOffer
		}
		return d.Match.OfferDraw(seat, d.now)
	})
}

func (r *request) playOn() error {
	return r.act(func(d *draft, _ *store.Board, _ game.Seat) error { return d.Match.DropOffer() })
}

// askResign asks once more: on the board for its button, and on a card for the command.
func (r *request) askResign() error {
	return r.atSeat(atLiveGame, func(d *draft, b *store.Board, seat game.Seat) error {
		switch m := d.Match; {
		case m.Stage() == match.Ended:
			return match.AlreadyOver
		case m.Stage() == match.Challenged:
			return match.NotStarted
		case r.data.Verb == button.AskResign:
			b.Resigning[seat] = true
			return r.commit(d)
		default:
			r.turning = r.isPress()
			r.card(func(p view.Pen) chat.View { return p.ConfirmResign(m, r.me.ID) })
			return nil
		}
	})
}

func (r *request) resign() error {
	return r.done(r.act(func(d *draft, b *store.Board, seat game.Seat) error {
		if !b.Resigning[seat] && r.data.Arg(0) != button.Card {
			return refuse("refusal.not-resigning")
		}
		return d.Match.Resign(seat, d.now)
	}), "done.resigned")
}

// stay drops the question of resigning. On the board either player may, as it hides their buttons.
func (r *request) stay() error {
	if r.data.Arg(0) == button.Card {
		return r.done(nil, "done.staying")
	}
	return r.act(func(_ *draft, b *store.Board, _ game.Seat) error {
		b.Resigning = [2]bool{}
		return nil
	})
}

func (r *request) unshelve() error {
	takeUp := func(d *draft, _ *store.Board, seat game.Seat) error {
		if d.Match.Player(seat.Other()) == (match.Player{}) {
			return refuse("refusal.opponent-gone")
		}
		return d.Match.Unshelve(d.now)
	}
	// A dry run first, so that a refused press puts no game away.
	if err := r.atSeat(aim{}, takeUp); err != nil {
		return err
	}
	if err := r.makeRoom(r.me.ID); err != nil {
		return err
	}
	return r.act(takeUp)
}
