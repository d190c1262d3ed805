package board

func sowAvalanche(r *Round, b *Board, from cell) bool {
	store := r.store[b.turn&1]
	last := r.scatter(b, from)
	for last != store && b.cells.at(last) > 1 {
		last = r.scatter(b, last)
	}
	if last != store {
		b.passTurn()
	}
	r.endOnEmptyRow(b)
	return true
}

// avalanchePromise counts the move as worth much of the board, since a turn can run on and on.
func avalanchePromise(r *Round, b *Board) int { return r.InPlay(b) * Seed / 4 }
