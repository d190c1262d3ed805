package coach

import (
	"sort"

	"mancala/game"
)

// oracle solves small endings by trying every move, without the search
// package. It keeps the least and the most that South's margin can be.
type oracle map[game.Position][2]int

// value gives South's margin at the end of the round, with best play.
func (o oracle) value(p game.Position) int {
	least := lead(p, game.South) - p.InPlay()
	return least + sort.Search(2*p.InPlay(), func(i int) bool { return !o.reaches(p, least+i+1) })
}

// widest gives the bounds before any search. A game won outright leaves seeds on the board, which do not count.
func widest(p game.Position) [2]int {
	open := p.InPlay()
	if p.Over() {
		open = 0
	}
	return [2]int{lead(p, game.South) - open, lead(p, game.South) + open}
}

// after is value once a move is made.
func (o oracle) after(m game.Move) int { return o.value(m.Settled) }

// reaches reports whether South can force at least a margin.
func (o oracle) reaches(p game.Position, margin int) bool {
	bounds, known := o[p]
	if !known {
		bounds = widest(p)
	}
	if margin <= bounds[0] || margin > bounds[1] {
		return margin <= bounds[0]
	}
	all, south := p.Moves(), p.Turn() == game.South
	sort.SliceStable(all, func(i, j int) bool { return gain(all[i]) > gain(all[j]) })
	reached := !south
	for _, m := range all {
		if o.reaches(m.Settled, margin) == south {
			reached = south
			break
		}
	}
	if reached {
		bounds[0] = margin
	} else {
		bounds[1] = margin - 1
	}
	o[p] = bounds
	return reached
}
