package play

import (
	"errors"
	"fmt"
	"slices"

	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// findOpponent starts a game with whoever waits for the same one, on any platform, or else waits for the next to ask.
func (c *Commands) findOpponent(r *request.Request, s setup.Setup, mine *matches.Draft) (none request.Response, err error) {
	if s.HasFrom() || s.Starter() != setup.Random {
		return none, request.Refuse("refusal.pool-terms")
	}
	mine.Pool = store.Pool(fmt.Sprintf("%s %s %t %d", s.Rules, s.Clock(), s.Rated(), s.Games()))
	defer c.pools.Lock(mine.Pool)()
	waiting, err := request.Read(r, func(tx *store.Tx) []*store.SavedMatch { return slices.Collect(tx.WaitingIn(mine.Pool)) })
	if err != nil {
		return none, err
	}
	for _, rec := range waiting {
		err := c.matches.With(rec.Match.ID(), func(d *matches.Draft) error {
			if d.Match.Open() && d.Match.Player(game.South).ID == r.Me.ID {
				return request.RefuseWith("refusal.waiting", view.BoardButton(d.Match))
			}
			return c.acceptAcross(r, d, "", mine.Boards[0].Message)
		})
		if !errors.Is(err, match.NotOpen) { // it may have been cancelled meanwhile
			return request.Repost(rec.Match.ID()), err
		}
	}
	return none, r.Commit(mine)
}
