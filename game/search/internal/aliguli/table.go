package aliguli

import (
	"math/bits"
	"sync"
	"unsafe"

	"mancala/game/search/internal/exact"
)

const (
	ways        = 3
	highNibbles = 0xF0 * exact.EveryPit
	bucketBytes = int(unsafe.Sizeof(bucket{}))
	// fewestBuckets gives each ring.tag its own offset in the table.
	fewestBuckets = 1 << 16
)

// key names a board and its setting exactly, so that no two can be confused.
type key struct {
	// low holds the low four bits of each pit, the counts of sowings and the ending.
	low uint64
	// high holds the high four bits of each pit, in unary or as 0 if all are, and above them the house rules.
	high uint32
	// index is the bucket. It is a hash of low and high plus the rest of the
	// setting, so the same low and high in the same bucket mean the same setting.
	index uint32
}

// facts is what is proved about the mover's share of a board.
type facts struct {
	least, most proof
	// work grows with the logarithm of the nodes that the proofs took.
	work uint8
}

// bucket fills one cache line, so taking its lock costs no further miss.
type bucket struct {
	sync.Mutex
	low   [ways]uint64
	high  [ways]uint32
	facts [ways]facts
}

// table remembers proofs. It is safe for concurrent use.
type table []bucket

func bucketsIn(bytes int) int { return min(max(bytes/bucketBytes, fewestBuckets), 1<<30) }

func newTable(bytes int) table { return make(table, bucketsIn(bytes)) }

// prefetch starts to fetch a key's facts.
func (t table) prefetch(k key) { exact.Prefetch(unsafe.Pointer(&t[k.index])) }

// key names a board. With pinned 0 it holds for any count of quiet sowings;
// otherwise pinned is one more than the count.
func (t table) key(r *ring, own, other exact.Row, sown, pinned uint8) key {
	k := key{low: uint64(own&^highNibbles|other&^highNibbles<<4) | uint64(pinned|sown<<5)<<56 | r.endingBit, high: r.houseBits}
	if (own|other)&highNibbles != 0 {
		k.high |= unary(own, other)
	}
	hash := (k.low ^ k.low>>29 + uint64(k.high)<<20) * 0x9E3779B97F4A7C15
	index, _ := bits.Mul64(hash, uint64(len(t)))
	if index += r.tag; index >= uint64(len(t)) {
		index -= uint64(len(t))
	}
	k.index = uint32(index)
	return k
}

// unary takes a bit for each pit and one for every sixteen seeds in it: 24 at most.
func unary(own, other exact.Row) (code uint32) {
	for i := range uint8(rowPits) {
		code = (code<<1 | 1) << (own.Seeds(i) >> 4)
		code = (code<<1 | 1) << (other.Seeds(i) >> 4)
	}
	return code
}

var unknown = facts{most: proof{share: 255}}

func (t table) find(k key) facts {
	b, f := &t[k.index], unknown
	b.Lock()
	for i := range ways {
		if b.low[i] == k.low && b.high[i] == k.high {
			f = b.facts[i]
			break
		}
	}
	b.Unlock()
	return f
}

// keep records a proof of the least share, if that reached what was needed, or else of the most.
func (t table) keep(k key, p proof, reached bool, work uint8) {
	b := &t[k.index]
	b.Lock()
	f := b.place(k)
	if reached {
		f.least = p
	} else {
		f.most = p
	}
	f.work = max(f.work, work)
	b.Unlock()
}

// place finds a key's facts, or makes room for them in place of the cheapest.
func (b *bucket) place(k key) *facts {
	cheapest := 0
	for i := range ways {
		if b.low[i] == k.low && b.high[i] == k.high {
			return &b.facts[i]
		}
		if b.facts[i].work < b.facts[cheapest].work {
			cheapest = i
		}
	}
	// Costly proofs age as others are evicted, or old games would clog the table.
	if b.facts[cheapest].work > 0 {
		if other := &b.facts[(cheapest+1)%ways]; other.work > 1 {
			other.work--
		}
	}
	b.low[cheapest], b.high[cheapest], b.facts[cheapest] = k.low, k.high, unknown
	return &b.facts[cheapest]
}
