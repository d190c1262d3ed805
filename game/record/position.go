package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"mancala/game"
)

// board is another program's position, taken apart. A pit is a count, or "t" for a tuzdik.
type board struct {
	// rows run from column A.
	rows   [2][]string
	stores [2]string
	turn   string
}

// ParsePosition reads a position in any format, and says which. With the zero
// Rules, another program's position names its own game.
func ParsePosition(text string, rules game.Rules) (game.Position, Format, error) {
	return parsePosition(strings.Trim(unpaste(text), "` \t\n"), rules, "")
}

// ownPosition matches our notation with any spaces, leaving its numbers to be checked.
var ownPosition = regexp.MustCompile(`^(?i)(?:[\dxt,\s]+/){3}\s*(?:south|north|[sn]\b|-)(?:\s*/\s*[a-z]+\s*=\s*\w+)*`)

// CutPosition splits text after the position that it starts with, in any format
// and perhaps in quotes. If it starts with none, all of it is taken for one.
func CutPosition(text string) (position, rest string) {
	const quotes = " \t\n`\"'“”«»"
	text = strings.TrimLeft(text, quotes)
	_, _, size := cutPosition(text)
	if size = cmp.Or(size, len(ownPosition.FindString(text))); size == 0 {
		return strings.TrimRight(text, quotes), ""
	}
	return text[:size], strings.TrimLeft(text[size:], quotes)
}

// parsePosition takes the count of quiet moves, which other programs' positions lack, or "".
func parsePosition(text string, rules game.Rules, quiet string) (game.Position, Format, error) {
	var p game.Position
	var err error
	b, format, size := cutPosition(text)
	switch {
	case size > 0 && size == len(text):
		p, err = b.position(rules, quiet)
	case rules == game.Rules{}:
		return p, Mancala, &Error{Fault: NeedsRules, Format: Mancala, Word: displayText(text)}
	default:
		format = Mancala
		p, err = rules.ParsePosition(text)
	}
	if err != nil {
		return game.Position{}, format, &Error{Fault: BadPosition, Format: format, Word: displayText(text), Err: err}
	}
	return p, format, nil
}

// cutPosition reads another program's position from the start of text, and gives its length or 0.
func cutPosition(text string) (board, Format, int) {
	if groups := ognPosition.FindStringSubmatch(text); groups != nil {
		return readOGNPosition(groups), OGN, len(groups[0])
	}
	if groups := playStrategyPosition.FindStringSubmatch(text); groups != nil {
		return readPlayStrategyPosition(groups), PlayStrategy, len(groups[0])
	}
	return board{}, "", 0
}

func (b board) position(rules game.Rules, quiet string) (game.Position, error) {
	if rules == (game.Rules{}) {
		if rules = game.Oware.Rules(); min(len(b.rows[game.South]), len(b.rows[game.North])) > rules.Pits() {
			rules = game.Toguz.Rules()
		}
	}
	l, err := b.layout(rules, quiet)
	if err != nil {
		return game.Position{}, err
	}
	p, err := rules.NewPosition(l)
	if err != nil {
		// Other programs name a seat to move even when the game is over.
		l.Turn, l.Over = game.South, true
		if over, err := rules.NewPosition(l); err == nil {
			return over, nil
		}
	}
	return p, err
}

func (b board) layout(rules game.Rules, quiet string) (l game.Layout, err error) {
	number := func(text string, most int) uint8 {
		n, failed := strconv.ParseUint(text, 10, 8)
		if failed != nil || int(n) > most {
			err = fmt.Errorf("%q stands where %s needs a number from 0 to %d", text, rules, most)
		}
		return uint8(n)
	}
	for seat, row := range b.rows {
		if len(row) != rules.Pits() {
			return l, fmt.Errorf("%s's row has %d pits, but %s has %d", game.Seat(seat), len(row), rules, rules.Pits())
		}
		for pit, text := range row {
			if l.Rows[seat][pit] = game.TuzdikMark; text != "t" || !rules.Mechanics().Tuzdiks {
				l.Rows[seat][pit] = number(text, rules.Total())
			}
		}
		l.Stores[seat] = number(b.stores[seat], rules.Total())
	}
	if strings.EqualFold(b.turn, "N") {
		l.Turn = game.North
	}
	l.Quiet = int(number(cmp.Or(quiet, "0"), rules.QuietLimit()))
	return l, err
}

// isUsual reports whether a position is its game's even board, with South to move.
func isUsual(p game.Position) bool { return p == p.Rules().Start(game.South) }
