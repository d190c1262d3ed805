package record

import (
	"regexp"
	"strconv"

	"mancala/game"
)

func (f Format) isNumbers() bool { return f == Numbers1To13 || f == Numbers0To5 || f == Numbers1To6 }

// numbers is a notation for Kalah's board in which find turns a number into a pit.
func numbers(find func(n int, p game.Position) game.Spot) notation {
	return notation{
		games:   []game.Variant{game.Kalah, game.Avalanche},
		pattern: regexp.MustCompile(`^(\d\d?)(?:[-–]|$)`),
		lifted: func(groups []string, p game.Position) game.Spot {
			n, _ := strconv.Atoi(groups[1]) // the pattern allows only digits
			return find(n, p)
		},
	}
}

// ringNumbers counts from 1 right round the board, South's store included.
func ringNumbers() notation {
	return numbers(func(n int, p game.Position) game.Spot {
		if store := p.Rules().Pits() + 1; n > store {
			return nthPit(p.Rules(), game.North, n-store-1)
		}
		return nthPit(p.Rules(), game.South, n-1)
	})
}

// rowNumbers counts the mover's row in sowing order.
func rowNumbers(first int) notation {
	return numbers(func(n int, p game.Position) game.Spot { return nthPit(p.Rules(), p.Turn(), n-first) })
}
