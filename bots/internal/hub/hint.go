package hub

import (
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// quickAnswer is how long a press waits for a result that its receipt could carry.
const quickAnswer = 1500 * time.Millisecond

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

// await gives the result of slow work, and settles the press if it is not quick.
func await[T any](r *request, work func() (T, error)) (result T, err error) {
	done := make(chan struct{})
	r.hub.spawn(func() {
		defer close(done)
		err = guard(func() (err error) {
			result, err = work()
			return err
		})
	})
	select {
	case <-done:
	case <-time.After(quickAnswer):
		if r.Place.Can.Has(chat.CanAnswer) { // elsewhere only the receipt can carry the result
			r.settle()
		}
		<-done
	}
	return result, err
}
