package hub

import (
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

func (r *request) hint() error {
	var g *game.Game
	err := r.atSeat(atLiveGame, func(d *draft, _ *store.Board, seat game.Seat) error {
		if !d.Match.AgainstCPU() {
			return match.CPUOnly
		}
		g = d.Match.Game()
		return d.Match.Awaits(seat)
	})
	if err != nil {
		return err
	}
	return r.toil("hint", func() error {
		hint, err := await(r, func() (coach.Hint, error) {
			return coach.Advise(r.hub.searching, r.hub.engine, g, search.Owner(r.me.ID))
		})
		if err == nil {
			r.tell(r.pen().Hint(hint))
		}
		return err
	})
}
