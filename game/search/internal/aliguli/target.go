package aliguli

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// target is the shares of the root's seeds that suit its mover. They need not
// be the greatest: in a match, a seed more can mean a worse start to the next round.
type target struct {
	suits []bool
	// first and last give the ends of the run of like shares that each is in.
	first, last []int
	// below counts the suitable shares under each.
	below []int
	// id tells its entries in hitMemo from other targets'.
	id uint64
}

type targetKey [3]uint64

// hitMemo remembers whether boards give a suitable share. All targets share it, so that many paused proofs take no more memory than one.
var hitMemo struct {
	sync.Mutex
	targets atomic.Uint64
	keys    [1 << memoBits]targetKey
	hits    [1 << memoBits]bool
}

const memoBits = 18

func (k targetKey) slot() uint64 {
	const spread = 0x9e3779b97f4a7c15
	return (bits.RotateLeft64((k[0]+k[2])*spread, 32) ^ k[1]) * spread >> (64 - memoBits)
}

func newTarget(suits []bool) *target {
	count := len(suits)
	t := &target{suits, make([]int, count), make([]int, count), make([]int, count+1), hitMemo.targets.Add(1)}
	for start, end := 0, 0; end < count; end++ {
		if t.below[end+1] = t.below[end]; suits[end] {
			t.below[end+1]++
		}
		if end+1 == count || suits[end+1] != suits[end] {
			for share := start; share <= end; share++ {
				t.first[share], t.last[share] = start, end
			}
			start = end + 1
		}
	}
	return t
}

// progress is how far a line has come, for the root's mover.
type progress struct {
	// least and most bound their share: least is what they have taken.
	least, most int
	// ours means that they sow next.
	ours bool
}

func (p progress) after(m *sowing) progress {
	if p.ours {
		p.least += int(m.gain)
		p.most = p.least + int(m.left)
	} else {
		p.most -= int(m.gain)
		p.least = p.most - int(m.left)
	}
	switch {
	case m.over && p.ours:
		p.most = p.least
	case m.over:
		p.least = p.most
	}
	p.ours = p.ours == m.again
	return p
}

// key puts the counts in the byte that each row has spare.
func (t *target) key(at *sowing, p progress) targetKey {
	counts := at.quiet | at.sown<<5
	if p.ours {
		counts |= 1 << 7
	}
	return targetKey{uint64(at.Own) | uint64(p.least)<<56, uint64(at.Other) | uint64(counts)<<56, t.id}
}

// settled reports whether all the shares still possible suit, or none does.
func (t *target) settled(p progress) bool { return t.last[p.least] >= p.most }

// lookup says whether a line hits the target, if that takes no search.
func (t *target) lookup(at *sowing, p progress) (hits, known bool) {
	if t.settled(p) {
		return t.suits[p.most], true
	}
	key := t.key(at, p)
	hitMemo.Lock()
	defer hitMemo.Unlock()
	return hitMemo.hits[key.slot()], hitMemo.keys[key.slot()] == key
}

func (t *target) remember(at *sowing, p progress, hits bool) {
	key := t.key(at, p)
	hitMemo.Lock()
	defer hitMemo.Unlock()
	hitMemo.keys[key.slot()], hitMemo.hits[key.slot()] = key, hits
}

// pitHits proves whether a pit of the root gets a share that suits.
func (s *search) pitHits(t *target, pit uint8) bool {
	m := s.open(pit)
	return s.hits(t, m, progress{0, int(s.root.left), true}.after(m))
}

// hits proves whether the root's mover gets a share that suits. Its result means nothing once s.err is set.
func (s *search) hits(t *target, at *sowing, p progress) bool {
	hits, known := t.lookup(at, p)
	if s.poll(); known || s.err != nil {
		return hits
	}
	// Taking the most settles it if that is sure of the highest run, or cannot get out of the lowest.
	s.setKey(at)
	if t.suits[p.most] && s.takesInAll(at, p, t.first[p.most]) {
		return true
	}
	if above := t.last[p.least] + 1; !t.suits[p.least] && (above == t.first[p.most] || !s.takesInAll(at, p, above)) {
		return false
	}
	hits = s.sowerPrevails(t, at, p) == p.ours
	t.remember(at, p, hits)
	return hits
}

// takesInAll proves whether the root's mover can bring what they have taken up to a share.
func (s *search) takesInAll(at *sowing, p progress, share int) bool {
	if p.ours {
		return int(s.decide(at, share-p.least).share) >= share-p.least
	}
	return int(s.decide(at, p.most-share+1).share) <= p.most-share
}

// sowerPrevails proves whether whoever sows next has a pit that gets their way.
func (s *search) sowerPrevails(t *target, at *sowing, p progress) bool {
	var sowings [rowPits]sowing
	open := 0
	for pits := at.Own.Occupied(); pits != 0; pits = pits.Rest() {
		m := &sowings[open]
		s.sow(at, pits.First(), m)
		if hits, known := t.lookup(m, p.after(m)); !known {
			open++
		} else if hits == p.ours {
			return true
		}
	}
	var ranks [rowPits]int
	for i := 0; i < open && open > 1; i++ {
		ranks[i] = s.promise(t, &sowings[i], p, min(4, int(at.left)/6), -boundless, boundless) + 10*int(sowings[i].gain)
		for j := i; j > 0 && ranks[j-1] < ranks[j]; j-- {
			ranks[j-1], ranks[j], sowings[j-1], sowings[j] = ranks[j], ranks[j-1], sowings[j], sowings[j-1]
		}
	}
	for i := range open {
		if s.hits(t, &sowings[i], p.after(&sowings[i])) == p.ours {
			return true
		}
	}
	return false
}

// promise guesses how well a sowing serves its sower, by alpha-beta search. It only orders the proof.
func (s *search) promise(t *target, m *sowing, before progress, depth, low, high int) int {
	const sure = 1000
	p, sign := before.after(m), 1
	switch {
	case t.settled(p) && t.suits[p.most] == before.ours:
		return sure
	case t.settled(p):
		return -sure
	case !m.again:
		sign, low, high = -1, -high, -low
	}
	if depth == 0 {
		return sign * t.guess(m, p)
	}
	var reply sowing
	for pits := m.Own.Occupied(); pits != 0 && low < high; pits = pits.Rest() {
		s.sow(m, pits.First(), &reply)
		low = max(low, s.promise(t, &reply, p, depth-1, low, high))
	}
	return sign * low
}

// guess is higher the more of the likely shares suit whoever sows next, and the more pits they have to choose from.
func (t *target) guess(m *sowing, p progress) int {
	balance := func(least, most int) int { return 2*(t.below[most+1]-t.below[least]) - (most + 1 - least) }
	quarter := int(m.left) / 4
	suited := (200*balance(p.least, p.most) + 600*balance(p.least+quarter, p.most-quarter)) / (int(m.left) + 1)
	if !p.ours {
		suited = -suited
	}
	return suited + 20*(m.Own.Occupied().Count()-m.Other.Occupied().Count())
}
