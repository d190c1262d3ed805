package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const positionForm = "South's row/North's row/South's store,North's store/S, N or -"

// String writes the position as South's row/North's row/stores/seat to move,
// then saadas= or sowings=, quiet=, round= and starter= where they say anything.
func (p Position) String() string {
	var text strings.Builder
	l := p.Layout()
	for _, row := range l.Rows {
		for pit, n := range row[:p.rules.Pits()] {
			if pit > 0 {
				text.WriteByte(',')
			}
			switch n {
			case ClosedMark:
				text.WriteByte('x')
			case TuzdikMark:
				text.WriteByte('t')
			default:
				text.WriteString(strconv.Itoa(int(n)))
			}
		}
		text.WriteByte('/')
	}
	turn := p.turn.String()[:1]
	if p.over {
		turn = "-"
	}
	fmt.Fprintf(&text, "%d,%d/%s", p.Score(South), p.Score(North), turn)
	if p.saadas > 0 && p.rules.SowsStores() {
		fmt.Fprintf(&text, "/sowings=%d", p.saadas)
	} else if p.saadas > 0 {
		fmt.Fprintf(&text, "/saadas=%d", p.saadas)
	}
	if p.quiet > 0 {
		fmt.Fprintf(&text, "/quiet=%d", p.quiet)
	}
	if p.round > 1 {
		fmt.Fprintf(&text, "/round=%d", p.round)
	}
	if p.starter != p.rules.assumedStarter(&l) {
		text.WriteString("/starter=" + p.starter.String()[:1])
	}
	return text.String()
}

// assumedStarter is who started the round when the notation does not say: the
// seat to move if the board is freshly filled, and otherwise South.
func (r Rules) assumedStarter(l *Layout) Seat {
	played := func(n uint8) bool { return n != ClosedMark && n != r.mechanics.Seeds }
	if r.Rounds() == 1 || slices.ContainsFunc(l.Rows[South][:r.Pits()], played) || slices.ContainsFunc(l.Rows[North][:r.Pits()], played) {
		return South
	}
	return l.Turn
}

// ParsePosition reads what Position.String writes, in any letter case and with
// any spaces, and refuses a position that these rules cannot play from.
func (r Rules) ParsePosition(text string) (Position, error) {
	fields := strings.Split(strings.ToLower(strings.Join(strings.Fields(text), "")), "/")
	if len(fields) < 4 {
		return Position{}, fmt.Errorf("a position has four parts, %s, as in %s", positionForm, r.Start(South))
	}
	var l Layout
	err := cmp.Or(r.readRow(&l, South, fields[0]), r.readRow(&l, North, fields[1]), r.readStores(&l, fields[2]), l.readTurn(fields[3]))
	l.Starter = r.assumedStarter(&l)
	for _, field := range fields[4:] {
		err = cmp.Or(err, l.readState(field))
	}
	if err != nil {
		return Position{}, err
	}
	return r.NewPosition(l)
}

func (r Rules) readRow(l *Layout, seat Seat, field string) (err error) {
	pits := strings.Split(field, ",")
	if len(pits) != r.Pits() {
		return fmt.Errorf("%s's row has %d pits, but %s has %d", seat, len(pits), r, r.Pits())
	}
	for i, text := range pits {
		switch pit := &l.Rows[seat][i]; {
		case text == "x" && r.mechanics.Refills:
			*pit = ClosedMark
		case text == "t" && r.mechanics.Tuzdiks:
			*pit = TuzdikMark
		default:
			err = cmp.Or(err, r.readCount(pit, Spot{seat, Pit(i)}, text))
		}
	}
	return err
}

func (r Rules) readStores(l *Layout, field string) error {
	south, north, ok := strings.Cut(field, ",")
	if !ok {
		return fmt.Errorf("the stores are %q: write South's, a comma, then North's", field)
	}
	return cmp.Or(r.readCount(&l.Stores[South], Spot{South, Store}, south), r.readCount(&l.Stores[North], Spot{North, Store}, north))
}

func (r Rules) readCount(into *uint8, spot Spot, text string) error {
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || int(n) > r.Total() {
		return fmt.Errorf("%s's %s holds %q: in %s, write a number from 0 to %d", spot.Seat, spot.Pit, text, r.variant, r.Total())
	}
	*into = uint8(n)
	return nil
}

func parseSeat(text string) (Seat, bool) {
	if text == "n" || text == "north" {
		return North, true
	}
	return South, text == "s" || text == "south"
}

func (l *Layout) readTurn(field string) error {
	seat, ok := parseSeat(field)
	if l.Turn, l.Over = seat, field == "-"; !ok && !l.Over {
		return fmt.Errorf("the seat to move is %q: write S, N, or - when the game is over", field)
	}
	return nil
}

func (l *Layout) readState(field string) error {
	name, value, _ := strings.Cut(field, "=")
	n, err := strconv.Atoi(value)
	switch name {
	case "saadas", "sowings":
		l.Saadas = n
	case "quiet":
		l.Quiet = n
	case "round":
		l.Earlier = n - 1
	case "starter":
		var ok bool
		if l.Starter, ok = parseSeat(value); !ok {
			return fmt.Errorf("starter is %q: write S or N", value)
		}
		return nil
	default:
		return fmt.Errorf("%q is not part of a position: after the seat come only saadas=, sowings=, quiet=, round= and starter=", field)
	}
	if err != nil {
		return fmt.Errorf("%s is %q: write a number", name, value)
	}
	return nil
}
