// Package board plays one round of any game quickly and without allocating, for
// the timed search. Package game is the authority: a test holds this one to it.
package board

import (
	"encoding/binary"
	"math/bits"

	"mancala/game"
)

// cell is a place on the ring: South's pits, South's store, North's pits, North's store.
type cell = uint8

// noCell stands for a tuzdik not yet made.
const noCell cell = 255

// cells holds a byte for each cell. It is changed a word at a time, so that a whole
// sowing is three additions. No game has 256 seeds, so no byte carries into the next.
type cells [24]uint8

// words is a mask for cells, or a change to them.
type words [3]uint64

func (w *words) add(i cell, seeds int) { w[i/8] += uint64(seeds) << (i % 8 * 8) }

func (c *cells) word(i cell) uint64 { return binary.LittleEndian.Uint64(c[i*8:]) }

func (c *cells) addWord(i cell, change uint64) {
	binary.LittleEndian.PutUint64(c[i*8:], binary.LittleEndian.Uint64(c[i*8:])+change)
}

func (c *cells) at(i cell) int { return int(c[i]) }

func (c *cells) add(i cell, seeds int) { c.addWord(i/8, uint64(seeds)<<(i%8*8)) }

// move empties one cell into another.
func (c *cells) move(from, to cell) {
	seeds := int(c[from])
	c.add(from, -seeds)
	c.add(to, seeds)
}

// sum counts the seeds in the cells where mask is 255.
func (c *cells) sum(mask *words) int {
	return int((c.word(0)&mask[0] + c.word(1)&mask[1] + c.word(2)&mask[2]) * 0x0101010101010101 >> 56)
}

// Board is a position within a round. Only the Round that made it can read it.
type Board struct {
	cells cells
	// tuzdik holds the cell that pays each seat.
	tuzdik        [2]cell
	turn          game.Seat
	saadas, quiet uint8
	over          bool
}

// Turn gives the seat to move.
func (b *Board) Turn() game.Seat { return b.turn }

// Over reports whether the round has ended. The stores then hold its score.
func (b *Board) Over() bool { return b.over }

func (b *Board) passTurn() { b.turn, b.saadas = b.turn^1, 0 }

// Board converts an unfinished position of this round.
func (r *Round) Board(p game.Position) Board {
	b := Board{tuzdik: [2]cell{noCell, noCell}, turn: p.Turn(), saadas: uint8(p.Saadas()), quiet: uint8(p.Quiet())}
	for _, seat := range seats {
		b.cells.add(r.store[seat], p.Score(seat))
		for pit := range game.Pit(r.pits) {
			c := r.cellOf(seat, pit)
			b.cells.add(c, p.Seeds(seat, pit))
			if p.Tuzdik(seat, pit) {
				b.tuzdik[seat.Other()] = c
			}
		}
	}
	return b
}

// Lead gives a seat's store less the other's.
func (r *Round) Lead(b *Board, seat game.Seat) int {
	return b.cells.at(r.store[seat&1]) - b.cells.at(r.store[seat&1^1])
}

// InPlay counts the seeds in both rows.
func (r *Round) InPlay(b *Board) int { return b.cells.sum(&r.bothRows) }

func (r *Round) row(b *Board, seat game.Seat) int { return b.cells.sum(&r.rows[seat&1]) }

// Sweep ends the round with each seat keeping its own row.
func (r *Round) Sweep(b *Board) {
	for _, seat := range seats {
		b.cells.add(r.store[seat], r.row(b, seat))
	}
	for i, mask := range r.bothRows {
		b.cells.addWord(cell(i), -(b.cells.word(cell(i)) & mask))
	}
	b.over = true
}

// Key hashes all that bears on the rest of the round. The stores do so only
// where a full one wins outright.
func (r *Round) Key(b *Board) uint64 {
	state := uint64(b.turn) | uint64(b.saadas)<<1 | uint64(b.quiet)<<8 | uint64(b.tuzdik[0])<<16 | uint64(b.tuzdik[1])<<24
	key := mix(b.cells.word(0) & r.keyed[0])
	key = mix(key ^ b.cells.word(1)&r.keyed[1])
	return mix(key ^ b.cells.word(2)&r.keyed[2] ^ state<<32)
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xd1b54a32d192ed03, 0x9e3779b97f4a7c15)
	return high ^ low
}
