package eval

import (
	_ "embed"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// EndingSeeds is the most seeds in play that Oware's table of endings covers.
const EndingSeeds = 14

// HasEndings reports whether the table of endings is for a game.
func HasEndings(v game.Variant) bool { return v == game.Oware }

const owarePits = 12

// endings has four bits for each board, by rank: the seeds that the seat to move takes.
//
//go:embed oware.bin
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

// fewer counts the ways to put fewer than so many seeds in the pits up to one.
var fewer = func() (ways [owarePits][EndingSeeds + 2]uint32) {
	for seeds := 1; seeds <= EndingSeeds+1; seeds++ {
		inEarlierPits := uint32(1)
		for pit := range owarePits {
			ways[pit][seeds] = ways[pit][seeds-1] + inEarlierPits
			inEarlierPits = ways[pit][seeds]
		}
	}
	return ways
}()

// rank numbers the boards without gaps, those with fewer seeds first. It also counts the seeds.
func rank(ring *board.Ring) (i uint32, seeds int) {
	for pit := range owarePits {
		seeds += int(ring[pit])
		i += fewer[pit][seeds]
	}
	return i, seeds
}

// firstRank is that of the first board with so many seeds.
func firstRank(seeds int) uint32 { return fewer[owarePits-1][seeds] }

// unrank is the inverse of rank.
func unrank(i uint32) (ring board.Ring) {
	seeds := EndingSeeds
	for pit := owarePits - 1; pit >= 0; pit-- {
		for ; fewer[pit][seeds] > i; seeds-- {
			if pit < owarePits-1 {
				ring[pit+1]++
			}
		}
		i -= fewer[pit][seeds]
	}
	ring[0] = uint8(seeds)
	return ring
}
