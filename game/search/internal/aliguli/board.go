package aliguli

import (
	"mancala/game"
	"mancala/game/search/internal/exact"
)

const (
	rowPits  = 7
	ringPits = 2 * rowPits
	// quietLimit is how many sowings in a row may capture nothing.
	quietLimit = 20
)

// board is a position as its mover sees it, without the stores.
type board struct {
	exact.Board
	// sown counts the sowings made this turn, and quiet those in a row that captured nothing.
	sown, quiet uint8
}

// setting is what stays the same throughout a round.
type setting struct {
	// closed has a bit for each closed pit, in sowing order from the mover's first.
	closed        uint16
	saadas        uint8
	emptySideEnds bool
	house         house
}

// house is the house rules that bear on a round. Its zero value is Ali Guli Mane's usual ones.
type house struct {
	reap  game.Reap
	pasu  uint8
	taker game.Taker
}

// slowHouse is facing=no with no pasu. Seeds leave the board so slowly that a round's first boards take seconds.
var slowHouse = house{reap: game.ReapOne}

func houseOf(rules game.Rules) house {
	m := rules.Mechanics()
	if m.Pasu == 0 {
		return house{reap: m.Reap}
	}
	return house{m.Reap, m.Pasu, m.Taker}
}

// code packs the rules into four bits, since a pasu is 0, 4 or 6.
func (h house) code() uint8 { return uint8(h.reap) | h.pasu | uint8(h.taker)<<3 }

// turned gives the setting as the other seat sees it.
func (s setting) turned() setting {
	s.closed = s.closed>>rowPits | s.closed&(1<<rowPits-1)<<rowPits
	return s
}

// state is all that play within a round depends on.
type state struct {
	board
	setting
}

func stateOf(p game.Position) state {
	b := board{exact.Pack(p), uint8(p.Saadas()), uint8(p.Quiet())}
	set := setting{saadas: uint8(p.Rules().Saadas()), emptySideEnds: p.Rules().EmptySideEnds(), house: houseOf(p.Rules())}
	for place := range uint8(rowPits) {
		if p.Closed(p.Turn(), exact.Pit(p, place)) {
			set.closed |= 1 << place
		}
		if p.Closed(p.Turn().Other(), exact.Pit(p, rowPits-1-place)) {
			set.closed |= 1 << (rowPits + place)
		}
	}
	return state{b, set}
}
