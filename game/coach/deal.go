package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"mancala/game"
)

// deal is the shape of a dealt puzzle.
type deal struct {
	fewestSeeds, mostSeeds int
	// A handicap moves seeds from South's store to North's, so that wrong moves lose sooner.
	leastHandicap, mostHandicap int
	// budget is the most positions to search for one board's proof.
	budget int
	// heap is how many seeds fall in a pit together.
	heap int
}

// usualDeal serves any game that tunedDeals lacks. Changing a number of either changes the puzzle of every seed.
var (
	usualDeal  = deal{5, 7, 0, 5, 600, 1}
	tunedDeals = map[game.Variant]deal{
		game.Avalanche: {7, 7, 0, 1, 4000, 1},
		game.Oware:     {4, 5, 0, 1, 4000, 1},
		game.Toguz:     {5, 5, 1, 2, 1000, 1},
		game.Bestemshe: {10, 14, 6, 8, 60, 3},
	}
)

// ending scatters a few seeds, and shares the rest about evenly between the
// stores. It gives false unless South then has three pits to choose from.
func (d deal) ending(rules game.Rules, random *rand.Rand) (game.Position, bool) {
	between := func(least, most int) int { return least + random.IntN(most-least+1) }
	var layout game.Layout
	pits, inPlay := rules.Pits(), between(d.fewestSeeds, d.mostSeeds)
	for left := inPlay; left > 0; left -= d.heap {
		i := random.IntN(2 * pits)
		layout.Rows[i/pits][i%pits] += uint8(min(left, d.heap))
	}
	if rules.Mechanics().Tuzdiks {
		// A tuzdik in each row drains the board, so that the game soon ends.
		for seat := range layout.Rows {
			pit := &layout.Rows[seat][random.IntN(pits)]
			*pit, inPlay = game.TuzdikMark, inPlay-int(*pit)
		}
	}
	stored := rules.Total() - inPlay
	south := stored/2 + 1 - between(d.leastHandicap, d.mostHandicap)
	layout.Stores = [2]uint8{uint8(south), uint8(stored - south)}
	p, err := rules.NewPosition(layout)
	return p, err == nil && inPlay >= d.fewestSeeds && len(p.Legal()) > 2
}

// findDealtPuzzle deals endings until South wins one in just one way, which
// starts by taking nothing or else passes up the most seeds somewhere.
func findDealtPuzzle(ctx context.Context, rules game.Rules, random *rand.Rand) (Puzzle, error) {
	d, known := cmp.Or(tunedDeals[rules.Variant()], usualDeal), map[game.Position]bounds{}
	for ctx.Err() == nil {
		p, ok := d.ending(rules, random)
		if !ok {
			continue
		}
		puzzle, choices, err := winningLine(ctx, &boundedProver{known: known, left: d.budget}, p)
		if err != nil || len(choices) >= fewestChoices && isVaried(choices) && (gain(choices[0]) <= 0 || slices.ContainsFunc(choices, isModest)) {
			return puzzle, err
		}
	}
	return Puzzle{}, ctx.Err()
}

// isVaried keeps out the commonest win in so small an ending, which sows one pit again and again.
func isVaried(choices []game.Move) bool {
	return slices.ContainsFunc(choices, func(m game.Move) bool { return m.Pit != choices[0].Pit })
}
