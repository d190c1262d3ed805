package coach

import (
	"slices"

	"mancala/game"
)

// lead counts a seat's store less the other's.
func lead(p game.Position, seat game.Seat) int { return p.Score(seat) - p.Score(seat.Other()) }

// gain counts what a move adds to its player's lead.
func gain(m game.Move) int { return lead(m.Settled, m.Seat) - lead(m.Before, m.Seat) }

// handsOver reports whether the opponent moves next in the same round.
func handsOver(m game.Move) bool { return m.Ending == game.Unfinished && !m.Again() }

// biggestTake counts the most seeds that one move captures or reaps.
func biggestTake(p game.Position) int {
	most := 0
	for _, m := range p.Moves() {
		most = max(most, m.Captures())
	}
	return most
}

// robs reports whether a move takes the other seat's pit.
func robs(m game.Move, pit game.Pit) bool {
	spot := game.Spot{Seat: m.Seat.Other(), Pit: pit}
	return slices.ContainsFunc(m.Taken, func(take game.Take) bool { return take.Spot == spot })
}

// toStore counts the seeds that would take a pit exactly to its owner's store.
func toStore(p game.Position, seat game.Seat, pit game.Pit) int {
	if seat == game.North {
		return int(pit) + 1
	}
	return p.Rules().Pits() - int(pit)
}

// throughTurn reports whether a claim holds for every move that the seat to
// play could make this turn, extra moves included. A turn with too many ways to
// go counts against the claim.
func throughTurn(p game.Position, claim func(game.Move) bool) bool {
	const mostBoards = 2000
	boards := []game.Position{p}
	for i := 0; i < len(boards); i++ {
		for _, m := range boards[i].Moves() {
			if !claim(m) || len(boards) > mostBoards {
				return false
			}
			if m.Again() {
				boards = append(boards, m.After)
			}
		}
	}
	return true
}

// threat gives the biggest capture of opposing seeds that the waiting seat
// would have if it were to move now.
func threat(p game.Position) (game.Move, bool) {
	layout := p.Layout()
	layout.Turn = layout.Turn.Other()
	passed, err := p.Rules().NewPosition(layout)
	if err != nil {
		return game.Move{}, false
	}
	var biggest game.Move
	for _, m := range passed.Moves() {
		if robs(m, m.Last.Pit) && m.Captures() > biggest.Captures() {
			biggest = m
		}
	}
	return biggest, biggest.Captures() > 0
}
