package coach

import (
	"context"
	"fmt"

	"mancala/game"
	"mancala/game/search"
)

// lineLength is the most moves in a Line, which is about what a player can follow.
const lineLength = 6

// Line is a few moves of best play by both seats. It stops where the round ends.
type Line struct {
	Pits []game.Pit
	// Exact means that each is proved to be a best move.
	Exact bool
}

// lineAfter plays a pit in a copy of g, and adds the best moves that follow to a line until it is full.
func lineAfter(ctx context.Context, e *search.Engine, g *game.Game, pit game.Pit, line Line, limits search.Limits) (Line, error) {
	g, limits.BestOnly = g.Clone(), true
	for {
		m, err := g.Play(pit)
		if err != nil {
			return Line{}, fmt.Errorf("play a line: %w", err)
		}
		if m.Ending != game.Unfinished || len(line.Pits) == lineLength {
			return line, nil
		}
		if pit = m.After.Legal()[0]; isChoice(m.After) {
			analysis, err := e.Analyze(ctx, g, limits)
			if err != nil {
				return Line{}, fmt.Errorf("search for a line: %w", err)
			}
			pit, line.Exact = analysis.Best, line.Exact && analysis.Proved()
		}
		line.Pits = append(line.Pits, pit)
	}
}
