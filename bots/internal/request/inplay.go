package request

import (
	"slices"

	"mancala/bots/internal/view"
	"mancala/game"
)

// CheckNotInPlay refuses to study any of some positions that the sender now has in a game against a person.
// It goes by the pits alone, seen from the seat to move, so that changing a store or a rule, or turning the board round, is no way past it.
func (r *Request) CheckNotInPlay(positions ...game.Position) error {
	mine, err := r.server.Matches.Of(r.Me.ID)
	for _, rec := range mine {
		m := rec.Match
		if m.Live() && !m.AgainstCPU() && !m.Shared() && slices.ContainsFunc(positions, func(p game.Position) bool { return samePits(p, m.Position()) }) {
			return Refuse("refusal.in-play")
		}
	}
	return err
}

func samePits(a, b game.Position) bool {
	if a.Rules().Variant() != b.Rules().Variant() || a.Rules().Pits() != b.Rules().Pits() {
		return false
	}
	a = a.WithMover(b.Turn())
	for _, seat := range view.Seats {
		for pit := range game.Pit(a.Rules().Pits()) {
			if a.Seeds(seat, pit) != b.Seeds(seat, pit) {
				return false
			}
		}
	}
	return true
}
