package board

import "mancala/game"

// Ring holds each pit's seeds in sowing order, from the first pit of the seat to
// move. It leaves out the stores, closed pits and the counts of moves.
type Ring [2 * game.MaxPits]uint8

// Tuzdik stands in a Ring for a pit that pays the other row's seat.
const Tuzdik = 255

// Ring sets ring to the pits of a board.
func (r *Round) Ring(b *Board, ring *Ring) {
	var seeds [32]uint8
	copy(seeds[:], b.cells[:])
	// noCell falls beyond the last cell.
	seeds[b.tuzdik[0]%32], seeds[b.tuzdik[1]%32] = Tuzdik, Tuzdik
	own, other := r.first[b.turn&1], r.first[b.turn&1^1]
	for i := range cell(r.pits) {
		ring[i], ring[cell(r.pits)+i] = seeds[(own+i)%32], seeds[(other+i)%32]
	}
}

// FromRing makes a board with South to move and empty stores.
func (r *Round) FromRing(ring *Ring) Board {
	b := Board{tuzdik: [2]cell{noCell, noCell}}
	for i, seeds := range ring[:2*r.pits] {
		seat := game.Seat(i / r.pits)
		if c := r.first[seat] + cell(i%r.pits); seeds == Tuzdik {
			b.tuzdik[seat.Other()] = c
		} else {
			b.cells.add(c, int(seeds))
		}
	}
	return b
}
