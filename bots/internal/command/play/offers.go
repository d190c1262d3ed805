package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// StopHere offers, or agrees, to end the game between rounds.
func (c *Commands) StopHere(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error { return d.Match.OfferStop(seat, d.Now) })
}

// OfferDraw offers a draw, or agrees to the one on offer.
func (c *Commands) OfferDraw(r *request.Request) (request.Response, error) {
	done := words.Key("done.draw-offered")
	_, err := c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		err := d.Match.OfferDraw(seat, d.Now)
		if d.Match.Phase() == match.Ended {
			done = ended(d, "done.drawn")
		}
		return err
	})
	return request.Confirm(r, done), err
}

// Agree takes a draw that is on offer, and never makes an offer of its own.
func (c *Commands) Agree(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		if _, offered := d.Match.Offering(); !offered {
			return match.NoOffer
		}
		return d.Match.OfferDraw(seat, d.Now)
	})
}

// PlayOn declines an offer.
func (c *Commands) PlayOn(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, _ game.Seat) error { return d.Match.DropOffer() })
}

// AskResign asks once more: on the board for its button, and on a card for the command.
func (c *Commands) AskResign(r *request.Request) (response request.Response, err error) {
	err = r.AtSeat(request.LiveMatch, func(d *matches.Draft, b *store.Board, seat game.Seat) error {
		card := func(p view.Renderer) chat.View { return confirmResignView(p, d.Match, r.Me.ID) }
		switch {
		case d.Match.Phase() == match.Ended:
			return match.AlreadyOver
		case d.Match.Phase() == match.Challenged:
			return match.NotStarted
		case r.Data.Verb == button.AskResign:
			b.Resigning[seat] = true
			return r.Commit(d)
		case r.IsPress():
			response = request.Replace(card)
		default:
			response = request.Whisper(card)
		}
		return nil
	})
	return response, err
}

// Resign gives up a game, once that has been asked.
func (c *Commands) Resign(r *request.Request) (response request.Response, err error) {
	_, err = c.act(r, func(d *matches.Draft, b *store.Board, seat game.Seat) error {
		if !b.Resigning[seat] && r.Data.Arg(0) != button.Card {
			return request.Refuse("refusal.not-resigning")
		}
		response = request.Confirm(r, ended(d, "done.resigned"))
		return d.Match.Resign(seat, d.Now)
	})
	return response, err
}

// Claim takes the win in a rated game whose opponent has stopped moving.
func (c *Commands) Claim(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error { return matches.Claim(d, seat) })
}

// ended gives the words for an ending, unless it comes too early to be a result.
func ended(d *matches.Draft, done words.Key) words.Key {
	if !d.Match.BothMoved() && d.Tournament == 0 {
		return "outcome.unstarted"
	}
	return done
}

// Stay drops the question of resigning. On the board either player may.
func (c *Commands) Stay(r *request.Request) (request.Response, error) {
	if r.Data.Arg(0) == button.Card {
		return request.Confirm(r, "done.staying"), nil
	}
	return c.act(r, func(_ *matches.Draft, b *store.Board, _ game.Seat) error {
		b.Resigning = [2]bool{}
		return nil
	})
}
