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
	// maxProofTime is how much of a core a proof that perfect play needs may take, of a round or of the whole game.
	maxProofTime = time.Minute
	// varietyTime bounds the search for another move as good as the one proved best.
	varietyTime = 200 * time.Millisecond
	// masterNoise varies the choice among moves that score much the same. It is too small to outweigh a proof.
	masterNoise = board.Seed / 8
)

// masterMove finds the best move for the round, and then sees whether another is better for the match.
func (e *Engine) masterMove(ctx context.Context, g *game.Game, owner Owner, random *rand.Rand) (game.Pit, error) {
	p := g.Position()
	best := e.bookMove(p, random)
	var err error
	if !best.Exact {
		best, err = e.searchMove(ctx, g, owner, random)
	}
	if err == nil && best.Exact && e.solvers.mayWantFewer(p) {
		err = e.proving.Do(ctx, pool.Owner(owner), maxProofTime, func(ctx context.Context) { best = e.solvers.plan(ctx, p, best) })
	}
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
func (e *Engine) searchMove(ctx context.Context, g *game.Game, owner Owner, random *rand.Rand) (best Value, err error) {
	p, limits, began := g.Position(), timed.Limits{Noise: noise(masterNoise, random)}, time.Now()
	outcome, err := e.shallowSearch(ctx, g, owner, limits)
	if solver := e.solvers.of(p); err == nil && !outcome.Exact && solver != nil {
		err = e.proving.Do(ctx, pool.Owner(owner), maxProofTime, func(ctx context.Context) {
			pit, margin, err := e.proveBest(ctx, solver, p, e.solvers.proofTime(p, masterTime*2/3))
			best = Value{Pit: pit, Margin: margin, Exact: err == nil}
			// Variety costs more proofs and adds no strength, so nobody is kept waiting for it.
			if best.Exact && e.proving.Waiting() == 0 {
				best.Pit = vary(ctx, solver, p, best, min(varietyTime, remaining(masterTime, began)), random)
			}
		})
	}
	if err != nil || best.Exact {
		return best, err
	}
	if !outcome.Exact {
		err = e.liveSearch(ctx, g, owner, limits, max(remaining(masterTime, began), leastTime), &outcome)
	}
	return Value{Pit: outcome.Moves[0].Pit, Margin: outcome.Moves[0].Margin, Exact: outcome.Exact}, err
}

// proveBest gives up after a time, unless by then the rules are among those that master plays perfectly.
func (e *Engine) proveBest(ctx context.Context, solver *exact.Solver, p game.Position, limit time.Duration) (game.Pit, int, error) {
	ctx, cancel := context.WithCancel(ctx)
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
