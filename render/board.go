// Package render draws a board as emoji, as text or as a picture, animates
// moves, and plots a game's margin. It does no I/O and is safe for concurrent use.
//
// Nothing drawn holds a word or a name, only letters, digits and symbols, so it
// serves every language. The caller puts names, sentences and a legend beside it.
package render

import "mancala/game"

// Board is what to draw.
type Board struct {
	// Position may be a Move.Settled.
	Position game.Position
	// Moves are the moves to mark, oldest first. There may be none.
	Moves []game.Move
}

// Mark is a sign on a pit.
type Mark uint8

// The marks. A pit shows only one of the first three: Taken, else Chosen, else Lifted.
const (
	// Chosen is a pit that a player picked.
	Chosen Mark = iota + 1
	// Lifted is a pit that a relay picked up.
	Lifted
	// Taken is a pit that was captured or reaped.
	Taken
	// Closed is a pit out of play for the round.
	Closed
	// Tuzdik is a pit that pays the other seat.
	Tuzdik
)

const unmarked Mark = 0

var signs = map[Mark]struct{ emoji, text string }{
	Chosen: {"✋", "*"},
	Lifted: {"💨", "^"},
	Taken:  {"💥", "x"},
	Closed: {"🌿", "#"},
	Tuzdik: {"🚩", "T"},
}

// Emoji gives the mark as the emoji board shows it.
func (m Mark) Emoji() string { return signs[m].emoji }

// Text gives the mark as the text board shows it.
func (m Mark) Text() string { return signs[m].text }

// Marks lists the marks that appear on the board, in the order of their constants.
func Marks(b Board) []Mark {
	var shown [Tuzdik + 1]bool
	for _, row := range b.rows() {
		for _, p := range row {
			shown[p.event], shown[p.state] = true, true
		}
	}
	var marks []Mark
	for mark := Chosen; mark <= Tuzdik; mark++ {
		if shown[mark] {
			marks = append(marks, mark)
		}
	}
	return marks
}

// Colour gives the emoji that ties a side of the board to its player.
func Colour(seat game.Seat) string {
	if seat == game.South {
		return "🟠"
	}
	return "🔵"
}

var seats = [2]game.Seat{game.South, game.North}

// initial labels a side where colour cannot, or cannot alone.
func initial(seat game.Seat) string { return seat.String()[:1] }

// pit is what every style shows of one pit.
type pit struct {
	seeds int
	// state is Closed or Tuzdik, which stand in place of the count.
	state Mark
	// event is Chosen, Lifted or Taken, which stand beside it.
	event Mark
	// taken counts the seeds that the marked moves took from it.
	taken int
}

// rows gives each seat's pits from column A.
func (b Board) rows() [2][]pit {
	events, taken := b.events()
	var rows [2][]pit
	for _, seat := range seats {
		rows[seat] = make([]pit, b.Position.Rules().Pits())
		for i := range rows[seat] {
			column := game.Pit(i)
			spot := game.Spot{Seat: seat, Pit: column}
			p := pit{seeds: b.Position.Seeds(seat, column), event: events[spot], taken: taken[spot]}
			switch {
			case b.Position.Closed(seat, column):
				p.state, p.event = Closed, unmarked
			case b.Position.Tuzdik(seat, column):
				p.state = Tuzdik
			}
			rows[seat][i] = p
		}
	}
	return rows
}

func (b Board) events() (events map[game.Spot]Mark, taken map[game.Spot]int) {
	events, taken = map[game.Spot]Mark{}, map[game.Spot]int{}
	for _, m := range b.Moves {
		for _, spot := range m.Lifted {
			events[spot] = Lifted
		}
	}
	for _, m := range b.Moves {
		events[game.Spot{Seat: m.Seat, Pit: m.Pit}] = Chosen
	}
	for _, m := range b.Moves {
		for _, take := range m.Taken {
			events[take.Spot] = Taken
			taken[take.Spot] += take.Seeds
		}
	}
	return events, taken
}
