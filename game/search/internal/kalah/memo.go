package kalah

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"mancala/game/search/internal/exact"
)

// memo is the transposition table. Searches of any kind may share it at once:
// an entry is one word, and with its bucket it names its board exactly.
type memo struct {
	buckets []bucket
	shift   uint
	free    func()
}

type bucket [4]atomic.Uint64

// entry holds, from the low end: the least share, the most share, the pit that
// got the least, the logarithm of the work done, and the tag. 0 is no entry.
type entry uint64

const (
	mostShift = 7
	pitShift  = 14
	workShift = 17
	tagShift  = 22
	noPit     = 7
)

func (n entry) least() int { return int(n & 127) }
func (n entry) most() int  { return int(n >> mostShift & 127) }
func (n entry) pit() uint8 { return uint8(n >> pitShift & 7) }
func (n entry) work() int  { return int(n >> workShift & 31) }

// blank is what is known of a board that has no entry.
const blank entry = 127<<mostShift | noPit<<pitShift

const bucketSize = int(unsafe.Sizeof(bucket{}))

// memoSize gives the bytes that a memo takes of a budget: a power of two.
func memoSize(budget int) int { return 1 << (bits.Len(uint(max(budget, bucketSize))) - 1) }

func newMemo(budget int) (*memo, error) {
	buckets, free, err := exact.Alloc[bucket](memoSize(budget) / bucketSize)
	return &memo{buckets, uint(bits.TrailingZeros(uint(len(buckets)))), free}, err
}

// heapMemo needs no freeing.
func heapMemo(budget int) *memo {
	count := memoSize(budget) / bucketSize
	return &memo{buckets: make([]bucket, count), shift: uint(bits.TrailingZeros(uint(count)))}
}

// place splits a key, without loss, into a bucket and a tag that is never 0.
func (m *memo) place(key uint64) (*bucket, uint64) {
	tag := key>>(m.shift&63) + 1
	return &m.buckets[(key+tag*0x9e3779b97f4a7c15>>30)&uint64(len(m.buckets)-1)], tag
}

func (b *bucket) find(tag uint64) entry {
	found := uint64(blank)
	n0, n1, n2, n3 := b[0].Load(), b[1].Load(), b[2].Load(), b[3].Load()
	if n0>>tagShift == tag {
		found = n0
	}
	if n1>>tagShift == tag {
		found = n1
	}
	if n2>>tagShift == tag {
		found = n2
	}
	if n3>>tagShift == tag {
		found = n3
	}
	return entry(found)
}

// keep writes over the board's old entry, or else over the one that cost the least work.
func (b *bucket) keep(tag uint64, least, most, pit, work int) {
	if tag>>(64-tagShift) != 0 {
		return // Only boards far beyond solving have so long a tag.
	}
	fresh := tag<<tagShift | uint64(least|most<<mostShift|pit<<pitShift|min(work, 31)<<workShift)
	cheapest := 1 << 10
	for i := range b {
		old := b[i].Load()
		if old>>tagShift == tag {
			b[i].Store(fresh)
			return
		}
		cheapest = min(cheapest, entry(old).work()<<2|i)
	}
	b[cheapest&3].Store(fresh)
}
