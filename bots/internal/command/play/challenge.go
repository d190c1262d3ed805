package play

import (
	"cmp"
	"errors"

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

// atChallenge makes and commits a change to the open challenge whose button was pressed.
func (c *Commands) atChallenge(r *request.Request, edit func(*matches.Draft, *store.Board) error) error {
	err := r.AtBoard(request.AnyMatch, func(d *matches.Draft, b *store.Board) error {
		if r.Data.Revision != d.Match.Revision() {
			return cmp.Or[error](startedFor(r, d.Match), match.NotOpen)
		}
		if err := edit(d, b); err != nil {
			return err
		}
		return r.Commit(d)
	})
	if errors.Is(err, store.ErrMissing) {
		return match.NotOpen
	}
	return err
}

// startedFor refuses a second tap on Accept in words that do not make a player think that the first has failed.
func startedFor(r *request.Request, m *match.Match) error {
	if _, seated := m.SeatOf(r.Me.ID); seated && m.Begun() && m.Live() {
		return request.RefuseWith("refusal.started", view.BoardButton(m))
	}
	return nil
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
		b.Message = cmp.Or(b.Message, r.Pressed) // it may have been posted, and its ID not yet saved
		repostBoards(r, d)
		return nil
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

// repostBoards has each board of an accepted challenge posted afresh where that is possible, so that the
// challenger is told. In a chat with no allowance to spare, the challenge itself becomes the board.
func repostBoards(r *request.Request, d *matches.Draft) {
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
}

// Decline turns a challenge down.
func (c *Commands) Decline(r *request.Request) (request.Response, error) {
	return request.Response{}, c.atChallenge(r, func(d *matches.Draft, _ *store.Board) error { return d.Match.Decline(r.Me, d.Now) })
}

// Cancel withdraws a challenge.
func (c *Commands) Cancel(r *request.Request) (request.Response, error) {
	return request.Response{}, c.atChallenge(r, func(d *matches.Draft, _ *store.Board) error { return d.Match.Withdraw(r.Me.ID, d.Now) })
}

// Change withdraws an invitation or a wait in a pool, and puts the set-up card in its place, on the same terms.
func (c *Commands) Change(r *request.Request) (response request.Response, err error) {
	err = c.atChallenge(r, func(d *matches.Draft, b *store.Board) error {
		s, ok := setup.FromCode(d.Setup)
		if !ok {
			return request.ErrBadButton
		}
		// The card is a new message, since each one starts only one game.
		response, *b = request.Announce(view.SetupCard(button.Setup, s, view.QuickPage)).Removing(), store.Board{}
		return d.Match.Withdraw(r.Me.ID, d.Now)
	})
	return response, err
}
