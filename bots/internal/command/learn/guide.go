package learn

import (
	"math"
	"slices"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// Rules shows how a game is played.
func (c *Commands) Rules(r *request.Request) (request.Response, error) {
	v, err := r.Variant()
	page, _ := r.Data.Index(2, math.MaxInt16)
	return request.Card(func(p view.Renderer) chat.View {
		return rulesView(p, v, page)
	}), err
}

// GameList turns a card to the list of every game.
func (*Commands) GameList(r *request.Request) (request.Response, error) {
	command := r.Data.Arg(0)
	if !slices.Contains([]string{"learn", "rules", "tips", "top"}, command) {
		return request.Response{}, request.ErrBadButton
	}
	return request.Replace(func(p view.Renderer) chat.View {
		p.Owner = r.Data.Owner // a leaderboard stays anyone's to turn
		return chat.View{Lines: p.Lines("explain.game"), Buttons: view.GameList(p, command)}
	}), nil
}

// Tips shows a game's first tip.
func (c *Commands) Tips(r *request.Request) (request.Response, error) {
	v, err := r.Variant()
	return request.Card(func(p view.Renderer) chat.View { return tipView(p, v, 0) }), err
}

// Tip turns to another tip.
func (*Commands) Tip(r *request.Request) (request.Response, error) {
	v, err := game.ParseVariant(r.Data.Arg(0))
	i, ok := r.Data.Index(1, len(coach.Tips(v)))
	if err != nil || !ok {
		return request.Response{}, request.ErrBadButton
	}
	return request.Card(func(p view.Renderer) chat.View { return tipView(p, v, i) }), nil
}

// Hint gives a good move against the CPU.
func (c *Commands) Hint(r *request.Request) (request.Response, error) {
	var g *game.Game
	err := r.AtSeat(request.LiveMatch, func(d *matches.Draft, _ *store.Board, seat game.Seat) error {
		if !d.Match.AgainstCPU() {
			return match.CPUOnly
		}
		if err := d.Match.Awaits(seat); err != nil {
			return err
		}
		g = d.Match.Game()
		if err := r.CheckNotRated(g.Position()); err != nil || d.Assisted {
			return err
		}
		d.Assisted, d.Hidden = true, true
		return r.Commit(d)
	})
	return request.Later("hint", func(r *request.Request) (request.Response, error) {
		hint, err := coach.Advise(c.searching, c.engine, g, search.Owner(r.Me.ID))
		return request.Tell(hintLine(r.Renderer(), hint)), err
	}), err
}
