package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"mancala/game"
	"mancala/game/search"
)

// The shape of a puzzle. Changing any of these changes the puzzle of every seed.
const (
	fewestChoices, mostChoices = 2, 4
	fewestSeeds, mostSeeds     = 8, 12
	longestLine                = 10
	// minRarity is the least odds against the random moves that lead to a puzzle. Ali Guli
	// Mane can end in a few sowings, and many random seeds would give those same puzzles.
	minRarity = 1 << 22
)

// Puzzle is an ending that South wins in just one way.
type Puzzle struct {
	// Position has South to move, and a choice to make.
	Position game.Position
	// Line holds both seats' moves and ends on a choice of South's. Wherever
	// South has more than one pit, only this one wins; North's are best replies.
	Line []game.Pit
	// Margin is what South wins by.
	Margin int
}

// solved lists the games whose puzzles the engine's solvers prove, from endings reached in play. The others' are dealt.
var solved = []game.Variant{game.AliGuli, game.Kalah, game.Pallanguzhi}

// daily lists the games of NewPuzzle. A seed picks by place in this list, so it never changes.
var daily = []game.Variant{game.AliGuli, game.Kalah}

// NewPuzzle finds a puzzle of Ali Guli Mane or Kalah in seeded play. It uses
// only proved values, so a seed gives the same one on every machine.
func NewPuzzle(ctx context.Context, e *search.Engine, owner search.Owner, seed uint64) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	return findPuzzle(ctx, e, owner, oneRound(daily[random.IntN(len(daily))]), random)
}

// NewPuzzleOf is NewPuzzle for any one game, under its usual rules and for one round.
func NewPuzzleOf(ctx context.Context, e *search.Engine, owner search.Owner, v game.Variant, seed uint64) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, 1+uint64(v)))
	if slices.Contains(solved, v) {
		return findPuzzle(ctx, e, owner, oneRound(v), random)
	}
	return findDealtPuzzle(ctx, oneRound(v), random)
}

func oneRound(v game.Variant) game.Rules {
	rules, _ := v.Rules().With("rounds", "1") // a game without that option has one already
	return rules
}

// findPuzzle plays at random until South wins an ending in just one way, and
// grabbing the most seeds goes wrong somewhere.
func findPuzzle(ctx context.Context, e *search.Engine, owner search.Owner, rules game.Rules, random *rand.Rand) (Puzzle, error) {
	for ctx.Err() == nil {
		p, ok := closeEnding(rules, random)
		if !ok {
			continue
		}
		puzzle, choices, err := winningLine(ctx, engineProver{e, owner}, p)
		if err != nil || len(choices) >= fewestChoices && slices.ContainsFunc(choices, isModest) {
			return puzzle, err
		}
	}
	return Puzzle{}, ctx.Err()
}

// closeEnding plays at random until South starts a turn in a small, close ending.
func closeEnding(rules game.Rules, random *rand.Rand) (game.Position, bool) {
	p, freshTurn, rarity := rules.Start(game.Seat(random.IntN(2))), true, 1
	for p.InPlay() >= fewestSeeds {
		legal := p.Legal()
		level := 2*max(lead(p, game.South), lead(p, game.North)) <= p.InPlay()
		if freshTurn && p.Turn() == game.South && p.InPlay() <= mostSeeds && level && len(legal) > 2 && rarity == minRarity {
			return p, true
		}
		next, err := p.Play(legal[random.IntN(len(legal))])
		if err != nil {
			break
		}
		p, freshTurn, rarity = next, next.Turn() != p.Turn(), min(rarity*len(legal), minRarity)
	}
	return p, false
}

func greediest(all []game.Move) game.Move {
	return slices.MaxFunc(all, func(a, b game.Move) int { return cmp.Compare(gain(a), gain(b)) })
}

// isModest reports whether another move would gain more at once.
func isModest(m game.Move) bool { return gain(m) < gain(greediest(m.Before.Moves())) }

// A prover finds the moves of a puzzle's line.
type prover interface {
	// choose gives a best move, and its margin if that is South's, in a position
	// with a choice. It gives false unless the move is proved, and is South's only win.
	choose(ctx context.Context, p game.Position) (search.Value, bool, error)
}

// winningLine follows best play for as long as South has only one way to win,
// and also gives the moves that South chose on the way.
func winningLine(ctx context.Context, pr prover, start game.Position) (puzzle Puzzle, choices []game.Move, err error) {
	puzzle.Position = start
	var line []game.Pit
	for p := start; !p.Over() && len(choices) < mostChoices && len(line) < longestLine; {
		best := search.Value{Pit: p.Legal()[0]}
		if isChoice(p) {
			var ok bool
			if best, ok, err = pr.choose(ctx, p); err != nil || !ok {
				return puzzle, choices, err
			}
		}
		m, err := p.Move(best.Pit)
		if err != nil {
			return Puzzle{}, nil, err
		}
		line = append(line, m.Pit)
		if m.Seat == game.South && isChoice(p) {
			choices = append(choices, m)
			puzzle.Line, puzzle.Margin = slices.Clone(line), best.Margin
		}
		p = m.After
	}
	return puzzle, choices, nil
}
