package eval

import (
	_ "embed"
	"encoding/binary"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/exact"
)

// EndingSeeds is the most seeds in play that Oware's table of endings covers.
const EndingSeeds = 14

// HasEndings reports whether the table of endings is for a game.
func HasEndings(v game.Variant) bool { return v == game.Oware }

const rowPits = 6

// endings has four bits for each board, by rank: the seeds that the seat to move takes.
//
//go:embed data/oware.endings
var endings string

// EndingMargin gives how many more of the seeds in play the seat to move takes than the other.
//
// The value is for a board just after a capture, when no earlier board can come
// up again, and for players who both take all they can. Where best play
// repeats a board it may be only an estimate, so none counts as a proof.
func EndingMargin(ring *board.Ring) int {
	i, seeds := rank(ring)
	return 2*int(endings[i/2]>>(i%2*4)&0xF) - seeds
}

var ranks = exact.NewRanks(rowPits)

// rank numbers a board, and counts its seeds. The table is in the order of the turned boards' ranks.
func rank(ring *board.Ring) (i uint32, seeds int) {
	row := func(pits []uint8) exact.Row {
		return exact.Row(binary.LittleEndian.Uint64(pits)) & (1<<(8*rowPits) - 1)
	}
	b := exact.Board{Other: row(ring[:]), Own: row(ring[rowPits:])}
	return uint32(ranks.Rank(b)), b.Total()
}

// firstRank is that of the first board with so many seeds.
func firstRank(seeds int) uint32 { return uint32(ranks.Count(seeds - 1)) }

// unrank is the inverse of rank.
func unrank(i uint32) (ring board.Ring) {
	b := ranks.Unrank(uint64(i))
	binary.LittleEndian.PutUint64(ring[:], uint64(b.Other))
	binary.LittleEndian.PutUint64(ring[rowPits:], uint64(b.Own))
	return ring
}
