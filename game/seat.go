// Package game holds the rules of every game, and their notation. It does no
// I/O, and randomness arrives as an argument.
//
// Turns do not alternate: ask the Position who moves.
package game

import "fmt"

// Seat is one of the two sides. It can index a two-element array.
type Seat uint8

// South sows from column A upwards, and North down towards A.
const (
	South Seat = iota
	North
)

var seats = [2]Seat{South, North}

// Other is the opposing seat.
func (s Seat) Other() Seat { return s ^ 1 }

func (s Seat) String() string {
	if s == South {
		return "South"
	}
	return "North"
}

// MaxPits is the most pits that a row has in any game.
const MaxPits = 9

// Pit is a column, counted from 0 for A at South's left. Facing pits share one.
type Pit uint8

// Store stands for a seat's store in a Spot.
const Store Pit = 255

// String gives the column's capital letter.
func (p Pit) String() string {
	if p == Store {
		return "store"
	}
	return string(rune('A' + p))
}

// ParsePit reads one letter in either case. The board may not have that column.
func ParsePit(letter string) (Pit, error) {
	if len(letter) == 1 {
		if c := letter[0] | 0x20; 'a' <= c && c <= 'z' {
			return Pit(c - 'a'), nil
		}
	}
	return 0, fmt.Errorf("%q is not a pit: a pit is one letter, such as C", letter)
}

// Spot is one pit or store of the board.
type Spot struct {
	Seat Seat
	Pit  Pit
}
