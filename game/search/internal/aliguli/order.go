package aliguli

import "mancala/game/search/internal/exact"

// Estimates only order the search, and never reach a result. Their weights
// were fitted to make solving sample positions cheap.
const (
	// seedWorth is one seed of margin.
	seedWorth = 32
	// captureWorth favours big captures further, because they leave less to search.
	captureWorth = 28

	ownPitWorth   = 30
	otherPitWorth = 17
	rowSeedWorth  = 3
	moveWorth     = 32
	sownCost      = 8
	earlyPitWorth = 13
	lastPitWorth  = 14

	earlyPits exact.Places = 0x808080
	lastPit   exact.Places = 0x80 << (8 * (rowPits - 1))

	boundless = 1 << 20
)

// lookahead is how many sowings deep to estimate a node's choices. A good first
// choice saves most where the seeds are many and the need is in doubt.
func lookahead(seeds, need int) int {
	switch size := min(seeds, min(need, seeds+1-need)+10); {
	case size < 12:
		return 0
	case size < 14:
		return 1
	case size < 17:
		return 2
	case size < 20:
		return 3
	}
	return 4
}

// order sorts indexes into the sowings of a board that had so many seeds, the likeliest first.
func (s *search) order(sowings *[rowPits]sowing, indexes []uint8, seeds, depth int) {
	var ranks [rowPits]int
	for i, index := range indexes {
		m := &sowings[index]
		rank := s.estimate(m, seeds, depth, -boundless, boundless) + captureWorth*int(m.gain)
		for ; i > 0 && ranks[i-1] < rank; i-- {
			indexes[i], ranks[i] = indexes[i-1], ranks[i-1]
		}
		indexes[i], ranks[i] = index, rank
	}
}

// estimate guesses the sower's margin over the seeds that the board had, by alpha-beta search.
func (s *search) estimate(m *sowing, seeds, depth, low, high int) int {
	// The seeds that are neither the sower's nor left are the opponent's.
	gain := seedWorth * (2*int(m.gain) + int(m.left) - seeds)
	switch {
	case m.over:
		return gain - seedWorth*int(m.left)
	case depth == 0 && m.again:
		return gain + m.heuristic()
	case depth == 0:
		return gain - m.heuristic()
	case m.again:
		return gain + s.bestEstimate(m, depth, low-gain, high-gain)
	}
	return gain - s.bestEstimate(m, depth, gain-high, gain-low)
}

// bestEstimate gives the best estimate among the mover's sowings, or low if that is more.
func (s *search) bestEstimate(at *sowing, depth, low, high int) int {
	var m sowing
	for pits := at.Own.Occupied(); pits != 0 && low < high && s.err == nil; pits = pits.Rest() {
		s.sow(at, pits.First(), &m)
		low = max(low, s.estimate(&m, int(at.left), depth-1, low, high))
	}
	return low
}

// heuristic guesses the mover's margin without searching. Having pits to choose from matters most.
func (b *board) heuristic() int {
	own, other := b.Own.Occupied(), b.Other.Occupied()
	return moveWorth - sownCost*int(b.sown) +
		rowSeedWorth*(b.Own.Total()-b.Other.Total()) +
		ownPitWorth*own.Count() - otherPitWorth*other.Count() +
		earlyPitWorth*((own&earlyPits).Count()-(other&earlyPits).Count()) +
		lastPitWorth*((own&lastPit).Count()-(other&lastPit).Count())
}
