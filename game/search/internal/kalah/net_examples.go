package kalah

import (
	"math/rand/v2"
	"slices"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// example is a need that can be proved, and what each pit's proof costs.
type example struct {
	board exact.Board
	need  int
	// nodes is 0 for a pit that a search would never have to order.
	nodes [maxPits]int32
}

const (
	// unproved stands in example.nodes for a pit that fails, or costs far more than another.
	unproved = -1
	// The nodes allowed for solving one position, and for one proof in an example.
	solveLimit, proofLimit = 150_000, 3000
	// examplesPerSize is how many examples a solve gives for each number of seeds.
	examplesPerSize = 120
)

// sampler makes examples of the steps in proofs.
type sampler struct {
	table  *table
	random *rand.Rand
	spent  uint64
}

// gather solves positions from random games until it has spent so many nodes.
func (t *sampler) gather(rules game.Rules, nodes uint64) (examples []example, err error) {
	large, small := heapMemo(8<<20), heapMemo(64<<10)
	for t.spent < nodes {
		p := rules.Start(game.South)
		for seeds := rules.Total() - 2 - t.random.IntN(rules.Total()/4); p.InPlay() > seeds; {
			legal := p.Legal()
			if p, err = p.Play(legal[t.random.IntN(len(legal))]); err != nil {
				return nil, err
			}
		}
		if p.Over() {
			continue
		}
		for _, e := range t.sample(t.limited(exact.Pack(p), large, solveLimit)) {
			if t.measure(&e, small) {
				examples = append(examples, e)
			}
		}
	}
	return examples, nil
}

// limited gives a search from an empty memo that stops after so many nodes.
func (t *sampler) limited(b exact.Board, m *memo, nodes uint64) *search {
	clear(m.buckets)
	s := &search{kind: t.table.kind, memo: m, table: t.table, root: b, pollAt: nodes}
	s.limit(0)
	return s
}

// sample draws evenly from each number of seeds, since the few steps near the root matter as much as the many below.
func (t *sampler) sample(s *search) []example {
	var drawn [maxSeeds + 1][]example
	var seen [maxSeeds + 1]int
	s.proved = func(b exact.Board, need int) {
		e, seeds := example{board: b, need: need}, b.Total()
		if seen[seeds]++; seen[seeds] <= examplesPerSize {
			drawn[seeds] = append(drawn[seeds], e)
		} else if at := t.random.IntN(seen[seeds]); at < examplesPerSize {
			drawn[seeds][at] = e
		}
	}
	s.Best() // A solve that is cut short has proved steps all the same.
	t.spent += s.nodes
	return slices.Concat(drawn[:]...)
}

// measure fills in an example's costs, and reports whether it offers a choice.
func (t *sampler) measure(e *example, m *memo) bool {
	limit, choices := uint64(proofLimit), 0
	for _, pit := range t.limited(e.board, m, limit).ranked(e.need) {
		s := t.limited(e.board, m, limit)
		reached := s.Reaches(pit, e.need)
		t.spent += s.nodes
		switch {
		case s.nodes == 0 && reached:
			return false
		case s.nodes == 0:
			continue
		case s.err == nil && reached:
			e.nodes[pit], limit = int32(s.nodes), min(limit, 2*s.nodes+4)
		default:
			e.nodes[pit] = unproved
		}
		choices++
	}
	return choices > 1 && limit < proofLimit
}
