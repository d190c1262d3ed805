package search

import (
	"context"
	"fmt"
	"time"

	"mancala/game"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

// smallEnding is how many seeds a solver settles in milliseconds. Such endings, and so puzzles, wait behind no deep search.
const smallEnding = 12

// Limits bounds an analysis.
type Limits struct {
	// Time counts from when the search gets a worker. With 0 the search waits for
	// its endgame table and runs until it is exact, which for a large position
	// is until its context ends.
	Time time.Duration
	// BestOnly values the best move alone, which is quicker.
	BestOnly bool
	// NoBook proves an opening afresh.
	NoBook bool
	// Match also asks how a game of several rounds ends.
	Match bool
	// Background marks work that can wait, which never keeps a live game from a worker for long.
	Background bool
	Owner      Owner
}

// Analyze values the legal moves, and returns as soon as it is exact. Running out
// of Limits.Time is no error. The error is ErrBusy or the context's, or says
// that the game is over.
func (e *Engine) Analyze(ctx context.Context, g *game.Game, limits Limits) (Analysis, error) {
	if limits.Time < 0 {
		return Analysis{}, fmt.Errorf("the time to search is %s: give more than 0, or 0 to run until exact", limits.Time)
	}
	workers := e.live
	if p := g.Position(); e.solvers.of(p) != nil && p.InPlay() <= smallEnding {
		workers = e.quick
	} else if limits.Background {
		workers = e.background
	}
	var a Analysis
	err := e.whileOpen(ctx, g, func(ctx context.Context) error {
		if limits.Time == 0 {
			select {
			case <-e.solvers.tables.need(g.Position().Rules()):
			case <-ctx.Done():
			}
		}
		return workers.Do(ctx, pool.Owner(limits.Owner), func(s *timed.Searcher) (err error) {
			a, err = e.analyze(ctx, s, g, limits)
			return err
		})
	})
	if err != nil {
		return Analysis{}, err
	}
	return a, nil
}

func (e *Engine) analyze(ctx context.Context, s *timed.Searcher, g *game.Game, limits Limits) (Analysis, error) {
	p, search := g.Position(), timed.Limits{EveryMove: !limits.BestOnly}
	if limits.Time > 0 {
		search.Deadline = time.Now().Add(limits.Time)
	}
	estimates, err := shallowSearch(ctx, s, g, search)
	if err != nil {
		return Analysis{}, err
	}
	var proved proofs
	if solver := e.solvers.of(p); solver != nil && !estimates.Exact {
		e.solvers.tables.need(p.Rules())
		proved = e.prove(ctx, solver, p, limits)
	}
	a := combine(estimates, proved)
	if !a.Exact {
		if deeper := s.Search(ctx, g, search); deeper.Nodes >= estimates.Nodes {
			a = combine(deeper, proved)
		}
	}
	if limits.Match {
		a.Match.Pit = a.Best
		if e.solvers.plansMatch(p) && (a.Exact || proved.best.Exact) {
			a.Match = e.solvers.plan(ctx, p, a.best(), planTime(search.Deadline))
		}
	}
	return a, nil
}

// planTime is what the search for a match's result may take. It may never end, so it has a limit even where the round has none.
func planTime(deadline time.Time) time.Duration {
	if deadline.IsZero() {
		return masterTime
	}
	return time.Until(deadline)
}

// prove settles the best move and then the others, for most of the time allowed.
// Whatever stops the solver, the timed search takes over from there.
func (e *Engine) prove(ctx context.Context, solver *exact.Solver, p game.Position, limits Limits) proofs {
	proved := proofs{margins: map[game.Pit]int{}}
	if pits, margin, ok := solver.Book(p); ok && !limits.NoBook {
		proved.best = Value{pits[0], margin, true}
		for _, pit := range pits {
			proved.margins[pit] = margin
		}
	}
	if limits.Time > 0 && !e.solvers.inReach(p) {
		return proved
	}
	ctx, cancel := within(ctx, limits.Time-limits.Time/5)
	defer cancel()
	if !proved.best.Exact {
		pit, margin, err := solver.Best(ctx, p)
		if err != nil {
			return proved
		}
		proved.best, proved.margins[pit] = Value{pit, margin, true}, margin
	}
	if limits.BestOnly {
		return proved
	}
	for _, pit := range p.Legal() {
		if _, known := proved.margins[pit]; known {
			continue
		}
		if margin, err := marginOf(ctx, solver, p, pit, limits); err == nil {
			proved.margins[pit] = margin
		}
	}
	return proved
}

// marginOf proves one pit's margin, by the book's value for the position after it if there is one.
func marginOf(ctx context.Context, solver *exact.Solver, p game.Position, pit game.Pit, limits Limits) (int, error) {
	if m, err := p.Move(pit); err == nil && m.Ending == game.Unfinished && !limits.NoBook {
		if _, margin, ok := solver.Book(m.After); ok {
			if !m.Again() {
				margin = -margin
			}
			return margin, nil
		}
	}
	return solver.Margin(ctx, p, pit)
}
