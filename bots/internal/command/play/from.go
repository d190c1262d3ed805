package play

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/search"
	"mancala/store"
)

// tryLevel is strong enough to punish a mistake. The end of the game offers the others.
const tryLevel = search.Hard

// TryFrom starts a game against the CPU from a button's position, with the sender to move.
func (c *Commands) TryFrom(r *request.Request) (none request.Response, err error) {
	from, ok := button.UnpackPosition(r.Data.Arg(0))
	if !ok {
		return none, request.ErrBadButton
	}
	return c.startOnce(r, setup.Setup{Rules: from.Rules(), Level: tryLevel, From: from.WithMover(game.South)})
}

// nextStart gives the start of the match that follows one, whose seat becomes South. From a given position, a series
// changes sides with the first move, and in a rematch each keeps their side. A series plays each random deal from both sides.
func nextStart(rec *store.SavedMatch, seat, first game.Seat) game.Position {
	start, series := rec.Match.Game().Start(), rec.Series.After(rec.Match)
	switch {
	case series.Unfinished() && series.Played%2 == 1:
		return start.WithMover(first)
	case !rec.FromPosition:
		return matches.Deal(start.Rules(), first)
	case rec.Series.Games > 0:
		return start.WithMover(first)
	case seat == game.North:
		return start.Flipped()
	}
	return start
}
