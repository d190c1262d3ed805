package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mancala/game"
)

const lineWidth = 72

// writers give the tags of a format, and what follows its last move.
var writers = map[Format]func(g *game.Game, players [2]string) (tags, end string){
	OGN: writeOGN, PlayOK: writePlayOK, PlayStrategy: writePlayStrategy,
}

// Writable lists the formats in which Write can give a game from some start, ours first.
func Writable(start game.Position) []Format {
	return slices.DeleteFunc(Formats(), func(f Format) bool { return unwritable(start, f) != nil })
}

func unwritable(start game.Position, f Format) error {
	switch variant := start.Rules().Variant(); {
	case f != Mancala && writers[f] == nil, !f.holds(variant):
		return &Error{Fault: WrongGame, Format: f, Word: variant.String()}
	case f == PlayOK && !isUsual(start):
		return &Error{Fault: WrongStart, Format: f}
	}
	return nil
}

// Write gives a game as text that reads back as the same game. The players'
// names, by seat, may be empty, and our own format has no place for them.
func Write(g *game.Game, f Format, players [2]string) (string, error) {
	if err := unwritable(g.Start(), f); err != nil {
		return "", err
	}
	if f == Mancala {
		return Text(g), nil
	}
	moves, err := g.Since(0)
	if err != nil {
		return "", &Error{Fault: Illegal, Format: f, Err: err}
	}
	var words []string
	pair := 0
	for i, m := range moves {
		word := notations[f].write(m)
		if m.Seat == game.South || i == 0 {
			pair++
			word = strconv.Itoa(pair) + [2]string{". ", "... "}[m.Seat] + word
		}
		words = append(words, word)
	}
	tags, end := writers[f](g, [2]string{cmp.Or(players[0], "?"), cmp.Or(players[1], "?")})
	return tags + "\n" + wrap(append(words, end)), nil
}

// points is a result as PGN gives it.
func points(p game.Position) string {
	switch winner, won := p.Leader(); {
	case !p.Over():
		return "*"
	case !won:
		return "1/2-1/2"
	default:
		return [2]string{"1-0", "0-1"}[winner]
	}
}

func wrap(words []string) string {
	var text strings.Builder
	width := 0
	for _, word := range words {
		if width+1+len(word) > lineWidth {
			text.WriteByte('\n')
			width = 0
		} else if width > 0 {
			text.WriteByte(' ')
			width++
		}
		text.WriteString(word)
		width += len(word)
	}
	return text.String() + "\n"
}
