package request

import (
	"cmp"

	"mancala/game"
)

// CheckNotInPlay refuses positions that the sender has chosen, if any is that of their game against a person or, in a rated one, a turn from it.
func (r *Request) CheckNotInPlay(positions ...game.Position) error {
	return r.checkGuard(true, positions)
}

// CheckNotRated is CheckNotInPlay for positions that have come up in play, and minds rated and tournament games alone.
func (r *Request) CheckNotRated(positions ...game.Position) error {
	return r.checkGuard(false, positions)
}

// checkGuard takes at least one position, all of one game.
func (r *Request) checkGuard(casual bool, positions []game.Position) error {
	guard, err := r.server.Matches.Guard(r.Me.ID, positions[0].Rules().Variant(), casual)
	if err != nil || guard.Covers(positions...) {
		return cmp.Or(err, Refuse("refusal.in-play"))
	}
	return nil
}
