package aliguli

import (
	"math/bits"
	"sync"
)

type key struct {
	low  uint64
	high uint32
	set  uint16
}

type entry struct {
	low    uint64
	high   uint32
	lo, hi uint8
	pit    uint8
	work   uint8
}

type bucket [4]entry

type table struct {
	buckets []bucket
	locks   [256]sync.Mutex
}

func keyOf(b board, set setting) key {
	k := key{low: uint64(b.own&^highNibbles|b.far&^highNibbles<<4) | uint64(b.quiet)<<56 | uint64(b.sown)<<61, set: set.closed<<2 | uint16(set.saadas-1)}
	if set.emptySideEnds {
		k.low |= 1 << 63
	}
	if (b.own|b.far)&highNibbles != 0 {
		for i := range uint8(rowPits) {
			k.high = (k.high<<1 | 1) << (b.own.pit(i) >> 4)
			k.high = (k.high<<1 | 1) << (b.far.pit(i) >> 4)
		}
	}
	return k
}

func (t *table) index(k key) uint64 {
	h := (k.low ^ k.low>>29 + uint64(k.high)<<20) * 0x9E3779B97F4A7C15
	i, _ := bits.Mul64(h, uint64(len(t.buckets)))
	if i += uint64(k.set); i >= uint64(len(t.buckets)) {
		i -= uint64(len(t.buckets))
	}
	return i
}

func (t *table) find(k key) (entry, bool) {
	i := t.index(k)
	t.locks[i&255].Lock()
	defer t.locks[i&255].Unlock()
	for _, e := range &t.buckets[i] {
		if e.low == k.low && e.high == k.high && e.work > 0 {
			return e, true
		}
	}
	return entry{low: k.low, high: k.high, hi: 255, pit: 7}, false
}

func (t *table) keep(k key, e entry) {
	i := t.index(k)
	t.locks[i&255].Lock()
	defer t.locks[i&255].Unlock()
	b := &t.buckets[i]
	least := &b[0]
	for j := range b {
		if b[j].low == k.low && b[j].high == k.high {
			least = &b[j]
			break
		}
		if b[j].work < least.work {
			least = &b[j]
		}
	}
	*least = e
}
