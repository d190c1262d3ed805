package board

import "mancala/game"

var seats = [2]game.Seat{game.South, game.North}

// Round holds what stays fixed through a round: the rules, the closed pits and
// the sowings that follow from them. The zero value is ready for Reset.
type Round struct {
	play   game.Mechanics
	closed uint32

	pits, total int
	// mostQuiet is the highest count of quiet moves at which play goes on.
	mostQuiet uint8

	first, store    [2]cell
	pitCells        [2][game.MaxPits]cell
	rows            [2]words
	bothRows, keyed words

	// next gives the cell that each seat's hand reaches after another.
	next [2][maxCells]cell
	// laps holds each seat's sowings from each cell, by the count of seeds. lapsFrom indexes that of none.
	laps     []lap
	lapsFrom [2][maxCells]int32
}

// maxCells is more than any board has, and a power of two so that an index needs no check.
const maxCells = 32

// lap is one handful lifted and sown.
type lap struct {
	change words
	last   cell
}

// sow makes the lap on a board, and gives where its last seed fell.
func (t *lap) sow(b *Board) cell {
	b.cells.addWord(0, t.change[0])
	b.cells.addWord(1, t.change[1])
	b.cells.addWord(2, t.change[2])
	return t.last
}

// leaves counts what the lap would leave in a cell.
func (t *lap) leaves(b *Board, c cell) int {
	return int(uint8((b.cells.word(c/8) + t.change[c/8]) >> (c % 8 * 8)))
}

// Reset prepares for the round that p is in. It is free if nothing has changed.
func (r *Round) Reset(p game.Position) {
	rules := p.Rules()
	pits := cell(rules.Pits())
	fresh := Round{
		play: rules.Mechanics(), pits: rules.Pits(), total: rules.Total(),
		mostQuiet: uint8(rules.QuietLimit() - 1), // 255 if there is no limit
		first:     [2]cell{0, pits + 1}, store: [2]cell{pits, 2*pits + 1},
		laps: r.laps[:0],
	}
	for _, seat := range seats {
		for pit := range game.Pit(pits) {
			c := fresh.cellOf(seat, pit)
			fresh.pitCells[seat][pit] = c
			fresh.rows[seat].add(c, 255)
			fresh.bothRows.add(c, 255)
			fresh.keyed.add(c, 255)
			if p.Closed(seat, pit) {
				fresh.closed |= 1 << c
			}
		}
		if fresh.play.Outright {
			fresh.keyed.add(fresh.store[seat], 255)
		}
	}
	if fresh.play == r.play && fresh.closed == r.closed {
		return
	}
	*r = fresh
	for _, seat := range seats {
		r.link(seat)
		for from := range r.store[game.North] + 1 {
			r.addLaps(seat, from)
		}
	}
}

// Outright reports whether more than half of the seeds wins at once.
func (r *Round) Outright() bool { return r.play.Outright }

// Pits gives the number of pits in a row.
func (r *Round) Pits() int { return r.pits }

func (r *Round) link(seat game.Seat) {
	skip := r.closed | 1<<r.store[seat.Other()]
	if !r.play.SowsStore {
		skip |= 1 << r.store[seat]
	}
	ring := r.store[game.North] + 1
	for from := range cell(maxCells) {
		to := (from + 1) % ring
		for skip>>to&1 == 1 {
			to = (to + 1) % ring
		}
		r.next[seat][from] = to
	}
}

// addLaps lists the sowing of every count of seeds from one cell.
func (r *Round) addLaps(seat game.Seat, from cell) {
	t := lap{last: from}
	r.lapsFrom[seat][from] = int32(len(r.laps))
	r.laps = append(r.laps, t)
	for seeds := 1; seeds <= r.total; seeds++ {
		if r.play.Origin == game.OriginFirst && seeds == 2 {
			// The second seed lands where a lone one does, and the first stays.
			r.laps = append(r.laps, t)
			continue
		}
		if t.last = r.next[seat][t.last]; r.play.Origin == game.OriginSkipped && t.last == from {
			t.last = r.next[seat][from]
		}
		t.change.add(from, -1)
		t.change.add(t.last, 1)
		r.laps = append(r.laps, t)
	}
}

func (r *Round) lapOf(seat game.Seat, from cell, seeds int) *lap {
	return &r.laps[int(r.lapsFrom[seat&1][from%maxCells])+seeds]
}

func (r *Round) cellOf(seat game.Seat, pit game.Pit) cell {
	if seat == game.South {
		return cell(pit)
	}
	return r.facing(cell(pit))
}

func (r *Round) facing(c cell) cell { return cell(2*r.pits) - c }

func (r *Round) inRow(c cell, seat game.Seat) bool { return c-r.first[seat&1] < cell(r.pits) }
