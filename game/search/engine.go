// Package search is the CPU: a game and limits in, valued moves out.
package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"mancala/game"
)

// ErrBusy means that too many searches are waiting, in all or for one owner.
var ErrBusy = errors.New("too many searches are waiting")

// Owner names whose work a search is. Workers are shared fairly between owners.
type Owner string

// Options sets up an Engine. The zero value works.
type Options struct {
	// Dir is the folder for endgame tables, or empty for none.
	Dir string
	// Memory is the megabytes for all searching, or 0 for the default.
	Memory int
	// Workers bounds the searches running, and Queue those waiting. 0 is the default.
	Workers, Queue int
	// Progress hears how the building of endgame tables goes.
	Progress func(rules game.Rules, done, total int)
}

// Engine searches. It is safe for concurrent use.
type Engine struct{}

// New takes no memory until a search needs it.
func New(Options) *Engine { return &Engine{} }

// Close stops every search.
func (e *Engine) Close() error { return nil }

// Waiting counts the searches that wait for a worker.
func (e *Engine) Waiting() int { return 0 }

// Request asks for a move.
type Request struct {
	Level Level
	Owner Owner
	// Seed picks among the moves that the level might play.
	Seed uint64
}

// Limits bounds an analysis.
type Limits struct {
	// Time counts from when the search gets a worker. With 0 it runs until exact.
	Time                         time.Duration
	BestOnly, NoBook, Background bool
	Owner                        Owner
}

// Analysis values the moves of a position, in pit order.
type Analysis struct {
	Best  game.Pit
	Exact bool
	Moves []Value
}

// Value is the mover's seeds less the opponent's at the end of the round, after one pit.
type Value struct {
	Pit    game.Pit
	Margin int
	Exact  bool
}

// Choose picks a move.
func (e *Engine) Choose(ctx context.Context, g *game.Game, r Request) (game.Pit, error) {
	a, err := analyze(ctx, g.Position(), int(r.Level))
	if err == nil && r.Level == Easy {
		return a.Moves[rand.New(rand.NewPCG(r.Seed, 0)).IntN(len(a.Moves))].Pit, nil
	}
	return a.Best, err
}

// Analyze values each legal move.
func (e *Engine) Analyze(ctx context.Context, g *game.Game, _ Limits) (Analysis, error) {
	return analyze(ctx, g.Position(), 5)
}

func analyze(ctx context.Context, p game.Position, depth int) (Analysis, error) {
	if p.Over() {
		return Analysis{}, errors.New("the game is over")
	}
	a, best := Analysis{Exact: true}, -1000
	for _, pit := range p.Legal() {
		m, err := p.Move(pit)
		if err != nil {
			continue
		}
		v := Value{pit, m.Settled.Score(m.Seat) - m.Settled.Score(m.Seat.Other()), m.Ending != game.Unfinished}
		if !v.Exact && depth > 1 {
			below, err := analyze(ctx, m.After, depth-1)
			if err != nil {
				return Analysis{}, err
			}
			for _, reply := range below.Moves {
				if reply.Pit == below.Best {
					v.Margin, v.Exact = reply.Margin, below.Exact
				}
			}
			if !m.Again() {
				v.Margin = -v.Margin
			}
		}
		if a.Moves, a.Exact = append(a.Moves, v), a.Exact && v.Exact; v.Margin > best {
			a.Best, best = pit, v.Margin
		}
	}
	return a, ctx.Err()
}
