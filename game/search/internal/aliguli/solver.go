// Package aliguli solves Ali Guli Mane and Pallanguzhi exactly: each round by search,
// under any options, and the match where a table says what each holding leads to.
package aliguli

import (
	"context"
	"runtime"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/pool"
)

// Solver proves the margin of a round, and the result of a match.
type Solver struct {
	*exact.Solver
	table    func() table
	searches sync.Pool
}

// SolvesInTime reports whether every move is proved within seconds. Under other rules an opening takes over half a minute.
func SolvesInTime(rules game.Rules) bool {
	return houseOf(rules) != slowHouse || rules.Seeds() <= bookSeeds
}

// New makes a Solver, which takes so many bytes, or 4 MB if that is more, when it first searches.
func New(memory int) *Solver {
	v := &Solver{searches: sync.Pool{New: func() any { return new(search) }}}
	v.table = sync.OnceValue(func() table {
		buckets, free, err := exact.Alloc[bucket](bucketsIn(memory))
		if err != nil {
			return newTable(memory)
		}
		runtime.AddCleanup(v, func(free func()) { free() }, free)
		return buckets
	})
	v.Solver = exact.New([]game.Variant{game.AliGuli, game.Pallanguzhi}, inBook, func(ctx context.Context, p game.Position, run func(exact.Search)) error {
		s := v.begin(ctx, p)
		defer v.end(s)
		run(s)
		return s.err
	})
	return v
}

func (v *Solver) begin(ctx context.Context, p game.Position) *search {
	s := v.searches.Get().(*search)
	s.begin(func() error { return pool.Yield(ctx) }, v.table(), stateOf(p))
	return s
}

// end follows every begin, and so keeps the solver and its table reachable meanwhile.
func (v *Solver) end(s *search) {
	s.stop, s.table = nil, nil
	v.searches.Put(s)
}
