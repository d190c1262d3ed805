package board

import "mancala/game"

// Seed is the worth of one seed in an estimate.
const Seed = 64

// Estimate guesses the margin of the seat to move in an unfinished round, in
// units of Seed. It goes by how the game wins seeds, so every game has one.
func (r *Round) Estimate(b *Board) int {
	inPlay := r.InPlay(b)
	// edge is how much more of the seeds in play the seat to move will get than the other.
	var edge int
	switch {
	case r.play.Relay == game.RelayFromNext:
		// The move is worth a share of the board, larger with more sowings left in the turn.
		edge = inPlay * Seed / 12 * int(r.play.Saadas-b.saadas)
	case r.play.Relay == game.RelayFromLast && r.play.OwnRow != game.CaptureNone:
		// The move is worth a share of the other row, and many pits give a choice of relays.
		mine, theirs := r.chances(b, b.turn), r.chances(b, b.turn^1)
		if r.play.Saadas == b.saadas+1 {
			mine.toStore = 0
		}
		edge = 19*r.row(b, b.turn^1) + 80*mine.pits - 70*theirs.pits + 56*mine.toStore + 25*mine.capture - 14*theirs.capture +
			12*mine.biggest - 29*theirs.biggest - 60
	case r.play.EmptyRow == game.EmptyTakesRest:
		// The fewer pits in use, the nearer a row is to taking the other.
		mine, theirs := r.chances(b, b.turn), r.chances(b, b.turn^1)
		edge = 19*(r.row(b, b.turn)-r.row(b, b.turn^1)) - 70*(mine.pits-theirs.pits) + 145*(mine.toStore-theirs.toStore) + 47*mine.capture - 14*theirs.capture
	case r.play.Relay == game.RelayFromLast:
		// A turn can run on and on.
		edge = inPlay * Seed / 4
	case r.play.SowsStore || r.play.OtherRow == 0:
		// The move is worth a seed, and the end of the game pays out one's own row.
		edge = Seed + (r.row(b, b.turn)-r.row(b, b.turn^1))*Seed/8
	case r.play.OtherRow == game.CaptureEven:
		mine, myCapture := r.evenRow(b, b.turn)
		theirs, theirCapture := r.evenRow(b, b.turn^1)
		edge = mine - theirs + 42*myCapture - 10*theirCapture - 40
	default:
		mine, myCapture := r.twosAndThreesRow(b, b.turn)
		theirs, theirCapture := r.twosAndThreesRow(b, b.turn^1)
		edge = mine - theirs + 60*myCapture - 32*theirCapture - 28
	}
	return Seed*r.Lead(b, b.turn) + max(-Seed*inPlay, min(Seed*inPlay, edge))
}

// chances is what a seat could do with one handful, in a game that sows the stores.
// Its weights are a least-squares fit to games that the search played against itself.
type chances struct {
	// pits counts those with seeds, and toStore those whose last seed would land in the store.
	pits, toStore int
	// capture is the most opposing seeds that one could take, and biggest the most in one.
	capture, biggest int
}

func (r *Round) chances(b *Board, seat game.Seat) (c chances) {
	store := r.store[seat&1]
	for from := r.first[seat&1]; from < store; from++ {
		seeds := b.cells.at(from)
		if seeds == 0 {
			continue
		}
		c.pits, c.biggest = c.pits+1, max(c.biggest, seeds)
		switch t := r.lapOf(seat, from, seeds); {
		case t.last == store:
			c.toStore++
		case r.inRow(t.last, seat):
			if t.leaves(b, t.last) == 1 {
				c.capture = max(c.capture, t.leaves(b, r.facing(t.last)))
			}
		case r.play.OtherRow == game.CaptureEven && t.leaves(b, t.last)&1 == 0:
			c.capture = max(c.capture, t.leaves(b, t.last))
		}
	}
	return c
}

// twosAndThreesRow gives the worth of a row, and about the most that it could capture now.
// The weights here and in Estimate are a logistic fit to games of Oware that the search played against itself.
func (r *Round) twosAndThreesRow(b *Board, seat game.Seat) (worth, capture int) {
	store, exposed, waits := r.store[seat&1], 0, 0
	for c := r.first[seat&1]; c < store; c++ {
		seeds := b.cells.at(c)
		switch {
		case seeds == 0:
			exposed += 104
			continue
		case seeds < 3:
			exposed += 34
		case seeds >= 2*r.pits:
			worth += 80 // It goes right round, and can capture on its second pass.
		}
		if seeds < int(store-c) {
			waits += int(store-c) - 1
			continue
		}
		t, taken := r.lapOf(seat, c, seeds), 0
		for at := t.last; r.inRow(at, seat^1) && t.leaves(b, at)|1 == 3; at-- {
			taken += t.leaves(b, at)
		}
		capture = max(capture, taken)
	}
	// Thin pits matter while there are seeds to attack them with, and moves that keep to one's own row more as there are fewer.
	return worth + 22*waits - (exposed+9*waits)*r.InPlay(b)/r.total, capture
}

// evenRow gives the worth of a seat's row and tuzdik, and the most that it could capture now.
// Its weights are such a fit to games of Toguz Kumalak.
func (r *Round) evenRow(b *Board, seat game.Seat) (worth, capture int) {
	// early holds what counts in proportion to the seeds still in play.
	store, early := r.store[seat&1], 0
	for c := r.first[seat&1]; c < store; c++ {
		seeds := b.cells.at(c)
		if seeds == 0 {
			if c != b.tuzdik[seat&1^1] {
				early -= 340
			}
			continue
		}
		worth -= 54 * (seeds & 1) // One more seed captures it.
		if seeds == 2 && r.play.Tuzdiks && b.tuzdik[seat&1^1] == noCell {
			worth -= 36
		}
		if reach := max(1, seeds-1); reach < int(store-c) {
			// A move that keeps to one's own row puts off running out.
			worth += 62 * (int(store-c) - 1)
			early -= 130 * (int(store-c) - 1)
		} else if t := r.lapOf(seat, c, seeds); r.inRow(t.last, seat^1) && t.leaves(b, t.last)&1 == 0 {
			capture = max(capture, t.leaves(b, t.last))
		}
	}
	if c := b.tuzdik[seat&1]; c != noCell {
		// The nearer it is, the more of one's own sowings reach it.
		worth += 1370
		early += 1100 - 360*int(c-r.first[seat&1^1])
	}
	own := r.row(b, seat)
	return worth + 56*own + (early-95*own)*r.InPlay(b)/r.total, capture
}
