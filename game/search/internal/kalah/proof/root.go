package proof

import (
	"slices"

	"mancala/game/search/internal/kalah/board"
	"mancala/game/search/internal/kalah/endgame"
)

// Best gives an unfinished board's take, and the first pit found that gets it.
func (s *Search) Best(b board.Board) (pit, take int, err error) {
	pits := s.ranked(b)
	take = s.converge(b, s.guess(b), func(need int) int {
		most := 0
		for i, candidate := range pits {
			bound := s.testPit(b, candidate, need)
			if bound >= need {
				copy(pits[1:], pits[:i])
				pits[0] = candidate
				return bound
			}
			most = max(most, bound)
		}
		return most
	})
	return pits[0], take, s.err
}

// Take gives the take of one pit that holds seeds.
func (s *Search) Take(b board.Board, pit int) (int, error) {
	take := s.converge(b, s.guess(b), func(need int) int { return s.testPit(b, pit, need) })
	return take, s.err
}

// Reaches reports whether one pit that holds seeds takes at least need.
func (s *Search) Reaches(b board.Board, pit, need int) (bool, error) {
	reached := s.testPit(b, pit, need) >= need
	return reached, s.err
}

// converge is MTD(f): it closes in on a take by tests, starting from a guess.
func (s *Search) converge(b board.Board, guess int, test func(need int) int) int {
	least, most := 0, b.Total()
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

func (s *Search) follow(b board.Board, pit int) sequel {
	after, gain, again := s.Kind.Sow(b, pit)
	if !again {
		after = after.Turned()
	}
	return sequel{board: after, gain: gain, pit: pit, again: again}
}

// ranked lists the pits that hold seeds, the most promising first.
func (s *Search) ranked(b board.Board) []int {
	var promise [board.MaxPits]int
	pits := make([]int, 0, board.MaxPits)
	for pit := range s.Kind.Pits {
		if b.Own.Seeds(pit) > 0 {
			q := s.follow(b, pit)
			pits, promise[pit] = append(pits, pit), s.promise(b, &q)
		}
	}
	slices.SortStableFunc(pits, func(x, y int) int { return promise[y] - promise[x] })
	return pits
}

// testPit is test for one move and any need.
func (s *Search) testPit(b board.Board, pit, need int) int {
	q := s.follow(b, pit)
	if q.again {
		return q.gain + s.testBoard(q.board, need-q.gain)
	}
	return b.Total() - s.testBoard(q.board, b.Total()-need+1)
}

// testBoard is test for any board and any need.
func (s *Search) testBoard(b board.Board, need int) int {
	seeds, rank := b.Total(), s.Kind.Rank(b)
	least, most := 0, seeds
	switch {
	case b.Over() || s.err != nil:
		return b.Own.Total()
	case s.Table != nil && seeds <= s.Table.Seeds:
		least, most = endgame.Bounds(s.Table.Entry(rank), b, seeds)
	}
	switch {
	case least >= need:
		return least
	case most < need:
		return most
	}
	home, tag := s.Memo.place(rank*board.Kinds + s.Kind.ID)
	return s.test(b, seeds, need, home, tag)
}
