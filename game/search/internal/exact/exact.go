// Package exact is what the CPU asks of a solver for one game.
package exact

import (
	"context"

	"mancala/game"
)

// Margin gives the final margin if the mover takes so many of the seeds in play.
func Margin(p game.Position, take int) int {
	return p.Score(p.Turn()) - p.Score(p.Turn().Other()) + 2*take - p.InPlay()
}

// Solver proves margins: the mover's seeds less the opponent's when the round
// ends, stores included. Its methods are safe for concurrent use. Each runs on
// the caller's goroutine, returns the context's error soon after it ends, and
// keeps what it has learnt so that a later call gets further.
type Solver interface {
	// Covers reports whether the other methods take this unfinished position.
	Covers(p game.Position) bool
	// Book gives the proved best margin and one or more pits that reach it, if the opening book has them.
	Book(p game.Position) (pits []game.Pit, margin int, ok bool)
	// Best proves the best margin and gives the first pit it finds that reaches
	// it. It does not use the book.
	Best(ctx context.Context, p game.Position) (game.Pit, int, error)
	// Margin proves the margin of one legal pit.
	Margin(ctx context.Context, p game.Position, pit game.Pit) (int, error)
	// Reaches proves whether one legal pit gets at least a margin. It is cheaper than Margin.
	Reaches(ctx context.Context, p game.Position, pit game.Pit, margin int) (bool, error)
}
