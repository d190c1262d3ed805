package learn

import (
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/record"
	"mancala/game/search"
)

// Explore is a button that opens a study board, or moves on one.
func (c *Commands) Explore(r *request.Request) (request.Response, error) {
	start, ok := button.UnpackPosition(r.Data.Arg(0))
	if !ok {
		return request.Response{}, request.ErrBadButton
	}
	return request.Later("explore", c.explore(trail{start, strings.TrimPrefix(r.Data.Arg(1), turned)}, nil)), nil
}

// explore is the job that answers with the study board at a trail's end. read is how its start was typed, if it was.
func (c *Commands) explore(t trail, read *record.Reading) request.Handler {
	return func(r *request.Request) (none request.Response, err error) {
		g, moves, err := t.play()
		if err != nil {
			return none, err
		}
		if err := r.CheckNotInPlay(g.Position()); err != nil {
			return none, err
		}
		s := studyBoard{position: g.Position(), moves: moves, read: read}
		if strings.HasPrefix(r.Data.Arg(1), turned) {
			s.near = game.North
		}
		var next *button.Data
		if !s.ended() {
			next = new(trailTo(s.position, moves).data(button.Explore, s.near))
			s.values, err = cached(c.values, roundKey(t), func() (coach.Exploration, error) {
				return coach.Explore(c.searching, c.engine, g, search.Owner(r.Me.ID))
			})
			if err != nil {
				return none, err
			}
		}
		return request.Card(func(p view.Renderer) chat.View { return studyView(p, s) }), r.Update(practise(r, next))
	}
}
