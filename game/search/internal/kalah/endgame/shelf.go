package endgame

import (
	"context"
	"errors"
	"slices"
	"sync"

	"mancala/game/search/internal/kalah/board"
)

// MostSeeds is the largest table that a Shelf makes, however much room it has.
const MostSeeds = 18

// Shelf keeps a folder's tables mapped within a budget, unmapping the idle one
// least recently used to make room. It is safe for concurrent use.
type Shelf struct {
	dir    string
	budget int
	// building lets one build run at a time, which leaves half the budget to searches.
	building chan struct{}

	mu sync.Mutex
	// slots has the most recently used last.
	slots []*slot
	// absent marks the kinds that Borrow found no sound file for, so that it does not keep looking.
	absent [board.Kinds]bool
	// changed is closed and replaced when a slot is filled, freed or left idle.
	changed chan struct{}
}

// slot is room for one table, which is nil while it is being opened or built.
type slot struct {
	kind      *board.Kind
	table     *Table
	size      int
	borrowers int
	spoilt    bool
}

// NewShelf touches nothing until a table is asked for.
func NewShelf(dir string, budget int) *Shelf {
	return &Shelf{dir: dir, budget: budget, building: make(chan struct{}, 1), changed: make(chan struct{})}
}

// seeds sizes a table so that any two fit at once.
func (s *Shelf) seeds(kind *board.Kind) int {
	seeds := MostSeeds
	for seeds > 2 && Size(kind, seeds) > s.budget/2 {
		seeds--
	}
	return seeds
}

// Borrow gives a kind's table until Return, or nil if it is not built or there
// is no room just now. It never builds or waits.
func (s *Shelf) Borrow(kind *board.Kind) *Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := s.find(kind)
	if at == nil {
		if s.dir == "" || s.absent[kind.ID] {
			return nil
		}
		if at = s.reserve(kind); at == nil {
			return nil
		}
		// Opening under the lock is brief, and spares a second search from starting without the table.
		table, _ := Open(s.dir, kind, s.seeds(kind))
		s.settle(at, table)
	}
	if at.table == nil || !s.sound(at) {
		return nil
	}
	at.borrowers++
	return at.table
}

// Return ends a Borrow that gave a table, and reports whether what was read from it can be trusted.
func (s *Shelf) Return(t *Table) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := s.find(t.kind)
	at.borrowers--
	s.announce()
	return s.sound(at)
}

// Condemn marks a borrowed table that could not be read.
func (s *Shelf) Condemn(t *Table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.find(t.kind).spoilt = true
}

// sound checks a slot's table. One that is spoilt is unmapped as soon as it is idle.
func (s *Shelf) sound(at *slot) bool {
	if at.spoilt = at.spoilt || at.table.overwritten(); !at.spoilt {
		return true
	}
	if s.absent[at.kind.ID] = true; at.idle() {
		_ = at.table.Close() // Unmapping fails only for a block that is not mapped.
		s.settle(at, nil)
	}
	return false
}

// Lacks reports whether a kind's table was missing or damaged when it was last looked for.
func (s *Shelf) Lacks(kind *board.Kind) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.absent[kind.ID]
}

// Prepare waits until a kind's table is mapped, building it if need be. Without a folder it does nothing.
func (s *Shelf) Prepare(ctx context.Context, kind *board.Kind, progress func(done, total int)) error {
	if s.dir == "" {
		return nil
	}
	if t := s.Borrow(kind); t != nil {
		s.Return(t)
		return nil
	}
	select {
	case s.building <- struct{}{}:
		defer func() { <-s.building }()
	case <-ctx.Done():
		return ctx.Err()
	}
	at, err := s.awaitRoom(ctx, kind)
	if at == nil {
		return err
	}
	table, err := Ensure(ctx, s.dir, kind, s.seeds(kind), progress)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settle(at, table)
	return err
}

// awaitRoom reserves a slot, or gives nil if the table turns out to be mapped.
func (s *Shelf) awaitRoom(ctx context.Context, kind *board.Kind) (*slot, error) {
	for {
		s.mu.Lock()
		if s.find(kind) != nil {
			s.mu.Unlock()
			return nil, nil
		}
		at, changed := s.reserve(kind), s.changed
		s.mu.Unlock()
		if at != nil {
			return at, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// Close unmaps every table. None may be borrowed or in preparation.
func (s *Shelf) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	for _, at := range s.slots {
		err = errors.Join(err, at.table.Close())
	}
	s.slots = nil
	return err
}

// find gives a kind's slot, if it has one, and marks it as just used.
func (s *Shelf) find(kind *board.Kind) *slot {
	for i, at := range s.slots {
		if at.kind == kind {
			s.slots = append(slices.Delete(s.slots, i, i+1), at)
			return at
		}
	}
	return nil
}

// reserve makes an empty slot, or gives nil if the tables in use leave no room.
func (s *Shelf) reserve(kind *board.Kind) *slot {
	fresh := &slot{kind: kind, size: Size(kind, s.seeds(kind))}
	busy, idle := fresh.size, 0
	for _, at := range s.slots {
		if at.idle() {
			idle += at.size
		} else {
			busy += at.size
		}
	}
	if busy > s.budget {
		return nil
	}
	s.slots = slices.DeleteFunc(s.slots, func(at *slot) bool {
		if busy+idle <= s.budget || !at.idle() {
			return false
		}
		idle -= at.size
		_ = at.table.Close() // Unmapping fails only for a block that is not mapped.
		return true
	})
	s.slots = append(s.slots, fresh)
	return fresh
}

func (at *slot) idle() bool { return at.table != nil && at.borrowers == 0 }

// settle fills a reserved slot, or frees it if there is no table.
func (s *Shelf) settle(at *slot, table *Table) {
	at.table, s.absent[at.kind.ID] = table, table == nil
	if table == nil {
		s.slots = slices.DeleteFunc(s.slots, func(other *slot) bool { return other == at })
	}
	s.announce()
}

func (s *Shelf) announce() {
	close(s.changed)
	s.changed = make(chan struct{})
}
