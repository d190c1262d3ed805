package kalah

import (
	"errors"
	"math/bits"
	"unsafe"

	"mancala/game/search/internal/exact"
)

// pollEvery is how many nodes pass between polls: a fraction of a millisecond.
const pollEvery = 1 << 11

var errLimit = errors.New("out of nodes")

// search is one goroutine's exact.Search of a root board.
type search struct {
	kind *kind
	memo *memo
	// table may be nil, and poll may set it.
	table *table
	root  exact.Board
	// poll is called when nodes reaches pollAt, and often after that. Its error ends the search for good.
	poll          func() error
	nodes, pollAt uint64
	err           error
	// proved, if set, is called with each need that took a search to prove.
	proved func(b exact.Board, need int)
}

// limit makes the search fail at the first poll past so many nodes.
func (s *search) limit(nodes float64) {
	s.poll = func() error {
		if float64(s.nodes) > nodes {
			return errLimit
		}
		return nil
	}
}

// successor is a move and where to look up the board that it leads to.
type successor struct {
	move
	// bucket is nil for a board that is in the endgame table.
	bucket *bucket
	// name is the board's tag in its bucket, or else its rank.
	name uint64
}

// next gives the board as the next mover sees it.
func (q *successor) next() exact.Board {
	if q.again {
		return q.after
	}
	return q.after.Turned()
}

// locate finds a board's place in the memo.
func (s *search) locate(rank uint64) (*bucket, uint64) {
	return s.memo.place(rank*uint64(kindCount) + s.kind.id)
}

// test settles whether the mover takes at least need seeds, where 0 < need <= seeds.
// It gives a lower bound on the share that is at least need, or an upper bound below it.
// It is one function because calls are a large part of a node's cost.
func (s *search) test(b exact.Board, seeds, need int, home *bucket, tag uint64) int {
	known := home.find(tag)
	if known.least() >= need {
		return known.least()
	}
	if known.most() < need {
		return known.most()
	}
	began := s.nodes
	if s.nodes++; s.nodes >= s.pollAt {
		s.pollAt = s.nodes + pollEvery
		if s.err = s.poll(); s.err != nil {
			return 0
		}
	}
	tabled := 0
	if s.table != nil {
		tabled = s.table.seeds
	}

	// Make every move, and prefetch its entry.
	var successors [8]successor
	count, best := 0, 0
	for left := b.Own.Occupied(); left != 0; left = left.Rest() {
		pit := left.First()
		after, gain, again := s.kind.sow(b, pit)
		if over(after) {
			gain += after.Own.Total()
			if gain < need {
				best = max(best, gain)
				continue
			}
		}
		if gain >= need {
			return gain
		}
		q := &successors[count&7]
		count++
		q.after, q.pit, q.gain, q.again = after, pit, gain, again
		if !again {
			after = after.Turned()
		}
		if q.name = s.kind.Rank(after); seeds-gain <= tabled {
			s.table.prefetch(q.name)
		} else {
			q.bucket, q.name = s.locate(q.name)
			exact.Prefetch(unsafe.Pointer(q.bucket))
		}
	}

	// Rate the moves while the entries load. A rating ends in its move's index.
	var queue [8]int
	pit := known.pit()
	for i := range count {
		q, rating := &successors[i&7], 0
		switch {
		case q.pit == pit:
			rating = 1 << 20
		case count > 1 && q.bucket != nil:
			rating = s.kind.rate(&q.move, need)
		}
		queue[i&7] = rating<<3 | i
	}

	// Queue, best first, the moves that this does not settle.
	open := 0
	for i := range count {
		q, rating := &successors[i&7], queue[i&7]
		var least, most int
		if rest := seeds - q.gain; q.bucket == nil {
			least, most = s.table.bounds(q.name, q.next(), rest)
		} else {
			n := q.bucket.find(q.name)
			least, most = n.least(), min(n.most(), rest)
		}
		if q.again {
			least, most = q.gain+least, q.gain+most
		} else {
			least, most = seeds-most, seeds-least
		}
		if least >= need {
			return least
		}
		if most < need {
			best = max(best, most)
			continue
		}
		at := open
		for ; at > 0 && queue[(at-1)&7] < rating; at-- {
			queue[at&7] = queue[(at-1)&7]
		}
		queue[at&7] = rating
		open++
	}

	for i := range open {
		q := &successors[queue[i&7]&7]
		if q.bucket == nil {
			q.bucket, q.name = s.locate(q.name)
		}
		var share int
		if q.again {
			share = q.gain + s.test(q.after, seeds-q.gain, need-q.gain, q.bucket, q.name)
		} else {
			share = seeds - s.test(q.after.Turned(), seeds-q.gain, seeds-need+1, q.bucket, q.name)
		}
		if s.err != nil {
			return 0
		}
		if best = max(best, share); best >= need {
			pit = q.pit
			break
		}
	}
	least, most := known.least(), known.most()
	if best >= need {
		least = best
		if s.proved != nil {
			s.proved(b, need)
		}
	} else {
		most = best
	}
	home.keep(tag, least, most, int(pit), max(known.work(), bits.Len64(s.nodes-began)))
	return best
}
