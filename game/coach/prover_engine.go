package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/search"
)

// proofTime is far more than so small an ending needs. It is a limit only so
// that the search does not wait for endgame tables.
const proofTime = time.Minute

// engineProver is for the games that the engine has a solver for.
type engineProver struct {
	engine *search.Engine
	owner  search.Owner
}

// choose proves every move, and breaks ties from A.
func (pr engineProver) choose(ctx context.Context, p game.Position) (search.Value, bool, error) {
	analysis, err := pr.engine.Analyze(ctx, game.New(p), search.Limits{Time: proofTime, NoBook: true, Background: true, Owner: pr.owner})
	if err != nil {
		return search.Value{}, false, fmt.Errorf("prove a puzzle: %w", err)
	}
	if !analysis.Exact {
		return search.Value{}, false, errors.New("prove a puzzle: the search ran out of time")
	}
	ranked := analysis.Moves
	slices.SortStableFunc(ranked, func(a, b search.Value) int { return cmp.Compare(b.Margin, a.Margin) })
	return ranked[0], p.Turn() == game.North || ranked[0].Margin > 0 && ranked[1].Margin <= 0, nil
}
