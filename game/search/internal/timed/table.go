package timed

import (
	"math/bits"

	"mancala/game"
)

// bound is what an entry's score says of the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// provedDepth marks an entry whose search met no horizon.
const provedDepth = maxDepth + 1

// entry is one searched board. Its score leaves out the stores, so that boards
// which differ only there can share it.
type entry struct {
	key          uint64
	score, depth int16
	pit          game.Pit
	bound        bound
}

const bucketBytes = 32

// bucket holds the deepest entry that fell in it, then the newest.
type bucket [2]entry

// table remembers the boards of one search.
type table []bucket

// emptied gives a clear table with so many buckets, reusing this one's memory if it can.
func (t table) emptied(buckets int) table {
	if buckets > cap(t) {
		return make(table, buckets)
	}
	clear(t[:buckets])
	return t[:buckets]
}

func (t table) bucket(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(t)))
	return &t[i]
}

// find gives the entry under either key, the first for choice, or nil.
func (b *bucket) find(key, otherKey uint64) *entry {
	switch {
	case b[0].key == key:
		return &b[0]
	case b[1].key == key:
		return &b[1]
	case b[0].key == otherKey:
		return &b[0]
	case b[1].key == otherKey:
		return &b[1]
	}
	return nil
}

// keep stores an entry. Proofs are mostly of tiny endings, so one does not hold the deep place for ever.
func (b *bucket) keep(e entry) {
	switch {
	case b[0].key == e.key:
		b[0] = e
	case e.depth != provedDepth && e.depth >= b[0].depth, b[0].depth == provedDepth:
		b[0], b[1] = e, b[0]
	default:
		b[1] = e
	}
}
