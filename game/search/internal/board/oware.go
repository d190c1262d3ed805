package board

import "mancala/game"

func sowOware(r *Round, b *Board, from cell) bool {
	mover, opponent := b.turn, b.turn^1
	last := r.scatter(b, from)
	theirs := r.row(b, opponent)
	if theirs == 0 {
		return false // An empty row must be fed.
	}
	if r.inRow(last, opponent) && b.cells.at(last)|1 == 3 {
		left, seeds := b.cells, 0
		for c := last; r.inRow(c, opponent) && left.at(c)|1 == 3; c-- {
			seeds += left.take(c)
		}
		if seeds < theirs {
			b.cells = left
			b.cells.add(r.store[mover&1], seeds)
		}
	}
	b.passTurn()
	if !r.wonOutright(b, mover) && r.row(b, mover) == 0 && !r.canFeed(b, opponent) {
		r.Sweep(b)
	}
	return true
}

func (r *Round) canFeed(b *Board, seat game.Seat) bool {
	store := r.store[seat&1]
	for c := r.first[seat&1]; c < store; c++ {
		if b.cells.at(c) >= int(store-c) {
			return true
		}
	}
	return false
}

func owarePromise(r *Round, b *Board) int {
	return owareRow(r, b, b.turn) - owareRow(r, b, b.turn^1)
}

func owareRow(r *Round, b *Board, seat game.Seat) int {
	worth := 0
	for c := r.first[seat&1]; c < r.store[seat&1]; c++ {
		switch seeds := b.cells.at(c); {
		case seeds == 0:
			worth -= 40
		case seeds < 3:
			worth -= 30
		case seeds > 11:
			worth += 40
		}
	}
	return worth
}
