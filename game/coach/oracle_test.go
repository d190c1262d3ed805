package coach

import (
	"slices"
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

// learnCycles settles every board that play can reach from p, for a game whose
// boards can repeat. It narrows each one's bounds until none changes, so neither
// bound rests on a repetition.
func (o oracle) learnCycles(p game.Position) {
	following := map[game.Position][]game.Position{p: nil}
	boards := []game.Position{p}
	for i := 0; i < len(boards); i++ {
		board := boards[i]
		o[board] = widest(board)
		for _, m := range board.Moves() {
			following[board] = append(following[board], m.After)
			if _, seen := following[m.After]; !seen {
				following[m.After], boards = nil, append(boards, m.After)
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, board := range slices.Backward(boards) {
			if board.Over() {
				continue
			}
			best := o[following[board][0]]
			for _, next := range following[board] {
				for end, margin := range o[next] {
					if (margin > best[end]) == (board.Turn() == game.South) {
						best[end] = margin
					}
				}
			}
			changed, o[board] = changed || best != o[board], best
		}
	}
}
