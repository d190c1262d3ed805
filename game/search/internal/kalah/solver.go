// Package kalah solves Kalah exactly, with any of its options.
package kalah

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/pool"
)

const leastMemory = 1 << 20

var errClosed = errors.New("the Kalah solver is closed")

// mostQuickSeeds gives, by capture rule and pits in a row, the most seeds a pit at which BenchmarkWorstMove stays under a second.
// The book is what brings 6 pits of 4 within that.
var mostQuickSeeds = map[game.Capture]map[int]int{
	game.CaptureAlways:   {4: 6, 5: 4, 6: 4, 7: 2},
	game.CaptureOccupied: {4: 6, 5: 3, 6: 4, 7: 2},
	game.CaptureNone:     {4: 4, 5: 3, 6: 2},
}

// SolvesQuickly reports whether every move of a game is proved in about a second, once its endgame table is built.
func SolvesQuickly(rules game.Rules) bool {
	return rules.Variant() == game.Kalah && !rules.Dealt() && rules.Seeds() <= mostQuickSeeds[rules.Capture()][rules.Pits()]
}

// Options sets up a Solver.
type Options struct {
	// Dir is the folder for endgame tables. If it is empty there are none.
	Dir string
	// Memory bounds the bytes resident, tables and their building included. From 170 MiB three full tables fit.
	Memory int
	// Progress, if set, is called on Prepare's goroutine as a table is built. It ends with done == total.
	Progress func(rules game.Rules, done, total int)
}

// Solver uses any endgame table that is in its folder, but only Prepare builds one.
type Solver struct {
	*exact.Solver
	progress func(rules game.Rules, done, total int)
	memo     func() (*memo, error)
	tables   *tableCache

	// inUse is held for reading by every call that uses the memo or a table.
	inUse  sync.RWMutex
	closed bool
}

// New takes no memory and touches no file until they are needed.
func New(o Options) *Solver {
	memory := max(o.Memory, leastMemory)
	// The spare is for the kinds' own data, and a build's lists of rows.
	spare := max(memory/16, min(memory/4, 4<<20))
	s := &Solver{progress: o.Progress, tables: newTableCache(o.Dir, memory-spare-memoSize(memory/4))}
	s.memo = sync.OnceValues(func() (*memo, error) { return newMemo(memory / 4) })
	s.Solver = exact.New([]game.Variant{game.Kalah}, func(p game.Position) (exact.Answer, bool) {
		k := kindOf(p.Rules())
		return k.book.find(k.Rank(exact.Pack(p)))
	}, s.search)
	return s
}

// Prepare waits until the endgame table for some rules is loaded, building it if
// it is missing or damaged. Without a folder it does nothing. Solving works
// meanwhile, and after an error too, only more slowly.
func (s *Solver) Prepare(ctx context.Context, rules game.Rules) error {
	if rules.Variant() != game.Kalah {
		return fmt.Errorf("%s is not Kalah", rules.Variant())
	}
	s.inUse.RLock()
	defer s.inUse.RUnlock()
	if s.closed {
		return errClosed
	}
	err := s.tables.prepare(ctx, kindOf(rules), func(done, total int) {
		if s.progress != nil {
			s.progress(rules, done, total)
		}
	})
	if err != nil {
		return fmt.Errorf("prepare the endgame table for %s: %w", rules, err)
	}
	return nil
}

// Lacks reports whether the table for some rules has been found missing or damaged since it was last prepared.
func (s *Solver) Lacks(rules game.Rules) bool { return s.tables.lacks(kindOf(rules)) }

// Close waits for every call, so end their contexts first, and frees the memory. Later calls fail.
func (s *Solver) Close() {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if m, err := s.memo(); err == nil && !s.closed {
		m.free()
	}
	for _, t := range s.tables.loaded {
		t.free()
	}
	s.closed, s.tables.loaded = true, nil
}

// search calls run with a search that takes up the endgame table as soon as that is ready.
func (s *Solver) search(ctx context.Context, p game.Position, run func(exact.Search)) error {
	s.inUse.RLock()
	defer s.inUse.RUnlock()
	if s.closed {
		return errClosed
	}
	memo, err := s.memo()
	if err != nil {
		return err
	}
	proof := &search{kind: kindOf(p.Rules()), memo: memo, root: exact.Pack(p)}
	proof.poll = func() error {
		err := pool.Yield(ctx)
		if err == nil && proof.table == nil {
			proof.table = s.tables.borrow(proof.kind)
		}
		return err
	}
	defer func() { s.tables.release(proof.table) }()
	if proof.err = proof.poll(); proof.err == nil {
		run(proof)
	}
	return proof.err
}
