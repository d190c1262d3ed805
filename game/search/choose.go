package search

import (
	"context"
	"fmt"
	"math/rand/v2"

	"mancala/game"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

// Request asks for a move.
type Request struct {
	Level Level
	Owner Owner
	// Seed picks among the moves that the level might play, and should be the same all
	// through a game. Below Master, the same seed in the same game gives the same move.
	Seed uint64
}

// Choose picks a move for the seat to move. Master thinks for at most a second,
// unless it needs longer for a proof in a game that it plays perfectly.
// The error is ErrBusy or the context's, or says that the game is over.
func (e *Engine) Choose(ctx context.Context, g *game.Game, r Request) (game.Pit, error) {
	if r.Level < First || r.Level > Master {
		return 0, fmt.Errorf("%s is not a level", r.Level)
	}
	var pit game.Pit
	err := e.whileOpen(ctx, g, func(ctx context.Context) (err error) {
		pit, err = e.choose(ctx, g, r)
		return err
	})
	return pit, err
}

func (e *Engine) choose(ctx context.Context, g *game.Game, r Request) (pit game.Pit, err error) {
	p, random := g.Position(), rand.New(rand.NewPCG(r.Seed, uint64(g.Plies())))
	moves := p.Moves()
	var weaker strength
	if r.Level < Master {
		weaker = ladderOf(p.Rules()).strength(r.Level, r.Seed)
		moves = weaker.sporting(g, moves)
	}
	switch {
	case len(moves) == 0:
		return 0, errNoMove
	case len(moves) == 1:
		return moves[0].Pit, nil
	case r.Level == Master:
		return e.masterMove(ctx, g, r.Owner, random)
	}
	err = e.quick.Do(ctx, pool.Owner(r.Owner), func(s *timed.Searcher) error {
		pit = weaker.pick(ctx, s, g, moves, random)
		return nil
	})
	return pit, err
}
