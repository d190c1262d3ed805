package aliguli

import (
	_ "embed"
	"slices"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// bookFile is a sorted run of entries. Each is a bookKey, and then an answer's share and places.
//
//go:embed data/aliguli.book
var bookFile []byte

const (
	bookKeyBytes = ringPits + 2
	entryBytes   = bookKeyBytes + 2
	closedPit    = 255
)

// bookKey names a board whatever the stores, the seat and the round: two bytes for
// the rules and the counts of sowings, and one for each pit.
type bookKey [bookKeyBytes]byte

func (s state) bookKey() bookKey {
	house := s.house.code()
	k := bookKey{s.saadas<<4 | house&8 | s.sown, house<<5 | s.quiet}
	if s.emptySideEnds {
		k[0] |= 1 << 7
	}
	pits := k[2:]
	for i := range uint8(rowPits) {
		pits[i], pits[rowPits+i] = uint8(s.Own.Seeds(i)), uint8(s.Other.Seeds(i))
	}
	for i := range pits {
		if s.closed>>i&1 == 1 {
			pits[i] = closedPit
		}
	}
	return k
}

var openingBook = sync.OnceValue(func() map[bookKey]exact.Answer {
	book := map[bookKey]exact.Answer{}
	for entry := range slices.Chunk(bookFile, entryBytes) {
		book[bookKey(entry)] = exact.Answer{Share: entry[bookKeyBytes], Places: entry[bookKeyBytes+1]}
	}
	return book
})

func inBook(p game.Position) (exact.Answer, bool) {
	answer, ok := openingBook()[stateOf(p).bookKey()]
	return answer, ok
}
