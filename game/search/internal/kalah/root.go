package kalah

import (
	"slices"

	"mancala/game/search/internal/exact"
)

func (s *search) Best() (pit uint8, share int) {
	pit = noPit
	share = s.converge(func(need int) int {
		pits, most := s.ranked(need), 0
		if at := slices.Index(pits, pit); at > 0 {
			pits = slices.Insert(slices.Delete(pits, at, at+1), 0, pit)
		}
		for _, candidate := range pits {
			bound := s.testPit(candidate, need)
			if bound >= need {
				pit = candidate
				return bound
			}
			most = max(most, bound)
		}
		return most
	})
	if pit == noPit {
		pit = s.ranked(1)[0] // Every pit takes nothing.
	}
	return pit, share
}

func (s *search) Share(pit uint8) int {
	return s.converge(func(need int) int { return s.testPit(pit, need) })
}

func (s *search) Reaches(pit uint8, need int) bool { return s.testPit(pit, need) >= need }

// converge is MTD(f): it closes in on a share by tests, starting from half of the seeds.
func (s *search) converge(test func(need int) int) int {
	least, most, guess := 0, s.root.Total(), s.root.Total()/2+1
	for least < most && s.err == nil {
		need := min(max(guess, least+1), most)
		if guess = test(need); guess >= need {
			least = guess
		} else {
			most = guess
		}
	}
	return least
}

// ranked lists the root's pits that hold seeds, the most promising for a need first.
func (s *search) ranked(need int) []uint8 {
	var rating [maxPits]int
	pits := make([]uint8, 0, maxPits)
	for left := s.root.Own.Occupied(); left != 0; left = left.Rest() {
		m := move{pit: left.First()}
		m.after, m.gain, m.again = s.kind.sow(s.root, m.pit)
		pits, rating[m.pit] = append(pits, m.pit), s.kind.rate(&m, max(need, m.gain))
	}
	slices.SortStableFunc(pits, func(x, y uint8) int { return rating[y] - rating[x] })
	return pits
}

// testPit is test for one of the root's moves and any need.
func (s *search) testPit(pit uint8, need int) int {
	after, gain, again := s.kind.sow(s.root, pit)
	if again {
		return gain + s.testBoard(after, need-gain)
	}
	return s.root.Total() - s.testBoard(after.Turned(), s.root.Total()-need+1)
}

// testBoard is test for any board and any need.
func (s *search) testBoard(b exact.Board, need int) int {
	seeds, rank := b.Total(), s.kind.Rank(b)
	least, most := 0, seeds
	switch {
	case over(b) || s.err != nil:
		return b.Own.Total()
	case s.table != nil && seeds <= s.table.seeds:
		least, most = s.table.bounds(rank, b, seeds)
	}
	switch {
	case least >= need:
		return least
	case most < need:
		return most
	}
	home, tag := s.locate(rank)
	return s.test(b, seeds, need, home, tag)
}
