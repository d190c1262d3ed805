package play

import (
	"cmp"
	"errors"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Rematch challenges the same opponent under the same terms, with the other
// player to start. If the opponent has asked already, it accepts.
func (c *Commands) Rematch(r *request.Request) (request.Response, error) {
	return request.Response{}, r.AtSeat(request.AnyMatch, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		switch m := d.Match; {
		case m.Phase() != match.Ended || !m.Begun() || d.Tournament != 0:
			return request.ErrBadButton
		case m.Player(seat.Other()) == match.Player{}:
			return request.Refuse("refusal.opponent-gone")
		}
		if level := r.Data.Arg(0); level != "" && (!d.Match.AgainstCPU() || !slices.Contains(setup.Levels(), level)) {
			return request.ErrBadButton
		}
		if err := r.Preferences().CheckRoom(r.Place); err != nil {
			return err
		}
		err := c.acceptRematch(r, d.Rematch)
		if errors.Is(err, store.ErrMissing) {
			next := c.successor(r, d, seat)
			if next.Series.Unfinished() && next.Match.Phase() == match.Challenged {
				if err := next.Match.Accept(next.Match.Player(game.North), next.Now); err != nil { // both agreed to the whole series
					return err
				}
			}
			d.Rematch, d.Hidden = next.Match.ID(), true
			err = r.Commit(d, next)
		}
		return err
	})
}

// acceptRematch fails with store.ErrMissing if no rematch was asked for, or it came to nothing.
func (c *Commands) acceptRematch(r *request.Request, id match.ID) error {
	return c.matches.With(id, func(d *matches.Draft) error {
		switch m := d.Match; {
		case m.Phase() == match.Ended && !m.Begun():
			return store.ErrMissing
		case m.Phase() != match.Challenged || !m.Invites(r.Me):
			return request.Refuse("refusal.rematched")
		}
		if err := d.Match.Accept(r.Me, d.Now); err != nil {
			return err
		}
		repostBoards(r, d)
		return r.Commit(d)
	})
}

// successor makes the next match, in which the sender sits South unless a series goes on. Its button may name another level for the CPU.
func (c *Commands) successor(r *request.Request, d *matches.Draft, seat game.Seat) *matches.Draft {
	m := d.Match
	presser, running := seat, d.Series.After(m)
	if m.Shared() || running.Unfinished() {
		seat = game.South
	}
	opponent, first := m.Player(seat.Other()), game.South
	opponent.CPU = cmp.Or(r.Data.Arg(0), opponent.CPU)
	// A game of a series that had no result is played again.
	if again := running.Unfinished() && !m.Outcome().Counts(); m.Starter() == seat != again {
		first = game.North
	}
	var boards []store.Board
	pressed, _ := r.BoardOf(d.SavedMatch)
	// Asked for in a group of both that someone had left, the next match is played there again.
	regroup := d.Boards[pressed].Left != [2]bool{} && d.Boards[pressed].Had(game.South) && d.Boards[pressed].Had(game.North)
	for i, old := range d.Boards {
		if regroup {
			old.Serves = [2]bool{i == pressed, i == pressed}
		}
		if old.Serves == [2]bool{} {
			continue
		}
		b := store.Board{
			Place: old.Place, Style: old.Style, Language: old.Language,
			Serves: [2]bool{old.Serves[seat], old.Serves[seat.Other()]},
		}
		waiting := game.North
		if presser != seat {
			waiting = game.South
		}
		if b.Ping[waiting] = b.Serves[waiting] && !m.Shared(); b.Serves[game.South] && presser == seat {
			b.Style = r.Preferences().Profile.Style
		}
		if !old.Place.Can.Has(chat.CanAnswer) {
			// No other message can be had there, so the new match takes this one over.
			b.Message, b.Ping, d.Boards[i] = old.Message, [2]bool{}, store.Board{}
		}
		boards = append(boards, b)
	}
	next := c.matches.Create(match.Terms{
		Start: nextStart(d.SavedMatch, seat, first), Challenger: m.Player(seat), Opponent: opponent,
		Clock: m.Clock(), Rated: m.Rated() || m.Capped(), Lifetime: challengeLifetime,
	}, boards...)
	if next.Home = d.Home; running.Games > 0 && !running.Unfinished() || opponent != m.Player(seat.Other()) {
		running = store.Series{Games: running.Games}
	}
	next.Series, next.FromPosition, next.Assisted = running, d.FromPosition, d.FromPosition
	next.Series.Wins, next.Series.Seeds = [2]int{running.Wins[seat], running.Wins[seat.Other()]}, [2]int{running.Seeds[seat], running.Seeds[seat.Other()]}
	return next
}
