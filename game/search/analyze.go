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

// smallEnding is how many seeds a solver settles in milliseconds. Such endings, and so puzzles, wait behind no deep search.
const smallEnding = 12

// Limits bounds an analysis.
type Limits struct {
	// Time counts from when the search gets a worker. With 0 the search waits for
	// its endgame table and runs until it is exact, which for a large position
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
	if solver := e.solvers.of(p); solver != nil && (!estimates.Exact || e.solvers.plansMatch(p)) {
		e.solvers.tables.need(p.Rules())
		proved = e.prove(ctx, solver, p, limits)
	}
	planning, cancel := context.WithDeadline(ctx, cmp.Or(search.Deadline, time.Now().Add(maxProofTime)))
	defer cancel()
	if proved.best.Exact && e.solvers.plansMatch(p) {
		proved.planned = new(e.solvers.plan(planning, p, proved.best))
		proved.addMargin(planning, e.solvers.of(p), p, proved.planned.Pit, limits)
	}
	a := combine(estimates, proved)
	if !a.Exact {
		if deeper := s.Search(ctx, g, search); deeper.Nodes >= estimates.Nodes {
			a = combine(deeper, proved)
		}
	}
	a.MayWantFewer = e.solvers.mayWantFewer(p)
	if proved.planned != nil {
		e.addResults(planning, p, &a)
	} else if rounds := p.Rules().Rounds(); rounds > 1 && p.Round() == rounds && a.Exact {
		for i, v := range a.Moves {
			a.Moves[i].Match = ResultBy(v.Margin)
		}
	}
	return a, nil
}

// addResults gives the other moves their results in the whole game, once the best has been planned.
func (e *Engine) addResults(ctx context.Context, p game.Position, a *Analysis) {
	planned := a.Of(a.Best)
	for i := range a.Moves {
		v := &a.Moves[i]
		switch {
		case v.Pit == planned.Pit || planned.Match == Lost:
			v.Match = planned.Match
		case v.Exact:
			v.Match = Result(e.solvers.aliGuli.ResultOf(ctx, p, v.Pit, v.Margin))
		}
		// With no limit on rounds, the plan has also chosen the win that ends the game soonest.
		if v.Match != Unproved && v.Match == planned.Match && v.Margin > a.Of(a.Best).Margin && p.Rules().Rounds() > 0 {
			a.Best = v.Pit
		}
	}
}

// prove settles the greatest margin and then the others, for part of the time allowed.
// Whatever stops the solver, the timed search takes over from there.
func (e *Engine) prove(ctx context.Context, solver *exact.Solver, p game.Position, limits Limits) proofs {
	proved := proofs{margins: map[game.Pit]int{}}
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
			return proved
		}
		proved.best, proved.margins[pit] = Value{Pit: pit, Margin: margin, Exact: true}, margin
	}
	if !limits.BestOnly {
		for _, pit := range p.Legal() {
			proved.addMargin(ctx, solver, p, pit, limits)
		}
	}
	return proved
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
