package board

import "mancala/game"

// Seed is the worth of one seed in an estimate.
const Seed = 64

// style is how one game is sown and judged.
type style struct {
	// sow plays a cell that holds seeds, and reports whether that is legal.
	sow func(r *Round, b *Board, from cell) bool
	// promise estimates how much more of the seeds in play the seat to move will get than the other.
	promise func(r *Round, b *Board) int

	outright, skipsOrigin, dropsFirstBack bool
}

func styleOf(v game.Variant) style {
	return [...]style{
		game.AliGuli:   {sow: sowAliGuli, promise: aliGuliPromise},
		game.Kalah:     {sow: sowKalah, promise: kalahPromise},
		game.Avalanche: {sow: sowAvalanche, promise: avalanchePromise},
		game.Oware:     {sow: sowOware, promise: owarePromise, outright: true, skipsOrigin: true},
		game.Toguz:     {sow: sowToguz, promise: toguzPromise, outright: true, dropsFirstBack: true},
	}[v]
}

// Estimate guesses the margin of the seat to move in an unfinished round, in units of Seed.
func (r *Round) Estimate(b *Board) int {
	most := Seed * r.InPlay(b)
	return Seed*r.Lead(b, b.turn) + max(-most, min(most, r.style.promise(r, b)))
}
