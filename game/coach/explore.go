package coach

import (
	"context"
	"fmt"
	"time"

	"mancala/game"
	"mancala/game/search"
)

// The values and each later move of the line leave room to answer within a second.
const (
	exploreTime     = 600 * time.Millisecond
	exploreLineTime = 50 * time.Millisecond
)

// Exploration is the worth of every move in a position.
type Exploration struct {
	// Values has each legal pit, from A, with the mover's margin and result.
	Values []search.Value
	// Line starts with the best pit, for the whole game first.
	Line Line
}

// Explore values each pit for the seat to play, in about a second at most. The
// error is search.ErrBusy if the engine has no room.
func Explore(ctx context.Context, e *search.Engine, g *game.Game, owner search.Owner) (Exploration, error) {
	if g.Position().Over() {
		return Exploration{}, &game.MoveError{Fault: game.GameOver}
	}
	analysis, err := e.Analyze(ctx, g, search.Limits{Time: exploreTime, Owner: owner})
	if err != nil {
		return Exploration{}, fmt.Errorf("value the pits: %w", err)
	}
	first := Line{[]game.Pit{analysis.Best}, analysis.Proved()}
	line, err := lineAfter(ctx, e, g, analysis.Best, first, search.Limits{Time: exploreLineTime, Owner: owner})
	if err != nil {
		return Exploration{}, err
	}
	return Exploration{analysis.Moves, line}, nil
}
