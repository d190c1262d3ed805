// Package aliguli solves one round of Ali Guli Mane exactly.
package aliguli

import (
	"context"
	"errors"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

var (
	errEndless   = errors.New("this position leads to a sowing that never stops: play cannot reach it")
	errUncovered = errors.New("not an unfinished position of Ali Guli Mane")
)

// Options sizes a Solver.
type Options struct {
	// Memory is the size of the table in bytes: 48 MB if 0, and at least 4 MB.
	Memory int
}

// Solver is an exact.Solver for every option of Ali Guli Mane.
type Solver struct {
	table func() *table
}

var _ exact.Solver = (*Solver)(nil)

// New makes a Solver, which takes its memory when it first searches.
func New(o Options) *Solver {
	if o.Memory == 0 {
		o.Memory = 48 << 20
	}
	return &Solver{sync.OnceValue(func() *table { return &table{buckets: make([]bucket, max(o.Memory, 4<<20)/64)} })}
}

// Covers reports whether p is an unfinished position of Ali Guli Mane.
func (*Solver) Covers(p game.Position) bool { return p.Rules().Variant() == game.AliGuli && !p.Over() }

// Book gives the best margin and every pit that reaches it, if the opening book has them.
func (*Solver) Book(game.Position) ([]game.Pit, int, bool) { return nil, 0, false }

func (v *Solver) begin(ctx context.Context, p game.Position, pit game.Pit) (*search, sowing, error) {
	if !v.Covers(p) {
		return nil, sowing{}, errUncovered
	}
	if _, err := p.Play(pit); err != nil {
		return nil, sowing{}, err
	}
	b, set := view(p)
	s := &search{ctx: ctx, table: v.table()}
	s.rings[0].lay(set, b.seeds())
	s.rings[1].lay(set.turned(), b.seeds())
	s.rings[0].turned, s.rings[1].turned = &s.rings[1], &s.rings[0]
	return s, s.sow(&s.rings[0], b, orderOf(p.Turn(), pit)), ctx.Err()
}

// Best proves the best margin and gives a pit that reaches it.
func (v *Solver) Best(ctx context.Context, p game.Position) (game.Pit, int, error) {
	if !v.Covers(p) {
		return 0, 0, errUncovered
	}
	pit, best := game.Pit(0), -1000
	for _, try := range p.Legal() {
		better, err := v.Reaches(ctx, p, try, best+1)
		if better {
			pit = try
			best, err = v.Margin(ctx, p, try)
		}
		if err != nil {
			return 0, 0, err
		}
	}
	return pit, best, nil
}

// Margin proves the margin of one legal pit.
func (v *Solver) Margin(ctx context.Context, p game.Position, pit game.Pit) (int, error) {
	s, m, err := v.begin(ctx, p, pit)
	if err != nil {
		return 0, err
	}
	share := s.share(&s.rings[0], m, 0, p.InPlay(), p.InPlay()/2)
	return marginOf(p, share), s.err
}

// Reaches proves whether one legal pit gets at least a margin.
func (v *Solver) Reaches(ctx context.Context, p game.Position, pit game.Pit, margin int) (bool, error) {
	s, m, err := v.begin(ctx, p, pit)
	if err != nil {
		return false, err
	}
	need := (margin - marginOf(p, 0) + 1) >> 1
	return s.after(&s.rings[0], m, need) >= need && s.err == nil, s.err
}
