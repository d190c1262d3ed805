package game

import "math/rand/v2"

// cell is a place on the ring that seeds travel: South's pits, South's store,
// North's pits, North's store.
type cell uint8

// cellSet has one bit for each cell.
type cellSet uint32

func (s cellSet) has(c cell) bool { return s>>c&1 == 1 }

func only(c cell) cellSet { return 1 << c }

// Position is a board and whose turn it is. It is a small comparable value.
type Position struct {
	closed  cellSet
	tuzdiks cellSet
	rules   Rules
	cells   [2*MaxPits + 2]uint8
	turn    Seat
	over    bool
	// saadas counts the sowings made this turn, and quiet those in a row that gained nothing.
	saadas, quiet uint8
	// starter began this round. It stays South in a game of one round.
	starter Seat
	round   uint32
}

// Start gives the even board with first to move. See also Deal.
func (r Rules) Start(first Seat) Position {
	p := Position{rules: r, turn: first, round: 1}
	if r.Rounds() != 1 {
		p.starter = first
	}
	for _, seat := range seats {
		for c := p.rowStart(seat); c < p.store(seat); c++ {
			p.cells[c] = uint8(r.Seeds())
		}
	}
	return p
}

// Deal is Start, but deals an uneven board if the rules ask for one.
func (r Rules) Deal(first Seat, random *rand.Rand) Position {
	even := r.Start(first)
	p, pits := even, r.Pits()
	for r.Dealt() && p == even {
		row := p.cells[:pits]
		for i := range row {
			row[i] = 1
		}
		for range pits * (r.Seeds() - 1) {
			row[random.IntN(pits)]++
		}
		copy(p.cells[p.rowStart(North):], row)
	}
	return p
}

// Rules gives the rules in force.
func (p Position) Rules() Rules { return p.rules }

// Turn gives the seat to move. It means nothing once the game is over.
func (p Position) Turn() Seat { return p.turn }

// Over reports whether the whole game has ended.
func (p Position) Over() bool { return p.over }

// Seeds counts the seeds in a pit of this board, or in a store.
func (p Position) Seeds(seat Seat, pit Pit) int { return int(p.cells[p.cellOf(seat, pit)]) }

// Score counts the seeds in a seat's store.
func (p Position) Score(seat Seat) int { return int(p.cells[p.store(seat)]) }

// Row counts the seeds in a seat's pits.
func (p Position) Row(seat Seat) int {
	seeds := 0
	for _, n := range p.cells[p.rowStart(seat):p.store(seat)] {
		seeds += int(n)
	}
	return seeds
}

// InPlay counts the seeds in both rows.
func (p Position) InPlay() int { return p.Row(South) + p.Row(North) }

// Closed reports whether a pit is closed, or burnt, for this round.
func (p Position) Closed(seat Seat, pit Pit) bool { return p.closed.has(p.cellOf(seat, pit)) }

// Tuzdik reports whether a pit in seat's row pays the other seat.
func (p Position) Tuzdik(seat Seat, pit Pit) bool { return p.tuzdiks.has(p.cellOf(seat, pit)) }

// Round counts from 1.
func (p Position) Round() int { return int(p.round) }

// Starter gives the seat that began this round. It is South in a game of one round.
func (p Position) Starter() Seat { return p.starter }

// Saadas counts the sowings already made in this turn, where Rules.Saadas limits them.
func (p Position) Saadas() int { return int(p.saadas) }

// Quiet counts the moves in a row that gained nothing, where Rules.QuietLimit limits them.
func (p Position) Quiet() int { return int(p.quiet) }

// Countdown gives the moves left before the quiet limit ends the round, once that is near.
func (p Position) Countdown() (left int, near bool) {
	const warning = 10
	left = p.rules.QuietLimit() - p.Quiet()
	return left, !p.over && p.quiet > 0 && left <= warning
}

// Leader gives the seat with more seeds, counting each row as its owner's, and
// false if they are level. In a finished game that is the winner.
func (p Position) Leader() (Seat, bool) {
	south, north := p.Score(South)+p.Row(South), p.Score(North)+p.Row(North)
	if north > south {
		return North, true
	}
	return South, south > north
}

func (p *Position) store(seat Seat) cell { return p.rowStart(seat) + cell(p.rules.mechanics.Pits) }

func (p *Position) rowStart(seat Seat) cell { return cell(seat) * cell(p.rules.mechanics.Pits+1) }

func (p *Position) rowCells(seat Seat) cellSet { return only(p.store(seat)) - only(p.rowStart(seat)) }

func (p *Position) facing(c cell) cell { return 2*p.store(South) - c }

func (p *Position) inRow(c cell, seat Seat) bool { return p.rowStart(seat) <= c && c < p.store(seat) }

func (p *Position) cellOf(seat Seat, pit Pit) cell {
	switch {
	case pit == Store:
		return p.store(seat)
	case seat == South:
		return cell(pit)
	default:
		return p.facing(cell(pit))
	}
}

func (p *Position) spotOf(c cell) Spot {
	switch {
	case c < p.store(South):
		return Spot{South, Pit(c)}
	case c == p.store(South):
		return Spot{South, Store}
	case c < p.store(North):
		return Spot{North, Pit(p.facing(c))}
	default:
		return Spot{North, Store}
	}
}
