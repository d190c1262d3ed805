package proof

import "mancala/game/search/internal/kalah/board"

// promise rates a move, for ordering only.
func (s *Search) promise(b board.Board, q *sequel) int {
	if q.again {
		return 1000 + q.pit
	}
	return q.gain*16 + (q.board.Other.Total()-b.Own.Total())*8 + q.pit
}

func (s *Search) guess(b board.Board) int { return b.Total()/2 + 1 }
