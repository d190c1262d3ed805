// Package coach knows how the games are played well: hints, tips, reviews,
// puzzles and lessons. It gives facts and names, and leaves the wording to its
// caller. Every claim comes from the search or from the board.
package coach

import (
	"context"
	"fmt"
	"time"

	"mancala/game"
	"mancala/game/search"
)

// hintTime leaves room to answer within a second.
const hintTime = 800 * time.Millisecond

// Hint is a good move and why.
type Hint struct {
	Pit    game.Pit
	Reason Reason
	// Seeds and Other mean what the Reason says, and are zero where it names neither.
	Seeds int
	Other game.Pit
	// Margin is the mover's lead at the end of the round, with best play. It is
	// proved if Exact, and otherwise an estimate.
	Margin int
	Exact  bool
	// Match is the mover's result in a game of several rounds.
	Match search.Result
	// MayWantFewer means that best play for the whole game may end the round with another Margin.
	MayWantFewer bool
}

// Advise finds a move for the seat to play, in about a second at most. The
// error is search.ErrBusy if the engine has no room.
func Advise(ctx context.Context, e *search.Engine, g *game.Game, owner search.Owner) (Hint, error) {
	if g.Position().Over() {
		return Hint{}, &game.MoveError{Fault: game.GameOver}
	}
	analysis, err := e.Analyze(ctx, g, search.Limits{Time: hintTime, BestOnly: true, Owner: owner})
	if err != nil {
		return Hint{}, fmt.Errorf("search for a hint: %w", err)
	}
	m, err := g.Clone().Play(analysis.Best)
	if err != nil {
		return Hint{}, fmt.Errorf("play the hint: %w", err)
	}
	hint, best := explain(m), analysis.Of(analysis.Best)
	if best.Margin < analysis.Greediest().Margin {
		hint = Hint{Pit: best.Pit, Reason: nextRound}
	}
	hint.Margin, hint.Exact, hint.Match, hint.MayWantFewer = best.Margin, analysis.Exact, best.Match, analysis.MayWantFewer
	return hint, nil
}
