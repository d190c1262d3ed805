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
