package aliguli

import (
	"math/bits"

	"mancala/game"
)

const (
	rowPits  = 7
	ringPits = 2 * rowPits
	// quietLimit is how many sowings in a row may reap nothing.
	quietLimit = 20

	lowBits     = 0x01010101010101
	highNibbles = 0xF0 * lowBits
)

// row holds a byte for each pit, in sowing order from the lowest.
type row uint64

func (r row) pit(i uint8) int { return int(uint8(r >> (i * 8 & 63))) }

// seeds relies on a game having fewer than 256 seeds.
func (r row) seeds() int { return int(uint8(r * lowBits >> 48)) }

func (r row) filled() pitSet {
	return pitSet((r&(0x7F*lowBits) + 0x7F*lowBits | r) & (0x80 * lowBits))
}

// pitSet has the top bit of a row's byte for each pit in it.
type pitSet uint64

func (s pitSet) first() uint8 { return uint8(bits.TrailingZeros64(uint64(s)) >> 3) }

func (s pitSet) rest() pitSet { return s & (s - 1) }

// count avoids bits.OnesCount64, which tests for the instruction at every call.
func (s pitSet) count() int { return row(s >> 7).seeds() }

// setting is what stays the same throughout a round.
type setting struct {
	// closed has a bit for each closed pit, in sowing order from the mover's first.
	closed        uint16
	saadas        uint8
	emptySideEnds bool
}

// turned gives the setting as the other seat sees it.
func (s setting) turned() setting {
	s.closed = s.closed>>rowPits | s.closed&(1<<rowPits-1)<<rowPits
	return s
}

// board is a position as its mover sees it, without the stores.
type board struct {
	own, far row
	// sown counts the sowings made this turn, and quiet those in a row that reaped nothing.
	sown, quiet uint8
}

func (b board) seeds() int { return (b.own + b.far).seeds() }

// view gives a position as its mover sees it.
func view(p game.Position) (board, setting) {
	b := board{sown: uint8(p.Saadas()), quiet: uint8(p.Quiet())}
	set := setting{saadas: uint8(p.Rules().Saadas()), emptySideEnds: p.Rules().EmptySideEnds()}
	mover, other := p.Turn(), p.Turn().Other()
	for i := range uint8(rowPits) {
		b.own |= row(p.Seeds(mover, pitOf(mover, i))) << (8 * i)
		b.far |= row(p.Seeds(other, pitOf(other, i))) << (8 * i)
		if p.Closed(mover, pitOf(mover, i)) {
			set.closed |= 1 << i
		}
		if p.Closed(other, pitOf(other, i)) {
			set.closed |= 1 << (rowPits + i)
		}
	}
	return b, set
}

// pitOf gives the column of a seat's pit, counted in sowing order.
func pitOf(seat game.Seat, i uint8) game.Pit {
	if seat == game.North {
		return game.Pit(rowPits - 1 - i)
	}
	return game.Pit(i)
}

// orderOf is the inverse of pitOf.
func orderOf(seat game.Seat, pit game.Pit) uint8 { return uint8(pitOf(seat, uint8(pit))) }
