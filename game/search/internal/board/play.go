package board

import "mancala/game"

// Play sows a pit of from into b, and reports whether that is a legal move.
// Repetition is left to the caller, who knows the boards that came before.
// It branches on the game's Mechanics, since a call through a function value would put every board on the heap.
func (r *Round) Play(from *Board, pit game.Pit, b *Board) bool {
	mover := from.turn & 1
	origin := r.cellOf(mover, pit)
	if from.cells.at(origin) == 0 {
		return false
	}
	*b = *from
	last, store, again := r.scatter(b, origin), r.store[mover], false
	switch r.play.Relay {
	case game.RelayFromLast:
		for last != store && b.cells.at(last) > 1 {
			last = r.scatter(b, last)
		}
	case game.RelayFromNext:
		next := &r.next[mover]
		for last = next[last]; b.cells.at(last) > 0; last = next[r.scatter(b, last)] {
			if last == origin && b.cells == from.cells {
				return false // The relay would never stop.
			}
		}
		again = r.reap(b, next[last])
	}
	if r.play.EmptyRow == game.FeedIfEmpty && r.row(b, mover^1) == 0 {
		return false
	}
	if r.play.Tuzdiks {
		r.payTuzdiks(b)
	}
	if r.play.OwnRow != game.CaptureNone && b.cells.at(last) == 1 && r.inRow(last, mover) {
		if facing := r.facing(last); r.play.OwnRow == game.CaptureAlways || b.cells.at(facing) > 0 {
			r.seize(b, last)
			r.seize(b, facing)
		}
	}
	if r.play.OtherRow != 0 && r.inRow(last, mover^1) {
		r.captureAcross(b, last)
	}
	if r.play.QuietLimit > 0 {
		if b.quiet++; r.InPlay(b) < r.InPlay(from) {
			b.quiet = 0
		}
	}
	if last != store && !again {
		b.passTurn()
	}

	switch own, other := r.row(b, b.turn), r.row(b, b.turn^1); {
	case r.play.Outright && 2*max(b.cells.at(r.store[0]), b.cells.at(r.store[1])) > r.total:
		b.over = true
	case own+other < int(r.play.FewestSeeds), b.quiet > r.mostQuiet:
		r.Sweep(b)
	case own == 0 || other == 0:
		r.meetEmptyRow(b, own == 0)
	}
	return true
}

// scatter sows the seeds of one cell for the seat to move, and gives where the last fell.
func (r *Round) scatter(b *Board, from cell) cell {
	t := r.lapOf(b.turn, from, b.cells.at(from))
	b.cells[0] += t.change[0]
	b.cells[1] += t.change[1]
	b.cells[2] += t.change[2]
	return t.last
}

// seize moves a cell's seeds to the store of the seat to move.
func (r *Round) seize(b *Board, c cell) { b.cells.add(r.store[b.turn&1], b.cells.take(c)) }

// reap takes the pit beyond a saada, and reports whether that earns another sowing.
func (r *Round) reap(b *Board, beyond cell) bool {
	if b.cells.at(beyond) == 0 {
		return false
	}
	r.seize(b, beyond)
	r.seize(b, r.facing(beyond))
	b.saadas++
	return b.saadas < r.play.Saadas
}

func (r *Round) payTuzdiks(b *Board) {
	for seat, c := range b.tuzdik {
		if c != noCell {
			b.cells.add(r.store[seat], b.cells.take(c))
		}
	}
}

// captureAcross takes what a last seed in an opposing cell has earned.
func (r *Round) captureAcross(b *Board, last cell) {
	mover, opponent := b.turn&1, b.turn&1^1
	switch seeds := b.cells.at(last); {
	case r.play.Tuzdiks && seeds == 3:
		twin := last - r.first[opponent] + r.first[mover]
		if b.tuzdik[mover] == noCell && last != r.store[opponent]-1 && b.tuzdik[opponent] != twin {
			b.tuzdik[mover] = last
			r.seize(b, last)
		}
	case r.play.OtherRow == game.CaptureEven:
		if seeds%2 == 0 {
			r.seize(b, last)
		}
	case seeds|1 == 3:
		left, taken := b.cells, 0
		for c := last; r.inRow(c, opponent) && left.at(c)|1 == 3; c-- {
			taken += left.take(c)
		}
		if taken < r.row(b, opponent) {
			b.cells = left
			b.cells.add(r.store[mover], taken)
		}
	}
}

// meetEmptyRow applies the rule for an empty row, which is that of the seat to move if own is set.
func (r *Round) meetEmptyRow(b *Board, own bool) {
	switch rule := r.play.EmptyRow; {
	case own && rule == game.PassIfEmpty:
		b.passTurn()
	case own, rule == game.EndIfEitherEmpty, rule == game.FeedIfEmpty && !r.canFeed(b):
		r.Sweep(b)
	}
}

func (r *Round) canFeed(b *Board) bool {
	store := r.store[b.turn&1]
	for c := r.first[b.turn&1]; c < store; c++ {
		if b.cells.at(c) >= int(store-c) {
			return true
		}
	}
	return false
}
