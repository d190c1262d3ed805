// Package record reads and writes games in our own notation and in those of
// other programs. It does no I/O, and its errors and notes are values that can
// be worded in any language.
package record

import (
	"regexp"
	"slices"

	"mancala/game"
)

// Format is a way to write a game. Its text is the name that people type.
type Format string

// The formats. The last three are lists of numbers, named for a board of six
// pits, and are only read.
const (
	Mancala      Format = "mancala"
	OGN          Format = "ogn"
	PlayOK       Format = "playok"
	PlayStrategy Format = "playstrategy"
	// Numbers1To13 gives South's pits 1 to 6 and North's 8 to 13.
	Numbers1To13 Format = "1-13"
	// Numbers0To5 and Numbers1To6 count each row afresh.
	Numbers0To5 Format = "0-5"
	Numbers1To6 Format = "1-6"
)

// Formats lists every format that can be read.
func Formats() []Format {
	return []Format{Mancala, OGN, PlayOK, PlayStrategy, Numbers1To13, Numbers0To5, Numbers1To6}
}

// notation is how a format writes one move.
type notation struct {
	games []game.Variant
	// pattern matches a move at the start of a word. The functions get its groups.
	pattern *regexp.Regexp
	// lifted gives the pit to sow, in the row that the move names or else the mover's.
	lifted func(groups []string, p game.Position) game.Spot
	// check compares what the record says of a move with what happened. It gives 0 if they agree.
	check func(groups []string, m game.Move) Fault
	write func(m game.Move) string
}

var notations = map[Format]notation{
	Mancala:      letters(),
	OGN:          ogn(),
	PlayOK:       playOK(),
	PlayStrategy: playStrategy(),
	Numbers1To13: ringNumbers(),
	Numbers0To5:  rowNumbers(0),
	Numbers1To6:  rowNumbers(1),
}

func (f Format) holds(v game.Variant) bool { return slices.Contains(notations[f].games, v) }

// offBoard is a pit that no board has.
const offBoard game.Pit = game.MaxPits

// nthPit finds a seat's pit by its place in sowing order, counted from 0.
func nthPit(rules game.Rules, seat game.Seat, n int) game.Spot {
	switch {
	case n < 0 || n >= rules.Pits():
		return game.Spot{Seat: seat, Pit: offBoard}
	case seat == game.North:
		n = rules.Pits() - 1 - n
	}
	return game.Spot{Seat: seat, Pit: game.Pit(n)}
}

// sowingIndex is the inverse of nthPit.
func sowingIndex(rules game.Rules, spot game.Spot) int {
	return int(nthPit(rules, spot.Seat, int(spot.Pit)).Pit)
}
