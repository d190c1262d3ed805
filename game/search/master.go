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
	// masterTime leaves time to stop and answer within a second.
	masterTime = 950 * time.Millisecond
	// leastMasterTime is what a move still gets when many are waiting.
	leastMasterTime = 100 * time.Millisecond
	// maxProofTime is how long a proof that perfect play needs may take, of a round or of the whole game.
	maxProofTime = time.Minute
	// varietyTime bounds the search for another move as good as the one proved best.
	varietyTime = 200 * time.Millisecond
	// masterNoise varies the choice among moves that score much the same. It is too small to outweigh a proof.
	masterNoise = board.Seed / 8
)

// masterMove finds the best move for the round, and then sees whether another is better for the match.
func (e *Engine) masterMove(ctx context.Context, g *game.Game, owner Owner, random *rand.Rand) (game.Pit, error) {
	p := g.Position()
	best, mayWantFewer := e.bookMove(p, random), e.solvers.mayWantFewer(p)
	if best.Exact && !mayWantFewer {
		return best.Pit, nil
	}
	err := e.live.Do(ctx, pool.Owner(owner), func(s *timed.Searcher) (err error) {
		if !best.Exact {
			best, err = e.searchMove(ctx, s, g, time.Now().Add(e.thinkingTime()), random)
		}
		if best.Exact && mayWantFewer {
			best.Pit = e.solvers.plan(ctx, p, best).Pit
		}
		return err
	})
	return best.Pit, err
}

// bookMove picks among the book's best moves. It is not Exact if there are none.
func (e *Engine) bookMove(p game.Position, random *rand.Rand) Value {
	if solver := e.solvers.of(p); solver != nil {
		e.solvers.tables.need(p.Rules())
		if pits, margin, ok := solver.Book(p); ok {
			return Value{Pit: pits[random.IntN(len(pits))], Margin: margin, Exact: true}
		}
	}
	return Value{}
}

// searchMove asks the solver, then the timed search. The move is Exact if it is proved the best.
func (e *Engine) searchMove(ctx context.Context, s *timed.Searcher, g *game.Game, deadline time.Time, random *rand.Rand) (Value, error) {
	p, limits := g.Position(), timed.Limits{Deadline: deadline, Noise: noise(masterNoise, random)}
	outcome, err := shallowSearch(ctx, s, g, limits)
	if err != nil {
		return Value{}, err
	}
	if solver := e.solvers.of(p); !outcome.Exact && solver != nil {
		if pit, margin, err := e.proveBest(ctx, solver, p, e.solvers.proofTime(p, time.Until(deadline)*2/3)); err == nil {
			best := Value{Pit: pit, Margin: margin, Exact: true}
			// Variety costs more proofs and adds no strength, so nobody is kept waiting for it.
			if e.live.Waiting() == 0 {
				best.Pit = vary(ctx, solver, p, best, min(varietyTime, time.Until(deadline)), random)
			}
			return best, nil
		}
	}
	if !outcome.Exact {
		if deeper := s.Search(ctx, g, limits); deeper.Nodes >= outcome.Nodes {
			outcome = deeper
		}
	}
	return Value{Pit: outcome.Moves[0].Pit, Margin: outcome.Moves[0].Margin, Exact: outcome.Exact}, nil
}

// thinkingTime shrinks as the queue grows, so that a crowd gets weaker moves rather than long waits.
func (e *Engine) thinkingTime() time.Duration {
	return max(leastMasterTime, masterTime/time.Duration(1+e.live.Waiting()/e.liveWorkers))
}

// proveBest gives up after a time, unless by then the rules are among those that master plays perfectly.
func (e *Engine) proveBest(ctx context.Context, solver *exact.Solver, p game.Position, limit time.Duration) (game.Pit, int, error) {
	ctx, cancel := context.WithTimeout(ctx, maxProofTime)
	defer cancel()
	defer time.AfterFunc(limit, func() {
		if !e.solvers.playsPerfectly(p.Rules()) {
			cancel()
		}
	}).Stop()
	return solver.Best(ctx, p)
}

// vary picks at random among the moves proved, within a time, to be as good as the best.
func vary(ctx context.Context, solver *exact.Solver, p game.Position, best Value, limit time.Duration, random *rand.Rand) game.Pit {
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
