package proof

import (
	"slices"

	"mancala/game/search/internal/kalah/board"
	"mancala/game/search/internal/kalah/order"
)

// Best gives an unfinished board's take, and the first pit found that gets it.
func (s *Search) Best(b board.Board) (pit, take int, err error) {
	pit = -1
	take = s.converge(b, func(need int) int {
		pits, most := s.Ranked(b, need), 0
		if at := slices.Index(pits, pit); at > 0 {
			pits = slices.Insert(slices.Delete(pits, at, at+1), 0, pit)
		}
		for _, candidate := range pits {
			bound := s.testPit(b, candidate, need)
			if bound >= need {
				pit = candidate
				return bound
			}
			most = max(most, bound)
		}
		return most
	})
	if pit < 0 {
		pit = s.Ranked(b, 1)[0] // Every pit takes nothing.
	}
	return pit, take, s.err
}

// Take gives the take of one pit that holds seeds.
func (s *Search) Take(b board.Board, pit int) (int, error) {
	take := s.converge(b, func(need int) int { return s.testPit(b, pit, need) })
	return take, s.err
}

// Reaches reports whether one pit that holds seeds takes at least need.
func (s *Search) Reaches(b board.Board, pit, need int) (bool, error) {
	reached := s.testPit(b, pit, need) >= need
	return reached, s.err
}

// converge is MTD(f): it closes in on a take by tests, starting from half of the seeds.
func (s *Search) converge(b board.Board, test func(need int) int) int {
	least, most, guess := 0, b.Total(), b.Total()/2+1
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

// Ranked lists the pits that hold seeds, the most promising for a need first.
func (s *Search) Ranked(b board.Board, need int) []int {
	var rating [board.MaxPits]int
	pits := make([]int, 0, board.MaxPits)
	for pit := range s.Kind.Pits {
		if b.Own.Seeds(pit) > 0 {
			m := order.Move{Pit: pit}
			m.After, m.Gain, m.Again = s.Kind.Sow(b, pit)
			pits, rating[pit] = append(pits, pit), s.Net.Rate(s.Kind, &m, max(need, m.Gain))
		}
	}
	slices.SortStableFunc(pits, func(x, y int) int { return rating[y] - rating[x] })
	return pits
}

// testPit is test for one move and any need.
func (s *Search) testPit(b board.Board, pit, need int) int {
	after, gain, again := s.Kind.Sow(b, pit)
	if again {
		return gain + s.testBoard(after, need-gain)
	}
	return b.Total() - s.testBoard(after.Turned(), b.Total()-need+1)
}

// testBoard is test for any board and any need.
func (s *Search) testBoard(b board.Board, need int) int {
	seeds, rank := b.Total(), s.Kind.Rank(b)
	least, most := 0, seeds
	switch {
	case b.Over() || s.err != nil:
		return b.Own.Total()
	case s.Table != nil && seeds <= s.Table.Seeds:
		least, most = s.Table.Bounds(rank, b, seeds)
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
