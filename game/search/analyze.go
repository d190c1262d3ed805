package search

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"mancala/game"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

// Limits bounds an analysis.
type Limits struct {
	// Time leaves out the wait for a live or background worker, but not a proof's pauses.
	// With 0 the search waits for its endgame table and runs until it is exact, which for a large position
	// is until its context ends. The whole game's result may never be proved, so it then gets a minute.
	Time time.Duration
	// BestOnly values the best move alone, which is quicker.
	BestOnly bool
	// NoBook proves an opening afresh.
	NoBook bool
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
	var a Analysis
	err := e.whileOpen(ctx, g, func(ctx context.Context) (err error) {
		if limits.Time == 0 {
			select {
			case <-e.solvers.tables.need(g.Position().Rules()):
			case <-ctx.Done():
			}
		}
		if !limits.Background {
			a, err = e.analyze(ctx, g, limits, nil)
			return err
		}
		return e.background.Do(ctx, pool.Owner(limits.Owner), func(s *timed.Searcher) (err error) {
			a, err = e.analyze(ctx, g, limits, s)
			return err
		})
	})
	if err != nil {
		return Analysis{}, err
	}
	return a, nil
}

// analyze takes a live worker if it needs one, unless it is given a searcher.
func (e *Engine) analyze(ctx context.Context, g *game.Game, limits Limits, s *timed.Searcher) (Analysis, error) {
	p, search, began := g.Position(), timed.Limits{EveryMove: !limits.BestOnly}, time.Now()
	estimates, err := e.shallowSearch(ctx, g, limits.Owner, search)
	if err != nil {
		return Analysis{}, err
	}
	proved := proofs{margins: map[game.Pit]int{}, results: map[game.Pit]Result{}}
	if e.solvers.of(p) != nil && (!estimates.Exact || e.solvers.plansMatch(p)) {
		e.solvers.tables.need(p.Rules())
		err = e.proving.Do(ctx, pool.Owner(limits.Owner), 0, func(ctx context.Context) {
			e.proveRound(ctx, p, limits, &proved)
			if proved.best.Exact && e.solvers.plansMatch(p) {
				e.proveMatch(ctx, p, limits, cmp.Or(remaining(limits.Time, began), maxProofTime), &proved)
			}
		})
	}
	switch {
	case err != nil, combine(estimates, proved).Exact:
	case s != nil:
		deepen(ctx, s, g, search, remaining(limits.Time, began), &estimates)
	default:
		err = e.liveSearch(ctx, g, limits.Owner, search, remaining(limits.Time, began), &estimates)
	}
	a := combine(estimates, proved)
	a.MayWantFewer = e.solvers.mayWantFewer(p)
	if proved.planned != nil {
		a.addResults(proved.results, p.Rules())
	} else if rounds := p.Rules().Rounds(); rounds > 1 && p.Round() == rounds && a.Exact {
		for i, v := range a.Moves {
			a.Moves[i].Match = ResultBy(v.Margin)
		}
	}
	return a, err
}

// proveMatch plans the best move for the whole game, and then proves the results of the other moves that have margins.
func (e *Engine) proveMatch(ctx context.Context, p game.Position, limits Limits, limit time.Duration, proved *proofs) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	planned := e.solvers.plan(ctx, p, proved.best)
	proved.planned = &planned
	proved.addMargin(ctx, e.solvers.of(p), p, planned.Pit, limits)
	for _, pit := range p.Legal() {
		if margin, known := proved.margins[pit]; pit == planned.Pit || planned.Match == Lost {
			proved.results[pit] = planned.Match
		} else if known && (!limits.BestOnly || pit == proved.best.Pit) {
			proved.results[pit] = Result(e.solvers.aliGuli.ResultOf(ctx, p, pit, margin))
		}
	}
}

// proveRound settles the greatest margin and then the others, for part of the time allowed.
// Whatever stops the solver, the timed search takes over from there.
func (e *Engine) proveRound(ctx context.Context, p game.Position, limits Limits, proved *proofs) {
	solver := e.solvers.of(p)
	if pits, margin, ok := solver.Book(p); ok && !limits.NoBook {
		proved.best = Value{Pit: pits[0], Margin: margin, Exact: true}
		for _, pit := range pits {
			proved.margins[pit] = margin
		}
	}
	ctx, cancel := within(ctx, e.solvers.proofTime(p, limits.Time-limits.Time/5))
	defer cancel()
	if !proved.best.Exact {
		pit, margin, err := solver.Best(ctx, p)
		if err != nil {
			return
		}
		proved.best, proved.margins[pit] = Value{Pit: pit, Margin: margin, Exact: true}, margin
	}
	if !limits.BestOnly {
		for _, pit := range p.Legal() {
			proved.addMargin(ctx, solver, p, pit, limits)
		}
	}
}

// addMargin proves one pit's margin if it can, by the book's value for the position after it if there is one.
func (proved proofs) addMargin(ctx context.Context, solver *exact.Solver, p game.Position, pit game.Pit, limits Limits) {
	if _, known := proved.margins[pit]; known {
		return
	}
	if m, err := p.Move(pit); err == nil && m.Ending == game.Unfinished && !limits.NoBook {
		if _, margin, ok := solver.Book(m.After); ok {
			if !m.Again() {
				margin = -margin
			}
			proved.margins[pit] = margin
			return
		}
	}
	if margin, err := solver.Margin(ctx, p, pit); err == nil {
		proved.margins[pit] = margin
	}
}
