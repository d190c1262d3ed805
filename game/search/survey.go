package search

import (
	"context"
	"slices"

	"mancala/game"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

// Effort bounds a search without a clock, so that it gives the same values on every machine.
type Effort struct {
	// Depth counts pits chosen, and Nodes boards reached. Nodes is always needed.
	Depth, Nodes int
	// Simple does without the nets, so its values outlast their retraining.
	Simple bool
	// Prove asks the game's solver first, if it has one. Nothing bounds that: ask only where it is known to be quick.
	Prove bool
}

// A Valuer values every move of an unfinished game, for its round alone. Here Moves has the best first.
type Valuer func(*game.Game, Effort) Analysis

// Survey lends work a Valuer for a run of short searches around a game. They wait only behind other surveys, and for no
// endgame table. Their values mean nothing if there is an error, which is ErrBusy or the context's, or says that the game is over.
func (e *Engine) Survey(ctx context.Context, g *game.Game, owner Owner, work func(Valuer)) error {
	return e.whileOpen(ctx, g, func(ctx context.Context) error {
		return e.surveys.Do(ctx, pool.Owner(owner), func(s *timed.Searcher) error {
			work(func(g *game.Game, effort Effort) Analysis { return e.valueEvery(ctx, s, g, effort) })
			return nil
		})
	})
}

func (e *Engine) valueEvery(ctx context.Context, s *timed.Searcher, g *game.Game, effort Effort) (a Analysis) {
	if solver := e.solvers.of(g.Position()); effort.Prove && solver != nil {
		for _, m := range g.Position().Moves() {
			margin, err := solver.Margin(ctx, m.Before, m.Pit)
			if err != nil {
				return e.valueEvery(ctx, s, g, Effort{Nodes: effort.Nodes})
			}
			a.Moves = append(a.Moves, Value{Pit: m.Pit, Margin: margin, Exact: true})
		}
	} else {
		for _, v := range s.Search(ctx, g, timed.Limits{Depth: effort.Depth, Nodes: effort.Nodes, Simple: effort.Simple, EveryMove: true}).Moves {
			a.Moves = append(a.Moves, Value{Pit: v.Pit, Margin: v.Margin, Exact: v.Exact})
		}
	}
	if slices.SortStableFunc(a.Moves, func(v, w Value) int { return w.Margin - v.Margin }); a.Moves != nil {
		a.Best, a.Exact = a.Moves[0].Pit, !slices.ContainsFunc(a.Moves, func(v Value) bool { return !v.Exact })
	}
	return a
}
