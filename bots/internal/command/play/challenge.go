package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// atChallenge lends the open challenge whose button was pressed.
func (c *Commands) atChallenge(r *request.Request, use func(*matches.Draft, *store.Board) error) error {
	return r.AtBoard(request.AnyMatch, func(d *matches.Draft, b *store.Board) error {
		if r.Data.Revision != d.Match.Revision() {
			return match.NotOpen
		}
		return use(d, b)
	})
}

// Accept takes a challenge, from a board that serves the invited seat.
func (c *Commands) Accept(r *request.Request) (request.Response, error) {
	return request.Response{}, c.atChallenge(r, func(d *matches.Draft, b *store.Board) error {
		if err := accept(r, d, r.Data.Arg(0)); err != nil {
			return err
		}
		if !b.Serves[game.North] {
			return match.NotInvited
		}
		if b.Message == "" {
			b.Message = r.Pressed // it was posted, but its ID has not been saved
		}
		return begin(r, d)
	})
}

// accept seats the sender, for as many rounds as their button says if the challenger left that open.
func accept(r *request.Request, d *matches.Draft, rounds string) error {
	if rounds != "" {
		rules, err := d.Match.Rules().With("rounds", rounds)
		if err != nil || !d.RoundsOpen || rounds != setup.ShortRounds {
			return request.ErrBadButton
		}
		if err := d.Match.Amend(matches.Deal(rules, d.Match.Starter())); err != nil {
			return err
		}
	}
	return d.Match.Accept(r.Me, d.Now)
}

// begin commits an accepted challenge. Each board is posted afresh where that is possible, so that the
// challenger is told. In a chat with no allowance to spare, the challenge itself becomes the board.
func begin(r *request.Request, d *matches.Draft) error {
	for i := range d.Boards {
		b := &d.Boards[i]
		can, here := b.Place.Can, b.Place.Room == r.Place.Room
		if (can.Has(chat.CanPost) || here && can.Has(chat.CanAnswer)) && (!here || r.HasSendBudget()) {
			b.Challenge, b.Message, b.Ping = b.Message, "", [2]bool{game.South: b.Serves[game.South]}
			if here && r.IsPress() && can.Has(chat.CanThread) && r.Preferences().Settings.Threads {
				b.Thread, b.Ping, d.Home = true, b.Serves, b.Place // a ping is what brings a person into a thread
			}
		}
	}
	return r.Commit(d)
}

// Decline turns a challenge down.
func (c *Commands) Decline(r *request.Request) (request.Response, error) {
	return request.Response{}, c.atChallenge(r, func(d *matches.Draft, _ *store.Board) error {
		if err := d.Match.Decline(r.Me, d.Now); err != nil {
			return err
		}
		return r.Commit(d)
	})
}

// Cancel withdraws a challenge.
func (c *Commands) Cancel(r *request.Request) (request.Response, error) {
	return request.Response{}, c.atChallenge(r, func(d *matches.Draft, _ *store.Board) error {
		if err := d.Match.Withdraw(r.Me.ID, d.Now); err != nil {
			return err
		}
		return r.Commit(d)
	})
}

// Change withdraws an invitation or a wait in a pool, and opens the set-up card on its terms.
func (c *Commands) Change(r *request.Request) (response request.Response, err error) {
	err = c.atChallenge(r, func(d *matches.Draft, _ *store.Board) error {
		s, ok := setup.FromCode(d.Setup)
		if !ok {
			return request.ErrBadButton
		}
		if err := d.Match.Withdraw(r.Me.ID, d.Now); err != nil {
			return err
		}
		response = request.Announce(view.SetupCard(button.Setup, s, view.QuickPage))
		return r.Commit(d)
	})
	return response, err
}
