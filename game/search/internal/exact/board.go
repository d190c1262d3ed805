package exact

import (
	"math/bits"

	"mancala/game"
)

const (
	// MaxPits is the longest row that fits a Row.
	MaxPits = 7
	// EveryPit is the row with one seed in each pit.
	EveryPit = 0x01010101010101
)

// Row holds a byte for each pit, in sowing order from the lowest.
type Row uint64

// Seeds counts the seeds at a place.
func (r Row) Seeds(place uint8) int { return int(uint8(r >> (place * 8 & 63))) }

// Total counts the row's seeds, which must be fewer than 256.
func (r Row) Total() int { return int(r * (EveryPit << 8) >> 56) }

// Occupied gives the places that hold seeds.
func (r Row) Occupied() Places {
	return Places((r&(0x7F*EveryPit) + 0x7F*EveryPit | r) & (0x80 * EveryPit))
}

// Places is a set, with the top bit of a row's byte for each place in it.
type Places uint64

// First gives the earliest place in a set that is not empty.
func (s Places) First() uint8 { return uint8(bits.TrailingZeros64(uint64(s)) >> 3) }

// Rest gives the set without its first place.
func (s Places) Rest() Places { return s & (s - 1) }

// Count avoids bits.OnesCount64, which tests for the instruction at every call.
func (s Places) Count() int { return Row(s >> 7).Total() }

// Board is the seeds in play, as the seat to move sees them.
type Board struct{ Own, Other Row }

// Pack drops a position's stores and turns it towards the mover.
func Pack(p game.Position) (b Board) {
	pits := uint8(p.Rules().Pits())
	for place := range pits {
		// The rows are sown in opposite directions.
		b.Own |= Row(p.Seeds(p.Turn(), Pit(p, place))) << (8 * place)
		b.Other |= Row(p.Seeds(p.Turn().Other(), Pit(p, pits-1-place))) << (8 * place)
	}
	return b
}

// Total counts the seeds in play.
func (b Board) Total() int { return (b.Own + b.Other).Total() }

// Turned gives the board as the other seat sees it.
func (b Board) Turned() Board { return Board{b.Other, b.Own} }
