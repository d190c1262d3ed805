package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const positionForm = "South's row/North's row/South's store,North's store/S, N or -"

// String writes the position as South's row/North's row/stores/seat to move,
// then saadas=, quiet=, round= and starter= where they say anything.
func (p Position) String() string {
	var text strings.Builder
	for _, seat := range []Seat{South, North} {
		for pit := range Pit(p.rules.Pits()) {
			if pit > 0 {
				text.WriteByte(',')
			}
			switch {
			case p.Closed(seat, pit):
				text.WriteByte('x')
			case p.Tuzdik(seat, pit):
				text.WriteByte('t')
			default:
				text.WriteString(strconv.Itoa(p.Seeds(seat, pit)))
			}
		}
		text.WriteByte('/')
	}
	turn := p.turn.String()[:1]
	if p.over {
		turn = "-"
	}
	fmt.Fprintf(&text, "%d,%d/%s", p.Score(South), p.Score(North), turn)
	if p.saadas > 0 {
		fmt.Fprintf(&text, "/saadas=%d", p.saadas)
	}
	if p.quiet > 0 {
		fmt.Fprintf(&text, "/quiet=%d", p.quiet)
	}
	if p.round > 1 {
		fmt.Fprintf(&text, "/round=%d", p.round)
	}
	if p.starter != p.assumedStarter() {
		text.WriteString("/starter=" + p.starter.String()[:1])
	}
	return text.String()
}

// assumedStarter is who started the round when the notation does not say: the
// seat to move if the board is freshly filled, and otherwise South.
func (p *Position) assumedStarter() Seat {
	if p.rules.Rounds() == 1 {
		return South
	}
	for c := range p.store(North) {
		if c != p.store(South) && !p.closed.has(c) && int(p.cells[c]) != p.rules.Seeds() {
			return South
		}
	}
	return p.turn
}

// ParsePosition reads what Position.String writes, in any letter case and with
// any spaces, and refuses a position that these rules cannot play from.
func (r Rules) ParsePosition(text string) (Position, error) {
	p := Position{rules: r, round: 1}
	fields := strings.Split(strings.ToLower(strings.Join(strings.Fields(text), "")), "/")
	if len(fields) < 4 {
		return Position{}, fmt.Errorf("a position has four parts, %s, as in %s", positionForm, r.Start(South))
	}
	for _, read := range []func() error{
		func() error { return p.readRow(South, fields[0]) },
		func() error { return p.readRow(North, fields[1]) },
		func() error { return p.readStores(fields[2]) },
		func() error { return p.readTurn(fields[3]) },
		func() error { return p.readState(fields[4:]) },
		p.validate,
	} {
		if err := read(); err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

func (p *Position) readRow(seat Seat, field string) error {
	pits := strings.Split(field, ",")
	if len(pits) != p.rules.Pits() {
		return fmt.Errorf("%s's row has %d pits, but %s has %d", seat, len(pits), p.rules, p.rules.Pits())
	}
	for i, word := range pits {
		switch c := p.cellOf(seat, Pit(i)); {
		case word == "x" && p.rules.variant == AliGuli:
			p.closed |= only(c)
		case word == "t" && p.rules.variant == Toguz:
			if !p.mayBeTuzdik(c) {
				return fmt.Errorf("%s's %s cannot be a tuzdik: a row has at most one, never its ninth pit nor the same number as the other row's", seat, Pit(i))
			}
			p.tuzdiks |= only(c)
		default:
			if err := p.readCount(c, word); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Position) readStores(field string) error {
	south, north, ok := strings.Cut(field, ",")
	if !ok {
		return fmt.Errorf("the stores are %q: write South's, a comma, then North's", field)
	}
	if err := p.readCount(p.store(South), south); err != nil {
		return err
	}
	return p.readCount(p.store(North), north)
}

func (p *Position) readCount(c cell, word string) error {
	n, err := strconv.ParseUint(word, 10, 8)
	if err != nil || int(n) > p.rules.Total() {
		spot := p.spotOf(c)
		return fmt.Errorf("%s's %s holds %q: in %s, write a number from 0 to %d", spot.Seat, spot.Pit, word, p.rules.variant, p.rules.Total())
	}
	p.cells[c] = uint8(n)
	return nil
}

func parseSeat(word string) (Seat, bool) {
	if word == "n" || word == "north" {
		return North, true
	}
	return South, word == "s" || word == "south"
}

func (p *Position) readTurn(field string) error {
	seat, ok := parseSeat(field)
	if p.turn, p.over = seat, field == "-"; !ok && !p.over {
		return fmt.Errorf("the seat to move is %q: write S, N, or - when the game is over", field)
	}
	return nil
}

// maxRound keeps a typed round far from overflow.
const maxRound = 1_000_000

func (p *Position) readState(fields []string) error {
	p.starter = p.assumedStarter()
	lastRound := p.rules.Rounds()
	if lastRound == 0 {
		lastRound = maxRound
	}
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		var n int
		var err error
		switch name {
		case "saadas":
			n, err = readBetween(name, value, 0, p.rules.Saadas()-1)
			p.saadas = uint8(n)
		case "quiet":
			n, err = readBetween(name, value, 0, p.rules.QuietLimit()-1)
			p.quiet = uint8(n)
		case "round":
			n, err = readBetween(name, value, 1, lastRound)
			p.round = uint32(n)
		case "starter":
			seat, ok := parseSeat(value)
			if !ok {
				err = fmt.Errorf("starter is %q: write S or N", value)
			} else if lastRound > 1 {
				p.starter = seat
			}
		default:
			err = fmt.Errorf("%q is not part of a position: after the seat come only saadas=, quiet=, round= and starter=", field)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readBetween(name, value string, low, high int) (int, error) {
	high = max(low, high)
	n, err := strconv.Atoi(value)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%s is %q: under these rules it runs from %d to %d", name, value, low, high)
	}
	return n, nil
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
	for _, seat := range []Seat{South, North} {
		if row := only(p.store(seat)) - only(p.rowStart(seat)); p.closed&row == row {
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
