// Package board is Kalah packed for speed: a row to a word, and no stores.
package board

import (
	"sync"

	"mancala/game"
)

// The limits of the packing, which every Kalah option is within.
const (
	MinPits  = 4
	MaxPits  = 7
	MaxSeeds = 112
)

// Kinds counts the ways to choose a number of pits and a capture rule.
const Kinds = (MaxPits - MinPits + 1) * 3

const everyByte = 0x0101010101010101

// Row holds a byte for each pit in sowing order: the lowest is farthest from the store.
type Row uint64

// Seeds counts the seeds in one pit.
func (r Row) Seeds(pit int) int { return int(r >> (uint(pit) * 8 & 63) & 127) }

// Total counts the seeds in the row.
func (r Row) Total() int { return int(r * everyByte >> 56) }

// Occupied has the top bit set in the byte of each pit that holds seeds.
func (r Row) Occupied() uint64 { return (uint64(r) + 0x7f*everyByte) & (0x80 * everyByte) }

// Board is the seeds in play, as the seat to move sees them.
type Board struct{ Own, Other Row }

// Pack drops a position's stores and turns it towards the mover.
func Pack(p game.Position) Board {
	row := func(seat game.Seat) (r Row) {
		for pit := range p.Rules().Pits() {
			r |= Row(p.Seeds(seat, Column(p.Rules(), seat, pit))) << (8 * pit)
		}
		return r
	}
	return Board{row(p.Turn()), row(p.Turn().Other())}
}

// Column names a seat's pit, given by its place in sowing order.
func Column(rules game.Rules, seat game.Seat, pit int) game.Pit {
	if seat == game.North {
		pit = rules.Pits() - 1 - pit
	}
	return game.Pit(pit)
}

// Place undoes Column.
func Place(rules game.Rules, seat game.Seat, pit game.Pit) int {
	return int(Column(rules, seat, int(pit)))
}

// Total counts the seeds in play.
func (b Board) Total() int { return (b.Own + b.Other).Total() }

// Over reports whether a row is empty, which ends the game.
func (b Board) Over() bool { return b.Own == 0 || b.Other == 0 }

// Turned gives the board as the other seat sees it.
func (b Board) Turned() Board { return Board{b.Other, b.Own} }

// Kind is a number of pits and a capture rule: all that play from a given board depends on.
type Kind struct {
	Pits    int
	Capture game.Capture
	// ID is below Kinds, and differs between kinds.
	ID uint64

	sowings [8][128]sowing
	ranks   [2][MaxPits][128]uint64
}

var kinds [Kinds]struct {
	once sync.Once
	kind *Kind
}

// KindOf gives the one Kind for some rules of Kalah.
func KindOf(rules game.Rules) *Kind {
	id := (rules.Pits()-MinPits)*3 + int(rules.Capture())
	slot := &kinds[id]
	slot.once.Do(func() {
		slot.kind = &Kind{Pits: rules.Pits(), Capture: rules.Capture(), ID: uint64(id)}
		slot.kind.fillSowings()
		slot.kind.fillRanks()
	})
	return slot.kind
}
