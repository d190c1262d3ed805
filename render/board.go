// Package render draws a board as emoji, tiles, text or a picture, animates
// moves, and plots a game's margin. It does no I/O and is safe for concurrent use.
//
// It draws only letters, digits and symbols, so it serves every language. The
// caller puts sentences and a legend beside it.
package render

import (
	"slices"

	"mancala/game"
)

// Diagram is what to draw.
type Diagram struct {
	// Position may be a Move.Settled.
	Position game.Position
	// Moves are the moves that led here, oldest first. There may be none. Only the
	// last is marked, and not on a board refilled for the next round.
	Moves []game.Move
	// Near is the seat whose row is at the foot, and runs from left to right unless the game is clockwise.
	Near game.Seat
	// Choices marks pits of the seat to move as Chosen or Better, before any is sown.
	Choices map[game.Pit]Mark
}

// Columns lists the pits from left to right. Letters stay with their pits, so North reads them backwards, and a clockwise board is mirrored.
func (b Diagram) Columns() []game.Pit {
	columns := make([]game.Pit, b.Position.Rules().Pits())
	for i := range columns {
		columns[i] = game.Pit(i)
	}
	if (b.Near == game.North) != b.Position.Rules().Clockwise() {
		slices.Reverse(columns)
	}
	return columns
}

// Mark is a sign on a pit.
type Mark uint8

// The marks. A pit shows Taken or Pasu rather than Chosen.
const (
	// Chosen is a pit that a player picked.
	Chosen Mark = iota + 1
	// Taken is a pit that was captured or reaped, and is still empty.
	Taken
	// Closed is a pit out of play for the round.
	Closed
	// Tuzdik is a pit that pays the other seat.
	Tuzdik
	// Better is a pit that a player should have picked.
	Better
	// Pasu is a pit that was won as a pasu, and is still empty.
	Pasu
	// Burnt is Closed, in a game that calls it so.
	Burnt
)

const unmarked Mark = 0

var signs = map[Mark]struct{ emoji, text string }{
	Chosen: {"✋", "*"},
	Taken:  {"💥", "x"},
	Closed: {"🌿", "#"},
	Tuzdik: {"🚩", "T"},
	Better: {"⭐", "!"},
	Pasu:   {"🐄", "p"},
	Burnt:  {"🔥", "#"},
}

// Emoji gives the mark as the emoji board shows it.
func (m Mark) Emoji() string { return signs[m].emoji }

// Text gives the mark as the text board shows it.
func (m Mark) Text() string { return signs[m].text }

// Colour gives the emoji that ties a side of the board to its player.
func Colour(seat game.Seat) string {
	if seat == game.South {
		return "🟠"
	}
	return "🔵"
}

var seats = [2]game.Seat{game.South, game.North}

// pit is what every style shows of one pit.
type pit struct {
	seeds int
	// state is Closed, Burnt or Tuzdik, which stand in place of the count.
	state Mark
	// event is Chosen, Taken or Pasu, which stand beside it.
	event Mark
	// choice is Chosen or Better, on a pit that has yet to be sown.
	choice Mark
	// taken counts the seeds that the marked move took from it.
	taken int
}

// rows gives each seat's pits from column A.
func (b Diagram) rows() [2][]pit {
	var rows [2][]pit
	for _, seat := range seats {
		rows[seat] = make([]pit, b.Position.Rules().Pits())
		for i := range rows[seat] {
			column := game.Pit(i)
			p, closed := pit{seeds: b.Position.Seeds(seat, column)}, b.Position.Closed(seat, column)
			switch {
			case closed && b.Position.Rules().Mechanics().Burns:
				p.state = Burnt
			case closed:
				p.state = Closed
			case b.Position.Tuzdik(seat, column):
				p.state = Tuzdik
			}
			if !closed {
				p.event, p.taken = b.event(game.Spot{Seat: seat, Pit: column})
			}
			if seat == b.Position.Turn() {
				p.choice = b.Choices[column]
			}
			rows[seat][i] = p
		}
	}
	return rows
}

// event gives the last move's mark on a pit, and the seeds that it took there.
func (b *Diagram) event(spot game.Spot) (mark Mark, taken int) {
	if len(b.Moves) == 0 {
		return unmarked, 0
	}
	last := &b.Moves[len(b.Moves)-1]
	if b.Position == last.After && refills(*last) {
		return unmarked, 0
	}
	for _, take := range last.Taken {
		if take.Spot == spot && b.Position.Seeds(spot.Seat, spot.Pit) == 0 {
			return Taken, take.Seeds
		}
	}
	if slices.Contains(last.Pasus, spot) && b.Position.Seeds(spot.Seat, spot.Pit) == 0 {
		return Pasu, 0
	}
	if spot == (game.Spot{Seat: last.Seat, Pit: last.Pit}) {
		return Chosen, 0
	}
	return unmarked, 0
}

// refills reports whether a move ends a round that another follows.
func refills(m game.Move) bool { return m.After != m.Settled }
