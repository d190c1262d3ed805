// Package proof is the exact search of Kalah. It deals in takes: how many of
// the seeds in play the mover ends up with.
package proof

import (
	"math/bits"

	"mancala/game/search/internal/kalah/board"
	"mancala/game/search/internal/kalah/endgame"
	"mancala/game/search/internal/kalah/order"
)

// pollEvery is how many nodes pass between calls of Poll: a fraction of a millisecond.
const pollEvery = 1 << 11

// Search is one goroutine's search.
type Search struct {
	Kind *board.Kind
	Memo *Memo
	// Table may be nil, and Poll may set it.
	Table *endgame.Table
	// Net may be nil.
	Net *order.Net
	// Poll is called when Nodes reaches PollAt, and often after that. An error from it ends the search for good.
	Poll   func() error
	PollAt uint64
	// Proved, if set, hears of each need that took a search to prove.
	Proved func(b board.Board, need int)
	// Nodes counts the boards expanded.
	Nodes uint64

	err error
}

// sequel is a move and where to look up the board that it leads to.
type sequel struct {
	order.Move
	// board is After as the next mover sees it.
	board  board.Board
	rank   uint64
	bucket *bucket
	tag    uint64
	entry  uint8
}

// test settles whether the mover takes at least need seeds, where 0 < need <= seeds.
// It gives a lower bound on the take that is at least need, or an upper bound below it.
func (s *Search) test(b board.Board, seeds, need int, home *bucket, tag uint64) int {
	known := home.find(tag)
	if known.least() >= need {
		return known.least()
	}
	if known.most() < need {
		return known.most()
	}
	began := s.Nodes
	if s.Nodes++; s.Nodes >= s.PollAt {
		s.PollAt = s.Nodes + pollEvery
		if s.err = s.Poll(); s.err != nil {
			return 0
		}
	}
	tabled := 0
	if s.Table != nil {
		tabled = s.Table.Seeds
	}

	var sequels [8]sequel
	count, best := 0, 0
	for left := b.Own.Occupied(); left != 0; left &= left - 1 {
		pit := bits.TrailingZeros64(left) >> 3
		after, gain, again := s.Kind.Sow(b, pit)
		if after.Over() {
			gain += after.Own.Total()
			if gain < need {
				best = max(best, gain)
				continue
			}
		}
		if gain >= need {
			return gain
		}
		q := &sequels[count&7]
		count++
		q.After, q.Pit, q.Gain, q.Again = after, pit, gain, again
		if !again {
			after = after.Turned()
		}
		q.board, q.rank = after, s.Kind.Rank(after)
		q.bucket, q.tag = s.Memo.place(q.rank*board.Kinds + s.Kind.ID)
	}
	// This loop only reads, so that its cache misses overlap.
	for i := range count {
		if q := &sequels[i&7]; seeds-q.Gain <= tabled {
			q.entry = s.Table.Entry(q.rank)
		} else {
			q.entry = uint8(q.bucket[0].Load())
		}
	}

	var queue [8]int
	open, pit := 0, known.pit()
	for i := range count {
		q := &sequels[i&7]
		var least, most int
		if rest := seeds - q.Gain; rest <= tabled {
			least, most = endgame.Bounds(q.entry, q.board, rest)
		} else {
			n := q.bucket.find(q.tag)
			least, most = n.least(), min(n.most(), rest)
		}
		if q.Again {
			least, most = q.Gain+least, q.Gain+most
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
		queue[open&7] = i
		open++
	}
	if open > 1 {
		for i := range open {
			q := &sequels[queue[i&7]&7]
			score := s.Net.Rate(s.Kind, &q.Move, need)
			if q.Pit == pit {
				score += 1 << 20
			}
			score = score<<3 | queue[i&7]
			j := i
			for ; j > 0 && queue[(j-1)&7] < score; j-- {
				queue[j&7] = queue[(j-1)&7]
			}
			queue[j&7] = score
		}
	}
	for i := range open {
		q := &sequels[queue[i&7]&7]
		var take int
		if q.Again {
			take = q.Gain + s.test(q.board, seeds-q.Gain, need-q.Gain, q.bucket, q.tag)
		} else {
			take = seeds - s.test(q.board, seeds-q.Gain, seeds-need+1, q.bucket, q.tag)
		}
		if s.err != nil {
			return 0
		}
		if best = max(best, take); best >= need {
			pit = q.Pit
			break
		}
	}
	least, most := known.least(), known.most()
	if best >= need {
		least = best
		if s.Proved != nil {
			s.Proved(b, need)
		}
	} else {
		most = best
	}
	home.keep(tag, least, most, pit, max(known.work(), bits.Len64(s.Nodes-began)))
	return best
}
