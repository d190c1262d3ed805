package search

import (
	"context"
	"math/rand/v2"
	"time"

	"mancala/game"
	"mancala/game/search/internal/board"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

const (
	// masterTime leaves a little of the second for stopping.
	masterTime = 950 * time.Millisecond
	// leastMasterTime is what a move still gets when many are waiting.
	leastMasterTime = 100 * time.Millisecond
	// grace is how long a promised proof may take on a slow or loaded machine.
	grace = time.Minute
	// varietyTime bounds the hunt for another move as good as the one proved best.
	varietyTime = 200 * time.Millisecond
	// masterWhim lets moves that score much the same take turns. It is too small to outweigh a proof.
	masterWhim = board.Seed / 8
)

// masterMove asks the book, then the solver, then the timed search.
func (e *Engine) masterMove(ctx context.Context, g *game.Game, owner Owner, random *rand.Rand) (pit game.Pit, err error) {
	p := g.Position()
	solver := e.solvers.of(p)
	if solver != nil {
		e.solvers.tables.need(p.Rules())
		if pits, _, ok := solver.Book(p); ok {
			return pits[random.IntN(len(pits))], nil
		}
	}
	err = e.live.Do(ctx, pool.Owner(owner), func(s *timed.Searcher) error {
		limits := timed.Limits{Deadline: time.Now().Add(e.thinkingTime()), Liking: whims(masterWhim, random)}
		outcome, err := glance(ctx, s, g, limits)
		if err != nil {
			return err
		}
		if pit = outcome.Moves[0].Pit; outcome.Exact {
			return nil
		}
		if solver != nil && inReach(p) {
			if best, margin, err := e.proveBest(ctx, solver, p, time.Until(limits.Deadline)*2/3); err == nil {
				pit = vary(ctx, solver, p, Value{Pit: best, Margin: margin}, min(varietyTime, time.Until(limits.Deadline)), random)
				return nil
			}
		}
		if deeper := s.Search(ctx, g, limits); deeper.Nodes >= outcome.Nodes {
			pit = deeper.Moves[0].Pit
		}
		return nil
	})
	return pit, err
}

// thinkingTime shrinks as the queue grows, so that a crowd gets weaker moves rather than long waits.
func (e *Engine) thinkingTime() time.Duration {
	return max(leastMasterTime, masterTime/time.Duration(1+e.live.Waiting()/e.liveWorkers))
}

// proveBest gives up after a time, unless by then the rules are among those that master plays perfectly.
func (e *Engine) proveBest(ctx context.Context, solver exact.Solver, p game.Position, limit time.Duration) (game.Pit, int, error) {
	ctx, cancel := context.WithTimeout(ctx, grace)
	defer cancel()
	defer time.AfterFunc(limit, func() {
		if !e.solvers.promises(p.Rules()) {
			cancel()
		}
	}).Stop()
	return solver.Best(ctx, p)
}

// vary picks at random among the moves proved, within a time, to be as good as the best.
func vary(ctx context.Context, solver exact.Solver, p game.Position, best Value, limit time.Duration, random *rand.Rand) game.Pit {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	legal := p.Legal()
	for _, i := range random.Perm(len(legal)) {
		if legal[i] == best.Pit {
			break
		}
		if equal, err := solver.Reaches(ctx, p, legal[i], best.Margin); equal && err == nil {
			return legal[i]
		}
	}
	return best.Pit
}
