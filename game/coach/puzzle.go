package coach

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"mancala/game"
	"mancala/game/search"
)

// Difficulty is how far ahead one must look to find a puzzle's answer.
type Difficulty int

// The difficulties. To someone who counts the stores alone, an Easy answer stands out one, two and three
// moves ahead. A Medium one does three moves ahead but not at once, and a Hard one at none of those depths.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// Difficulties names each, in order.
var Difficulties = []string{"easy", "medium", "hard"}

const (
	// A puzzle has so many pits to choose from, after so many moves. Earlier positions come up too often.
	fewestPits, fewestMoves = 4, 10
	// PuzzleNodes is how many boards confirm an answer that no solver proves.
	PuzzleNodes = 200_000
)

// DailyGames have puzzles that are found without the nets and then proved, so that retraining changes none.
var DailyGames = []game.Variant{game.AliGuli, game.Kalah}

// PuzzleRules gives a game's usual rules, for one round.
func PuzzleRules(v game.Variant) game.Rules {
	rules, _ := v.Rules().With("rounds", "1") // a game without that option has one already
	return rules
}

// clearGap is by how many seeds a puzzle's answer beats every other move, at least.
func clearGap(rules game.Rules) int {
	if rules.Mechanics().Relay == game.RelayFromLast {
		return rules.Total() / 6 // one turn can run on and on, so estimates are rougher
	}
	return min(rules.Total()/12, 8)
}

// pastOpening reports whether a third of the seeds are in the stores. From there the solvers are quick, under PuzzleRules.
func pastOpening(p game.Position) bool { return 3*p.InPlay() <= 2*p.Rules().Total() }

// effortAt proves what is quickly proved, and otherwise searches so many boards.
func effortAt(p game.Position, nodes int) search.Effort {
	return search.Effort{Nodes: nodes, Prove: p.Rules() == PuzzleRules(p.Rules().Variant()) && pastOpening(p)}
}

// NewPuzzle plays seeded games until one reaches a puzzle, which it turns so that South is to move. A seed gives the same one on every machine.
func NewPuzzle(ctx context.Context, e *search.Engine, owner search.Owner, v game.Variant, d Difficulty, seed uint64) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, uint64(v)))
	for {
		var found Puzzle
		g := game.New(PuzzleRules(v).Start(game.South))
		if err := e.Survey(ctx, g, owner, func(value search.Valuer) { found = playToPuzzle(value, g, d, random) }); err != nil || found.Game != nil {
			return found, err
		}
	}
}

// playToPuzzle gives the zero value once fewer than a third of the seeds are in play.
func playToPuzzle(value search.Valuer, g *game.Game, d Difficulty, random *rand.Rand) Puzzle {
	for {
		m, err := g.Play(casualMove(value, g, random))
		p := g.Position()
		if err != nil || p.Over() || 3*p.InPlay() < p.Rules().Total() {
			return Puzzle{}
		}
		if m.Again() || g.Plies() < fewestMoves || !pastOpening(p) || len(p.Legal()) < fewestPits {
			continue
		}
		if puzzle, ok := asPuzzle(value, game.New(p.WithMover(game.South)), d); ok {
			return puzzle
		}
	}
}

// casualMove looks two moves ahead, misjudges a little, and is content with any move that seems not to lose. That keeps games close.
func casualMove(value search.Valuer, g *game.Game, random *rand.Rand) game.Pit {
	values, rules := value(g, search.Effort{Depth: 2, Nodes: 1000, Simple: true}).Moves, g.Start().Rules()
	misjudged := clearGap(rules)
	if rules.Mechanics().Relay == game.RelayFromNext {
		misjudged = rules.Total() // nobody counts these relays out, and so short a round needs the variety
	}
	for i, v := range values {
		values[i].Margin = min(v.Margin, 0) + random.IntN(misjudged)
	}
	return slices.MaxFunc(values, func(a, b search.Value) int { return a.Margin - b.Margin }).Pit
}

// asPuzzle tests a position, the cheapest test first.
func asPuzzle(value search.Valuer, g *game.Game, d Difficulty) (z Puzzle, ok bool) {
	p := g.Position()
	gap := clearGap(p.Rules())
	slack := max(p.Rules().Total()/16, gap*3/4)
	if d == Easy {
		gap += gap / 2
	}
	// decides reports whether the best move leads by a gap, and the game hangs on it: it is not behind, nor the next best ahead, by more than a slack.
	decides := func(a search.Analysis, gap, slack int) bool {
		best, next := a.Moves[0].Margin, a.Moves[1].Margin
		return best-next >= gap && best >= -slack && next <= slack
	}
	simple := slices.Contains(DailyGames, p.Rules().Variant())
	glance := value(g, search.Effort{Depth: 4, Nodes: 250, Simple: simple})
	if !decides(glance, gap/2, 2*slack) || !d.suits(p, glance.Best) {
		return z, false
	}
	if look := value(g, search.Effort{Nodes: PuzzleNodes / 40, Simple: simple}); look.Best != glance.Best || !decides(look, gap*3/4, 2*slack) {
		return z, false
	}
	for _, nodes := range []int{PuzzleNodes / 10, PuzzleNodes} {
		if z = surveyed(g, value(g, effortAt(p, nodes))); z.Best() != glance.Best || !decides(z.values, gap, slack) {
			return z, false
		}
	}
	return z, z.judge(value, z.Best()).Theme != ""
}

// suits reports whether an answer is of this difficulty.
func (d Difficulty) suits(p game.Position, answer game.Pit) bool {
	seenAt := func(depth int) bool {
		m, _ := p.Move(answer) // the search has played it
		most := foresee(m, depth)
		return !slices.ContainsFunc(p.Moves(), func(other game.Move) bool { return other.Pit != answer && foresee(other, depth) >= most })
	}
	return seenAt(1) == (d == Easy) && (d == Medium || seenAt(2) == (d == Easy)) && seenAt(3) == (d != Hard)
}

// foresee gives what a move adds to its player's lead over so many moves, by counting the stores.
// It adds a little for a tuzdik, and for being left to move again.
func foresee(m game.Move, depth int) int {
	worth, next := gain(m), 0
	if makesTuzdik(m) {
		worth += clearGap(m.Before.Rules())
	}
	if m.Ending == game.Unfinished && depth > 1 {
		next = math.MinInt16
		for _, reply := range m.After.Moves() {
			next = max(next, foresee(reply, depth-1))
		}
	} else if m.Again() {
		next = 1
	}
	if m.Again() {
		return worth + next
	}
	return worth - next
}
