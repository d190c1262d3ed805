package coach

import (
	"fmt"
	"slices"

	"mancala/game"
)

// Tip is a strategy, shown on a small board with South to move.
type Tip struct {
	// Name picks its words, which several games may share.
	Name     string
	Position game.Position
	// Pit is the move to make. Other and Seeds are the pit and the count that
	// the tip's claim is about, and zero where it has none.
	Pit, Other game.Pit
	Seeds      int
}

// Step is one idea of a lesson, with South to move.
type Step struct {
	// Name picks its words, which several games may share.
	Name string
	// Position follows from the step before, after North's reply if one is due.
	Position game.Position
	// Pit is the only one that does what the step asks.
	Pit game.Pit
}

// Tips lists a game's strategies.
func Tips(v game.Variant) []Tip {
	return slices.DeleteFunc(slices.Clone(tips), func(t Tip) bool { return t.Position.Rules().Variant() != v })
}

// Lesson gives a guided first game.
func Lesson(v game.Variant) []Step {
	return slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Position.Rules().Variant() != v })
}

// Buttons carry a tip's or a step's place among those of its game, so a new one goes last.
var tips = []Tip{
	{"reap-both", board(game.AliGuli, "0,4,1,0,0,2,0/0,0,0,0,0,4,0/29,30/S"), pitC, pitF, 6},
	{"borrow", board(game.AliGuli, "0,0,4,0,0,2,1/0,0,0,4,0,0,1/29,29/S"), pitC, pitG, 5},
	{"small-first", board(game.AliGuli, "1,0,2,1,0,0,1/0,0,0,1,4,0,1/29,30/S"), pitC, pitA, 5},
	{"leave-nothing", board(game.AliGuli, "1,0,0,0,0,0,1/0,0,0,4,0,0,0/32,32/S"), pitA, pitG, 4},
	{"hoard", board(game.Kalah, "0,0,0,0,1,7/0,0,0,0,1,0/17,22/S"), pitE, pitF, 7},
	{"raid", board(game.Kalah, "1,2,1,0,3,0/2,0,1,6,2,0/15,15/S"), pitC, pitD, 7},
	{"keep-options", board(game.Kalah, "2,1,1,0,0,0/2,0,2,0,2,0/19,19/S"), pitA, 0, 0},
	{"starve", board(game.Kalah, "0,0,1,1,2,1/0,0,0,1,1,1/20,20/S"), pitC, pitD, 0},
	{"ride", board(game.Avalanche, "0,0,2,0,1,0/1,0,2,0,1,0/21,20/S"), pitC, pitE, 0},
	{"chain", board(game.Oware, "1,0,0,2,0,3/3,0,0,2,1,2/17,17/S"), pitF, pitD, 8},
	{"guard", board(game.Oware, "0,2,0,0,1,0/0,0,0,5,0,1/20,19/S"), pitB, pitD, 3},
	{"make-even", board(game.Toguz, "2,0,1,4,0,2,0,1,3/1,3,0,2,0,4,2,7,2/64,64/S"), pitI, pitH, 8},
	{"tuzdik", board(game.Toguz, "1,2,0,3,0,1,0,5,1/2,0,3,1,0,4,2,1,4/66,66/S"), pitH, pitG, 3},
	{"make-even", board(game.Bestemshe, "2,0,1,4,3/1,3,0,7,2/14,13/S"), pitE, pitD, 8},
	{"calve", board(game.Pallanguzhi, "0,1,3,0,0,0,1/1,0,0,0,0,0,3/30,31/S"), pitB, pitG, 0},
	{"ride", board(game.Congkak, "0,0,0,2,0,1,0/1,0,2,0,1,0,0/46,45/S"), pitD, pitF, 0},
	{"raid", board(game.Congkak, "1,2,1,0,3,0,0/2,0,1,6,2,0,0/40,40/S"), pitC, pitD, 7},
	{"ride", board(game.Sungka, "0,0,0,2,0,1,0/1,0,2,0,1,0,0/46,45/S"), pitD, pitF, 0},
	{"raid", board(game.Sungka, "1,2,1,0,3,0,0/2,0,1,6,2,0,0/40,40/S"), pitC, pitD, 7},
	{"run-out", board(game.Mangala, "0,0,0,0,1,1/0,3,0,3,0,1/17,22/S"), pitF, pitE, 6},
	{"make-even", board(game.Mangala, "1,0,2,0,0,4/2,0,3,0,7,0/15,14/S"), pitF, pitE, 8},
}

var steps = []Step{
	{"stop", board(game.AliGuli, "0,0,3,3,2,1,3/1,0,0,1,1,0,0/29,26/S"), pitD},
	{"relay", board(game.AliGuli, "0,0,3,0,3,2,4/1,0,0,2,0,0,0/29,26/S/quiet=2"), pitC},
	{"reap", board(game.AliGuli, "1,0,0,1,4,3,0/0,0,0,3,1,1,1/29,26/S/quiet=4"), pitA},
	{"second-sowing", board(game.AliGuli, "0,1,0,0,4,3,0/0,0,0,0,1,1,1/33,26/S/saadas=1"), pitB},
	{"twigs", board(game.AliGuli, "0,0,1,0,0,3,0/0,0,0,0,0,2,0/38,26/S/quiet=1"), pitC},
	{"sow", board(game.Kalah, "0,1,2,4,2,2/2,0,3,0,3,0/14,15/S"), pitF},
	{"extra-move", board(game.Kalah, "0,1,2,4,2,0/2,0,3,0,4,0/15,15/S"), pitE},
	{"capture", board(game.Kalah, "0,1,2,4,0,1/2,0,3,0,4,0/16,15/S"), pitC},
	{"ending", board(game.Kalah, "1,1,0,5,0,1/0,0,3,0,0,0/21,16/S"), pitB},
	{"avalanche-sow", board(game.Avalanche, "0,0,5,2,2,0/0,1,0,0,2,0/21,15/S"), pitC},
	{"avalanche-relay", board(game.Avalanche, "0,0,0,3,3,1/1,0,0,0,2,1/22,15/S"), pitE},
	{"avalanche-store", board(game.Avalanche, "0,0,0,3,0,2/1,0,1,0,3,0/23,15/S"), pitD},
	{"avalanche-ending", board(game.Avalanche, "0,0,0,0,1,3/1,0,1,0,3,0/24,15/S"), pitE},
	{"oware-sow", board(game.Oware, "0,4,4,1,4,3/0,0,0,0,0,1/15,16/S"), pitF},
	{"oware-capture", board(game.Oware, "0,4,4,1,4,0/0,0,1,0,1,2/15,16/S"), pitC},
	{"oware-chain", board(game.Oware, "0,4,0,2,5,1/0,0,1,1,0,0/18,16/S"), pitE},
	{"oware-ending", board(game.Oware, "0,4,0,2,0,2/0,0,0,0,2,0/22,16/S"), pitF},
	{"toguz-sow", board(game.Toguz, "1,0,2,1,4,1,4,5,0/0,1,5,3,0,3,0,4,4/72,52/S"), pitE},
	{"toguz-capture", board(game.Toguz, "1,0,2,1,1,2,5,6,0/0,1,5,3,0,4,1,5,1/72,52/S/quiet=2"), pitG},
	{"toguz-tuzdik", board(game.Toguz, "1,0,2,1,1,2,1,7,1/1,0,5,3,0,4,1,0,2/78,52/S/quiet=1"), pitI},
	{"toguz-ending", board(game.Toguz, "2,1,2,1,1,2,1,7,0/2,1,1,3,0,4,1,0,t/81,52/S/quiet=1"), pitH},
	{"bestemshe-sow", board(game.Bestemshe, "0,5,4,1,2/3,3,2,2,4/16,8/S"), pitC},
	{"toguz-capture", board(game.Bestemshe, "1,5,1,2,3/4,1,2,2,5/16,8/S/quiet=2"), pitB},
	{"bestemshe-ending", board(game.Bestemshe, "1,1,2,3,4/4,1,3,1,0/22,8/S/quiet=1"), pitE},
	{"stop", board(game.Pallanguzhi, "0,0,5,3,0,1,0/0,0,0,2,1,0,0/31,27/S"), pitD},
	{"relay", board(game.Pallanguzhi, "0,0,5,0,1,2,1/0,0,0,3,0,0,0/31,27/S/quiet=2"), pitE},
	{"pasu", board(game.Pallanguzhi, "0,0,5,0,0,3,0/1,1,1,0,0,0,1/31,27/S/quiet=4"), pitC},
	{"reap-one", board(game.Pallanguzhi, "0,0,0,1,1,0,1/2,0,1,0,0,0,2/35,27/S/quiet=1"), pitD},
	{"avalanche-sow", board(game.Congkak, "0,0,2,5,2,0,1/0,0,1,3,4,1,0/41,38/S"), pitD},
	{"avalanche-store", board(game.Congkak, "0,0,2,0,3,1,2/0,1,2,0,4,1,1/42,39/S"), pitE},
	{"capture", board(game.Congkak, "0,0,2,0,0,2,3/0,1,2,0,4,1,1/43,39/S"), pitC},
	{"congkak-relay", board(game.Congkak, "0,0,0,1,0,2,3/0,0,2,0,0,1,1/48,40/S"), pitG},
	{"avalanche-sow", board(game.Sungka, "0,0,2,5,2,0,1/0,0,1,3,4,1,0/41,38/S"), pitD},
	{"avalanche-store", board(game.Sungka, "0,0,2,0,3,1,2/1,1,2,0,4,1,1/42,38/S"), pitE},
	{"capture", board(game.Sungka, "0,0,2,0,0,2,3/1,1,2,0,4,1,1/43,38/S"), pitC},
	{"congkak-relay", board(game.Sungka, "1,0,0,1,0,2,3/0,0,2,0,0,1,1/48,39/S"), pitG},
	{"mangala-sow", board(game.Mangala, "0,0,0,3,4,4/1,2,2,0,4,3/13,12/S"), pitF},
	{"mangala-store", board(game.Mangala, "0,0,0,3,4,1/1,3,1,0,5,4/14,12/S"), pitF},
	{"capture", board(game.Mangala, "0,0,0,3,4,0/1,3,1,0,5,4/15,12/S"), pitD},
	{"mangala-even", board(game.Mangala, "0,0,0,1,5,0/1,4,0,0,5,0/20,12/S"), pitE},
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

// board reads a position written in this file, under its game's usual rules.
func board(v game.Variant, text string) game.Position {
	p, err := v.Rules().ParsePosition(text)
	if err != nil {
		panic(fmt.Sprintf("coach: %s board %s: %v", v, text, err))
	}
	return p
}
