package board

import "mancala/game"

func sowToguz(r *Round, b *Board, from cell) bool {
	mover, opponent := b.turn, b.turn^1
	last := r.scatter(b, from)
	gained := 0
	for seat, c := range b.tuzdik {
		if c != noCell {
			seeds := b.cells.take(c)
			b.cells.add(r.store[seat], seeds)
			gained += seeds
		}
	}
	if r.inRow(last, opponent) {
		switch seeds := b.cells.at(last); {
		case seeds%2 == 0:
			gained += r.seize(b, last)
		case seeds == 3 && r.mayBeTuzdik(b, last):
			b.tuzdik[mover&1] = last
			gained += r.seize(b, last)
		}
	}
	b.countQuiet(gained > 0)
	b.passTurn()
	if !r.wonOutright(b, mover) && !r.wonOutright(b, opponent) && (r.row(b, opponent) == 0 || b.quiet >= r.quietLimit) {
		r.Sweep(b)
	}
	return true
}

// mayBeTuzdik reports whether the seat to move may make a tuzdik of an opposing cell.
func (r *Round) mayBeTuzdik(b *Board, c cell) bool {
	mover, opponent := b.turn&1, b.turn&1^1
	twin := c - r.first[opponent] + r.first[mover]
	return b.tuzdik[mover] == noCell && c != r.store[opponent]-1 && b.tuzdik[opponent] != twin
}

func toguzPromise(r *Round, b *Board) int {
	return toguzRow(r, b, b.turn) - toguzRow(r, b, b.turn^1)
}

func toguzRow(r *Round, b *Board, seat game.Seat) int {
	worth := r.row(b, seat) * Seed / 4
	if b.tuzdik[seat&1] != noCell {
		worth += r.InPlay(b) * Seed / 8
	}
	return worth
}
