package game

import (
	"cmp"
	"errors"
	"fmt"
)

// The marks that stand in a Layout for a pit with no count. No game has so many seeds.
const (
	ClosedMark = 254
	TuzdikMark = 255
)

// maxRound keeps a typed round far from overflow.
const maxRound = 1_000_000

// Layout is a position in parts, which need not make a legal one.
type Layout struct {
	// Rows holds each seat's pits from column A: a count of seeds, or a mark.
	Rows   [2][MaxPits]uint8
	Stores [2]uint8
	// These are as the methods of Position give them.
	Turn, Starter Seat
	Over          bool
	Saadas, Quiet int
	// Earlier counts the rounds before this one.
	Earlier int
}

// Layout takes the position apart.
func (p Position) Layout() Layout {
	l := Layout{Turn: p.turn, Starter: p.starter, Over: p.over, Saadas: p.Saadas(), Quiet: p.Quiet(), Earlier: p.Round() - 1}
	for _, seat := range seats {
		l.Stores[seat] = p.cells[p.store(seat)]
		for pit := range Pit(p.rules.Pits()) {
			switch c := p.cellOf(seat, pit); {
			case p.closed.has(c):
				l.Rows[seat][pit] = ClosedMark
			case p.tuzdiks.has(c):
				l.Rows[seat][pit] = TuzdikMark
			default:
				l.Rows[seat][pit] = p.cells[c]
			}
		}
	}
	return l
}

// NewPosition puts a position together, and refuses one that these rules cannot play from.
func (r Rules) NewPosition(l Layout) (Position, error) {
	p := Position{rules: r, turn: l.Turn, over: l.Over, saadas: uint8(l.Saadas), quiet: uint8(l.Quiet), round: uint32(l.Earlier + 1)}
	if r.Rounds() != 1 {
		p.starter = l.Starter
	}
	err := cmp.Or(
		checkRange("saadas", l.Saadas, 0, r.Saadas()-1),
		checkRange("quiet", l.Quiet, 0, r.QuietLimit()-1),
		checkRange("round", l.Earlier+1, 1, cmp.Or(r.Rounds(), maxRound)),
		p.fillRow(South, &l), p.fillRow(North, &l),
	)
	if err == nil {
		err = p.validate()
	}
	if err != nil {
		return Position{}, err
	}
	return p, nil
}

func checkRange(name string, n, low, high int) error {
	if high = max(low, high); n < low || n > high {
		return fmt.Errorf("%s is %d: under these rules it runs from %d to %d", name, n, low, high)
	}
	return nil
}

// fillRow treats a mark that the game lacks as a count, for which validate finds too many seeds.
func (p *Position) fillRow(seat Seat, l *Layout) error {
	p.cells[p.store(seat)] = l.Stores[seat]
	for pit := range Pit(p.rules.Pits()) {
		switch c, n := p.cellOf(seat, pit), l.Rows[seat][pit]; {
		case n == ClosedMark && p.rules.mechanics.Refills:
			p.closed |= only(c)
		case n == TuzdikMark && p.rules.mechanics.Tuzdiks:
			if !p.mayBeTuzdik(c) {
				return fmt.Errorf("%s's %s cannot be a tuzdik: a row has at most one, never its last pit nor the same number as the other row's", seat, pit)
			}
			p.tuzdiks |= only(c)
		default:
			p.cells[c] = n
		}
	}
	return nil
}

func (p *Position) validate() error {
	if total := p.InPlay() + p.Score(South) + p.Score(North); total != p.rules.Total() {
		return fmt.Errorf("the position has %d seeds, stores included, but %s has %d", total, p.rules, p.rules.Total())
	}
	if p.over {
		if p.InPlay() > 0 && p.ending() != Outright {
			return errors.New("the game is marked as over, but seeds are still in play: write S or N for the seat to move")
		}
		return nil
	}
	for _, seat := range seats {
		if row := p.rowCells(seat); p.closed&row == row {
			return fmt.Errorf("every pit of %s's is closed: a player keeps at least one", seat)
		}
	}
	if p.ending() != Unfinished {
		return errors.New("the round is already over in this position: give the one before its last move")
	}
	if p.Row(p.turn) == 0 {
		return fmt.Errorf("%s is to move but has no seeds: the turn would pass to %s", p.turn, p.turn.Other())
	}
	for _, pit := range p.Legal() {
		if _, err := p.Play(pit); err != nil {
			return err
		}
	}
	return nil
}
