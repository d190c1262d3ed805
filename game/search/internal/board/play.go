package board

import "mancala/game"

// Play sows a pit of from into b, and reports whether that is a legal move.
// Repetition is left to the caller, who knows the boards that came before.
// It branches on the game's Mechanics, since a call through a function value would put every board on the heap.
func (r *Round) Play(from *Board, pit game.Pit, b *Board) bool {
	mover := from.turn & 1
	origin := r.pitCells[mover][pit]
	if from.cells.at(origin) == 0 {
		return false
	}
	*b = *from
	last, store, again := origin, r.store[mover], false
	switch {
	case r.play.Relay != game.RelayFromNext:
		last = r.lapOf(mover, last, b.cells.at(last)).sow(b)
		for r.play.Relay == game.RelayFromLast && last != store && b.cells.at(last) > 1 {
			last = r.lapOf(mover, last, b.cells.at(last)).sow(b)
		}
		if again = last == store; again && r.play.Saadas > 0 {
			again = r.countSowing(b)
		}
	case r.play.Pasu > 0:
		if last = r.sowWithPasus(b, origin); b.cells.at(last) > 0 {
			r.Sweep(b)
			return true
		}
		again = r.reap(b, last)
	default:
		for b.cells.at(last) > 0 {
			last = r.next[mover][r.lapOf(mover, last, b.cells.at(last)).sow(b)%maxCells]
			if last == origin && b.cells == from.cells {
				return false // The relay would never stop.
			}
		}
		again = r.reap(b, last)
	}
	if r.play.EmptyRow == game.FeedIfEmpty && r.row(b, mover^1) == 0 {
		return false
	}
	if r.play.Tuzdiks {
		r.payTuzdiks(b)
	}
	if r.play.OwnRow != game.CaptureNone && b.cells.at(last) == 1 && r.inRow(last, mover) {
		if rule, facing := r.play.OwnRow, r.facing(last); rule == game.CaptureAlways || rule == game.CaptureOccupied && b.cells.at(facing) > 0 ||
			rule == game.CaptureAfterLap && b.cells.at(store) > from.cells.at(store) {
			r.seize(b, last)
			r.seize(b, facing)
		}
	}
	if r.play.OtherRow != 0 && r.inRow(last, mover^1) {
		r.captureAcross(b, last)
	}
	mine, theirs := r.row(b, mover), r.row(b, mover^1)
	if r.play.QuietLimit > 0 {
		if b.quiet++; mine+theirs < r.InPlay(from) {
			b.quiet = 0
		}
	}
	if !again {
		b.passTurn()
	}

	switch {
	// More than half of the seeds cannot be stored while half are in play.
	case r.play.Outright && 2*(mine+theirs) < r.total && 2*max(b.cells.at(r.store[0]), b.cells.at(r.store[1])) > r.total:
		b.over = true
	case mine+theirs < int(r.play.FewestSeeds), b.quiet > r.mostQuiet:
		r.Sweep(b)
	case mine == 0 || theirs == 0:
		r.meetEmptyRow(b)
	}
	return true
}

// sowWithPasus relays seed by seed, and gives the saada, or the pit that game.MaxPasuLaps left unlifted.
func (r *Round) sowWithPasus(b *Board, at cell) cell {
	mover := b.turn & 1
	next := &r.next[mover]
	for laps := 0; laps < game.MaxPasuLaps && b.cells[at] > 0; laps++ {
		hand := b.cells[at]
		for b.cells[at] = 0; hand > 0; hand-- {
			at = next[at%maxCells]
			if b.cells[at]++; b.cells[at] != r.play.Pasu {
				continue
			}
			taker := mover
			if r.play.Taker == game.OwnerTakes && !r.inRow(at, mover) {
				taker ^= 1
			}
			b.cells[at] = 0
			b.cells[r.store[taker]] += r.play.Pasu
		}
		at = next[at%maxCells]
	}
	return at
}

// reap takes what lies beyond a saada, and reports whether the mover sows again.
func (r *Round) reap(b *Board, saada cell) bool {
	beyond := r.next[b.turn&1][saada%maxCells]
	if b.cells.at(beyond) == 0 {
		return false
	}
	r.seize(b, beyond)
	if r.play.Reap == game.ReapBoth {
		r.seize(b, r.facing(beyond))
	}
	return r.countSowing(b)
}

// countSowing is for a sowing that earns another, and reports whether the turn has one left.
func (r *Round) countSowing(b *Board) bool {
	b.saadas++
	return b.saadas < r.play.Saadas
}

// seize moves a cell's seeds to the store of the seat to move.
func (r *Round) seize(b *Board, c cell) { b.cells.move(c, r.store[b.turn&1]) }

func (r *Round) payTuzdiks(b *Board) {
	for seat, c := range b.tuzdik {
		if c != noCell {
			b.cells.move(c, r.store[seat])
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
		pits, taken := cell(0), 0
		for c := last; r.inRow(c, opponent) && b.cells.at(c)|1 == 3; c-- {
			pits, taken = pits+1, taken+b.cells.at(c)
		}
		if taken < r.row(b, opponent) {
			for back := range pits {
				r.seize(b, last-back)
			}
		}
	}
}

// meetEmptyRow applies the game's rule for a board on which a row is empty.
func (r *Round) meetEmptyRow(b *Board) {
	switch rule, own := r.play.EmptyRow, r.row(b, b.turn) == 0; {
	case rule == game.EmptyTakesRest:
		for _, seat := range seats {
			for c := r.first[seat]; c < r.store[seat]; c++ {
				b.cells.move(c, r.store[seat^1])
			}
		}
		b.over = true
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
