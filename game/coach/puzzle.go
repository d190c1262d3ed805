package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/search"
)

// The shape of a puzzle. Changing any of these changes the puzzle of every seed.
const (
	fewestChoices, mostChoices = 2, 4
	fewestSeeds, mostSeeds     = 8, 12
	longestLine                = 10
	// rareEnough is the odds against the moves that lead to a puzzle. Ali Guli Mane
	// can reach an ending in a few sowings, and many seeds would share those.
	rareEnough = 1 << 22
)

// proofTime is far more than so small an ending needs. It is a limit only so
// that the search does not wait for endgame tables.
const proofTime = time.Minute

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

// NewPuzzle finds a puzzle of Ali Guli Mane or Kalah in seeded play. It uses
// only proved values, so a seed gives the same one on every machine.
func NewPuzzle(ctx context.Context, e *search.Engine, owner search.Owner, seed uint64) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	rules, err := game.ParseRules([]string{"aliguli rounds=1", "kalah"}[random.IntN(2)])
	if err != nil {
		return Puzzle{}, err
	}
	prover := prover{e, owner}
	for ctx.Err() == nil {
		p, ok := closeEnding(rules, random)
		if !ok {
			continue
		}
		if puzzle, ok, err := prover.puzzleAt(ctx, p); ok || err != nil {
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
		if freshTurn && p.Turn() == game.South && p.InPlay() <= mostSeeds && level && len(legal) > 2 && rarity == rareEnough {
			return p, true
		}
		next, err := p.Play(legal[random.IntN(len(legal))])
		if err != nil {
			break
		}
		p, freshTurn, rarity = next, next.Turn() != p.Turn(), min(rarity*len(legal), rareEnough)
	}
	return p, false
}

func greediest(all []game.Move) game.Move {
	return slices.MaxFunc(all, func(a, b game.Move) int { return cmp.Compare(gain(a), gain(b)) })
}

type prover struct {
	engine *search.Engine
	owner  search.Owner
}

// puzzleAt follows best play for as long as South has only one way to win. It
// is a puzzle if that lasts, and grabbing the most seeds goes wrong somewhere.
func (pr prover) puzzleAt(ctx context.Context, start game.Position) (Puzzle, bool, error) {
	puzzle := Puzzle{Position: start}
	var line []game.Pit
	choices, subtle := 0, false
	for p := start; !p.Over() && choices < mostChoices && len(line) < longestLine; {
		ranked, err := pr.rank(ctx, p)
		if err != nil {
			return Puzzle{}, false, err
		}
		m, err := p.Move(ranked[0].Pit)
		if err != nil {
			return Puzzle{}, false, err
		}
		line = append(line, m.Pit)
		if m.Seat == game.South && len(ranked) > 1 {
			if ranked[0].Margin <= 0 || ranked[1].Margin > 0 {
				break
			}
			choices++
			subtle = subtle || gain(m) < gain(greediest(moves(p)))
			puzzle.Line, puzzle.Margin = slices.Clone(line), ranked[0].Margin
		}
		p = m.After
	}
	return puzzle, choices >= fewestChoices && subtle, nil
}

// rank proves every move and puts the best first, ties from A. A forced move is not valued.
func (pr prover) rank(ctx context.Context, p game.Position) ([]search.Value, error) {
	legal := p.Legal()
	if len(legal) == 1 {
		return []search.Value{{Pit: legal[0]}}, nil
	}
	analysis, err := pr.engine.Analyze(ctx, game.New(p), search.Limits{Time: proofTime, NoBook: true, Background: true, Owner: pr.owner})
	if err != nil {
		return nil, fmt.Errorf("prove a puzzle: %w", err)
	}
	ranked := make([]search.Value, len(legal))
	for i, pit := range legal {
		if ranked[i], _ = valueOf(analysis, pit); !ranked[i].Exact {
			return nil, errors.New("prove a puzzle: the search ran out of time")
		}
	}
	slices.SortStableFunc(ranked, func(a, b search.Value) int { return cmp.Compare(b.Margin, a.Margin) })
	return ranked, nil
}
