package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"mancala/game"
)

// board is another program's position, in the words of our notation.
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

// parsePosition takes the further fields of our notation, such as "/quiet=3", in state.
func parsePosition(text string, rules game.Rules, state string) (game.Position, Format, error) {
	var p game.Position
	var err error
	b, format, size := cutPosition(text)
	switch {
	case size > 0 && size == len(text):
		p, err = b.position(rules, state)
	case rules == game.Rules{}:
		return p, Mancala, &Error{Fault: NeedsRules, Format: Mancala}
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

func (b board) position(rules game.Rules, state string) (game.Position, error) {
	if rules == (game.Rules{}) {
		if rules = game.Oware.Rules(); min(len(b.rows[game.South]), len(b.rows[game.North])) > rules.Pits() {
			rules = game.Toguz.Rules()
		}
	}
	text := fmt.Sprintf("%s/%s/%s/", strings.Join(b.rows[game.South], ","), strings.Join(b.rows[game.North], ","), strings.Join(b.stores[:], ","))
	p, err := rules.ParsePosition(text + b.turn + state)
	if err != nil {
		// Other programs name a seat to move even when the game is over.
		if over, err := rules.ParsePosition(text + "-" + state); err == nil {
			return over, nil
		}
	}
	return p, err
}

// isUsual reports whether a position is its game's even board, with South to move.
func isUsual(p game.Position) bool { return p == p.Rules().Start(game.South) }
