package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// act makes and commits a player's change to their game.
func (c *Commands) act(r *request.Request, edit request.SeatFunc) (request.Response, error) {
	return request.Response{}, r.AtSeat(request.LiveMatch, func(d *matches.Draft, b *store.Board, seat game.Seat) error {
		if err := edit(d, b, seat); err != nil {
			return err
		}
		return r.Commit(d)
	})
}

// Move is the typed form of a pit's button.
func (c *Commands) Move(r *request.Request) (request.Response, error) {
	pit, err := setup.ParsePit(r.Word())
	if err != nil {
		return request.Response{}, request.Refuse("input.bad-pit")
	}
	return c.sow(r, pit)
}

// Sow is a pit's button.
func (c *Commands) Sow(r *request.Request) (request.Response, error) {
	pit, err := game.ParsePit(r.Data.Arg(0))
	if err != nil {
		return request.Response{}, request.ErrBadButton
	}
	return c.sow(r, pit)
}

func (c *Commands) sow(r *request.Request, pit game.Pit) (response request.Response, err error) {
	var made game.Move
	_, err = c.act(r, func(d *matches.Draft, b *store.Board, seat game.Seat) (err error) {
		response = afterMove(r, d, "done.move", words.Text("pit", pit.String()))
		if b.Message == "" && r.Data.Verb == button.Sow {
			b.Message = r.Pressed // it was posted, but its ID has not been saved
		}
		made, err = d.Match.Move(seat, pit, d.Now)
		return err
	})
	response.Move = func() chat.Line {
		p := r.Renderer()
		return board.Styled(p, board.Sentence(p, made))[0]
	}
	return response, err
}

// afterMove answers a move typed in a direct chat with the new board, which costs nobody else a scroll.
func afterMove(r *request.Request, d *matches.Draft, done words.Key, args ...words.Arg) request.Response {
	if r.Place.Direct && !r.IsPress() {
		return request.Repost(d.Match.ID())
	}
	if !r.IsPress() && !r.Command.Awaited && !r.HasSendBudget() {
		return request.Response{} // the board says it, and must not wait behind this
	}
	return request.Confirm(r, done, args...)
}

// NextRound ends the pause between rounds.
func (c *Commands) NextRound(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, _ game.Seat) error { return d.Match.NextRound(d.Now) })
}

// Undo takes back a move against the CPU.
func (c *Commands) Undo(r *request.Request) (response request.Response, err error) {
	_, err = c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		response, d.Assisted = afterMove(r, d, "board.undone"), true
		return d.Match.Undo(seat, d.Now)
	})
	return response, err
}

// Unshelve takes up a game that was put away.
func (c *Commands) Unshelve(r *request.Request) (request.Response, error) {
	return c.act(r, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		if d.Tournament != 0 {
			return request.ErrBadButton
		}
		if d.Match.Player(seat.Other()) == (match.Player{}) {
			return request.Refuse("refusal.opponent-gone")
		}
		return d.Match.Unshelve(d.Now)
	})
}
