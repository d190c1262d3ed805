package kalah

import (
	"encoding/binary"
	"slices"

	"mancala/game/search/internal/exact"
)

// book holds the boards that are too costly to solve during a game, as words in rising order.
// From the low end, each has an answer's places and share, and the board's rank. Its file is little-endian.
type book []uint64

const shareShift, rankShift = 7, 14

// bookEntry needs a rank below 1<<50.
func bookEntry(rank uint64, a exact.Answer) uint64 {
	return rank<<rankShift | uint64(a.Share)<<shareShift | uint64(a.Places)
}

func decodeBook(data []byte) (b book) {
	for word := range slices.Chunk(data, 8) {
		b = append(b, binary.LittleEndian.Uint64(word))
	}
	return b
}

func (b book) find(rank uint64) (exact.Answer, bool) {
	i, _ := slices.BinarySearch(b, rank<<rankShift)
	if i == len(b) || b[i]>>rankShift != rank {
		return exact.Answer{}, false
	}
	return exact.Answer{Share: uint8(b[i] >> shareShift & 127), Places: uint8(b[i] & 127)}, true
}
