package coach

import (
	"context"
	"slices"

	"mancala/game"
	"mancala/game/search"
)

// How many moves ahead a proof looks, at first and at most. Changing these, or
// the order of the search, changes the puzzle of every seed.
const shallowProof, deepestProof = 4, 64

// boundedProver is for the games with no solver, where some small endings
// cannot be settled. It gives up after a count of positions, where the engine
// would after a time, so it proves the same ones on every machine.
//
// Each proof rests only on earlier ones, so the seat that it favors never needs
// a board to come up twice. It therefore holds under Oware's repetition rule.
type boundedProver struct {
	// known may be shared by the provers of one game, in turn.
	known map[game.Position]bounds
	// left counts the positions that may still be searched.
	left int
	// margin is South's, once its first move is proved.
	margin int
}

// bounds is the least and the most that South's margin can be. A search for the
// margin tried, to the depth given, settled nothing.
type bounds struct{ least, most, tried, depth int16 }

// An answer says whether South can force a margin.
type answer uint8

const (
	unknown answer = iota
	yes
	no
)

func (b *boundedProver) choose(_ context.Context, p game.Position) (search.Value, bool, error) {
	if p.Turn() == game.North {
		for _, m := range p.Moves() {
			if b.settle(m.After, b.margin+1) == no {
				return search.Value{Pit: m.Pit}, true, nil
			}
		}
		return search.Value{}, false, nil
	}
	var wins []game.Move
	for _, m := range p.Moves() {
		won := b.settle(m.After, 1)
		if won == yes {
			wins = append(wins, m)
		}
		if won == unknown || len(wins) > 1 {
			return search.Value{}, false, nil
		}
	}
	if wins == nil {
		return search.Value{}, false, nil
	}
	for b.margin = max(b.margin, 1); ; b.margin++ {
		if more := b.settle(wins[0].After, b.margin+1); more != yes {
			return search.Value{Pit: wins[0].Pit, Margin: b.margin, Exact: true}, more == no, nil
		}
	}
}

// settle looks ever further ahead.
func (b *boundedProver) settle(p game.Position, margin int) answer {
	for depth := shallowProof; depth <= deepestProof; depth *= 2 {
		if found := b.reaches(p, int16(margin), int16(depth)); found != unknown {
			return found
		}
	}
	return unknown
}

func (b *boundedProver) reaches(p game.Position, margin, depth int16) answer {
	known, ok := b.known[p]
	if !ok {
		banked, open := int16(lead(p, game.South)), int16(p.InPlay())
		if p.Over() {
			open = 0
		}
		known = bounds{least: banked - open, most: banked + open}
	}
	switch {
	case margin <= known.least:
		return yes
	case margin > known.most:
		return no
	case depth == 0 || b.left == 0 || known.tried == margin && known.depth >= depth:
		return unknown
	}
	b.left--
	wanted, found := yes, no
	if p.Turn() == game.North {
		wanted, found = no, yes
	}
	for _, next := range greediestFirst(p) {
		if reply := b.reaches(next, margin, depth-1); reply == wanted {
			found = wanted
			break
		} else if reply == unknown {
			found = unknown
		}
	}
	switch found {
	case yes:
		known.least = margin
	case no:
		known.most = margin - 1
	case unknown:
		if b.left > 0 {
			known.tried, known.depth = margin, depth
		}
	}
	b.known[p] = known
	return found
}

// greediestFirst gives the position after each move, by the mover's lead and then from A.
func greediestFirst(p game.Position) []game.Position {
	all := make([]game.Position, 0, game.MaxPits)
	for _, pit := range p.Legal() {
		if next, err := p.Play(pit); err == nil {
			all = append(all, next)
		}
	}
	slices.SortStableFunc(all, func(a, b game.Position) int { return lead(b, p.Turn()) - lead(a, p.Turn()) })
	return all
}
