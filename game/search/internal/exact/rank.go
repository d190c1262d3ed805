package exact

// MaxRankedSeeds is the most seeds that a board may hold to have a rank.
const MaxRankedSeeds = 112

// Ranks numbers the boards of one size from 0 without gaps, those with fewer seeds
// first, in the combinatorial number system. Stored tables and books are in this order.
type Ranks struct {
	// fewer counts the ways to put fewer than so many seeds in the pits up to one.
	// The other row's pits come first, which keeps a board's successors close together.
	fewer [2][MaxPits][128]uint64
	pits  int
}

// NewRanks is for boards of so many pits a side.
func NewRanks(pits int) Ranks {
	r := Ranks{pits: pits}
	for seeds := 1; seeds <= MaxRankedSeeds+1; seeds++ {
		ways := uint64(1)
		for i := range 2 * pits {
			fewer := &r.fewer[i/pits][i%pits]
			ways += fewer[seeds-1]
			fewer[seeds] = ways
		}
	}
	return r
}

// Count gives the number of boards with at most so many seeds.
func (r *Ranks) Count(seeds int) uint64 { return r.fewer[1][r.pits-1][seeds+1] }

// Rank gives a board's number.
func (r *Ranks) Rank(b Board) uint64 {
	// Each byte of a product is the sum of the pits up to that one.
	low := b.Other * EveryPit
	high := (b.Own + low>>48&127) * EveryPit
	l, h := &r.fewer[0], &r.fewer[1]
	return l[0][low&127] + l[1][low>>8&127] + l[2][low>>16&127] + l[3][low>>24&127] +
		l[4][low>>32&127] + l[5][low>>40&127] + l[6][low>>48&127] +
		h[0][high&127] + h[1][high>>8&127] + h[2][high>>16&127] + h[3][high>>24&127] +
		h[4][high>>32&127] + h[5][high>>40&127] + h[6][high>>48&127]
}

// Unrank is the inverse of Rank.
func (r *Ranks) Unrank(rank uint64) (b Board) {
	// sums[i] counts the seeds in the first i pits.
	var sums [2*MaxPits + 1]Row
	for i := 2*r.pits - 1; i >= 0; i-- {
		fewer := &r.fewer[i/r.pits][i%r.pits]
		for sums[i+1] < MaxRankedSeeds && fewer[sums[i+1]+1] <= rank {
			sums[i+1]++
		}
		rank -= fewer[sums[i+1]]
	}
	for pit := range r.pits {
		b.Other |= (sums[pit+1] - sums[pit]) << (8 * pit)
		b.Own |= (sums[r.pits+pit+1] - sums[r.pits+pit]) << (8 * pit)
	}
	return b
}
