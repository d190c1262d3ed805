package coach

import (
	"fmt"
	"slices"

	"mancala/game"
)

// Tip is a strategy, shown on a small board with South to move.
type Tip struct {
	// Name is unique among the tips of all games.
	Name     string
	Position game.Position
	// Pit is the move to make. Other and Seeds are the pit and the count that
	// the tip's claim is about, and zero where it has none.
	Pit, Other game.Pit
	Seeds      int
}

// Step is one idea of a lesson, with South to move.
type Step struct {
	// Name is unique among the steps of all games.
	Name string
	// Position follows from the step before, after North's reply if one is due.
	Position game.Position
	// Pit is the only one that does what the step asks.
	Pit game.Pit
}

// Tips lists a game's strategies. It may have none.
func Tips(v game.Variant) []Tip { return slices.Clone(contents[v].tips) }

// Lesson gives a guided first game, or nothing if the game has none.
func Lesson(v game.Variant) []Step { return slices.Clone(contents[v].lesson) }

// content is what has been written for one game.
type content struct {
	tips   []Tip
	lesson []Step
}

var contents = map[game.Variant]content{
	game.AliGuli:   aliGuliContent(),
	game.Kalah:     kalahContent(),
	game.Avalanche: avalancheContent(),
	game.Oware:     owareContent(),
	game.Toguz:     toguzContent(),
}

const (
	pitA game.Pit = iota
	pitB
	pitC
	pitD
	pitE
	pitF
	pitG
	pitH
	pitI
)

// boards reads the positions written in this file, under a game's usual rules.
func boards(v game.Variant) func(string) game.Position {
	return func(text string) game.Position {
		p, err := v.Rules().ParsePosition(text)
		if err != nil {
			panic(fmt.Sprintf("coach: %s board %s: %v", v, text, err))
		}
		return p
	}
}

func aliGuliContent() content {
	at := boards(game.AliGuli)
	return content{
		tips: []Tip{
			{"reap-both", at("0,4,1,0,0,2,0/0,0,0,0,0,4,0/29,30/S"), pitC, pitF, 6},
			{"borrow", at("0,0,4,0,0,2,1/0,0,0,4,0,0,1/29,29/S"), pitC, pitG, 5},
			{"small-first", at("1,0,2,1,0,0,1/0,0,0,1,4,0,1/29,30/S"), pitC, pitA, 5},
			{"leave-nothing", at("1,0,0,0,0,0,1/0,0,0,4,0,0,0/32,32/S"), pitA, pitG, 4},
		},
		lesson: []Step{
			{"saada", at("0,0,3,3,2,1,3/1,0,0,1,1,0,0/29,26/S"), pitD},
			{"relay", at("0,0,3,0,3,2,4/1,0,0,2,0,0,0/29,26/S/quiet=2"), pitC},
			{"reap", at("1,0,0,1,4,3,0/0,0,0,3,1,1,1/29,26/S/quiet=4"), pitA},
			{"second-sowing", at("0,1,0,0,4,3,0/0,0,0,0,1,1,1/33,26/S/saadas=1"), pitB},
			{"twigs", at("0,0,1,0,0,3,0/0,0,0,0,0,2,0/38,26/S/quiet=1"), pitC},
		},
	}
}

func kalahContent() content {
	at := boards(game.Kalah)
	return content{
		tips: []Tip{
			{"hoard", at("0,0,0,0,1,7/0,0,0,0,1,0/17,22/S"), pitE, pitF, 7},
			{"raid", at("1,2,1,0,3,0/2,0,1,6,2,0/15,15/S"), pitC, pitD, 7},
			{"keep-options", at("2,1,1,0,0,0/2,0,2,0,2,0/19,19/S"), pitA, 0, 0},
			{"starve", at("0,0,1,1,2,1/0,0,0,1,1,1/20,20/S"), pitC, pitD, 0},
		},
		lesson: []Step{
			{"sow", at("0,1,2,4,2,2/2,0,3,0,3,0/14,15/S"), pitF},
			{"extra-move", at("0,1,2,4,2,0/2,0,3,0,4,0/15,15/S"), pitE},
			{"capture", at("0,1,2,4,0,1/2,0,3,0,4,0/16,15/S"), pitC},
			{"ending", at("1,1,0,5,0,1/0,0,3,0,0,0/21,16/S"), pitB},
		},
	}
}

func avalancheContent() content {
	at := boards(game.Avalanche)
	return content{
		tips: []Tip{{"ride", at("0,0,2,0,1,0/1,0,2,0,1,0/21,20/S"), pitC, pitE, 0}},
		lesson: []Step{
			{"avalanche-sow", at("0,0,5,2,2,0/0,1,0,0,2,0/21,15/S"), pitC},
			{"avalanche-relay", at("0,0,0,3,3,1/1,0,0,0,2,1/22,15/S"), pitE},
			{"avalanche-store", at("0,0,0,3,0,2/1,0,1,0,3,0/23,15/S"), pitD},
			{"avalanche-ending", at("0,0,0,0,1,3/1,0,1,0,3,0/24,15/S"), pitE},
		},
	}
}

func owareContent() content {
	at := boards(game.Oware)
	return content{
		tips: []Tip{
			{"chain", at("1,0,0,2,0,3/3,0,0,2,1,2/17,17/S"), pitF, pitD, 8},
			{"guard", at("0,2,0,0,1,0/0,0,0,5,0,1/20,19/S"), pitB, pitD, 3},
		},
		lesson: []Step{
			{"oware-sow", at("0,4,4,1,4,3/0,0,0,0,0,1/15,16/S"), pitF},
			{"oware-capture", at("0,4,4,1,4,0/0,0,1,0,1,2/15,16/S"), pitC},
			{"oware-chain", at("0,4,0,2,5,1/0,0,1,1,0,0/18,16/S"), pitE},
			{"oware-ending", at("0,4,0,2,0,2/0,0,0,0,2,0/22,16/S"), pitF},
		},
	}
}

func toguzContent() content {
	at := boards(game.Toguz)
	return content{
		tips: []Tip{
			{"make-even", at("2,0,1,4,0,2,0,1,3/1,3,0,2,0,4,2,7,2/64,64/S"), pitI, pitH, 8},
			{"tuzdik", at("1,2,0,3,0,1,0,5,1/2,0,3,1,0,4,2,1,4/66,66/S"), pitH, pitG, 3},
		},
		lesson: []Step{
			{"toguz-sow", at("1,0,2,1,4,1,4,5,0/0,1,5,3,0,3,0,4,4/72,52/S"), pitE},
			{"toguz-capture", at("1,0,2,1,1,2,5,6,0/0,1,5,3,0,4,1,5,1/72,52/S/quiet=2"), pitG},
			{"toguz-tuzdik", at("1,0,2,1,1,2,1,7,1/1,0,5,3,0,4,1,0,2/78,52/S/quiet=1"), pitI},
			{"toguz-ending", at("2,1,2,1,1,2,1,7,0/2,1,1,3,0,4,1,0,t/81,52/S/quiet=1"), pitH},
		},
	}
}
