package kalah

import (
	"context"
	"slices"
	"sync"
)

// mostTableSeeds is the largest table used in play, however much room there is.
const mostTableSeeds = 18

// tableCache keeps a folder's tables in memory within a budget, freeing the idle
// one least recently used to make room. It is safe for concurrent use.
type tableCache struct {
	dir    string
	budget int

	mu sync.Mutex
	// changed is broadcast when a table is released or a build ends.
	changed sync.Cond
	// loaded has the most recently used last.
	loaded []*table
	// building is the bytes set aside for the builds under way.
	building map[*kind]int
	// absent marks the kinds that had no intact file, so that searches do not keep looking.
	absent [kindCount]bool
}

func newTableCache(dir string, budget int) *tableCache {
	c := &tableCache{dir: dir, budget: budget, building: map[*kind]int{}}
	c.changed.L = &c.mu
	return c
}

// seeds sizes a table so that any two fit at once.
func (c *tableCache) seeds(k *kind) int {
	seeds := mostTableSeeds
	for seeds > 2 && tableSize(k, seeds) > c.budget/2 {
		seeds--
	}
	return seeds
}

// borrow gives a kind's table until release, or nil if it is not built or there is no room just now.
func (c *tableCache) borrow(k *kind) *table {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.load(k)
	if t != nil {
		t.users++
	}
	return t
}

func (c *tableCache) release(t *table) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t != nil {
		t.users--
	}
	c.changed.Broadcast()
}

func (c *tableCache) lacks(k *kind) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.absent[k.id]
}

// prepare waits until a kind's table is loaded, building it if need be. Without a folder it does nothing.
func (c *tableCache) prepare(ctx context.Context, k *kind, progress func(done, total int)) error {
	defer context.AfterFunc(ctx, func() { c.release(nil) })()
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.dir != "" && c.load(k) == nil {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Tables are built one at a time, but the boards that most people play, which have books, wait for no other.
		if (len(c.building) == 0 || k.book != nil && c.building[k] == 0) && c.makeRoom(k) {
			return c.build(ctx, k, progress)
		}
		c.changed.Wait()
	}
	return nil
}

// The methods below are called with c.mu held.

// build lets go of the lock while it works. The kind is absent meanwhile, so no search loads a second copy.
func (c *tableCache) build(ctx context.Context, k *kind, progress func(done, total int)) error {
	c.building[k] = tableSize(k, c.seeds(k))
	c.mu.Unlock()
	t, err := ensureTable(ctx, c.dir, k, c.seeds(k), progress)
	c.mu.Lock()
	if delete(c.building, k); err == nil {
		c.loaded, c.absent[k.id] = append(c.loaded, t), false
	}
	c.changed.Broadcast()
	return err
}

// load finds or reads a kind's table, and marks it as just used. Reading under the
// lock is brief, and spares a second search from starting without the table.
func (c *tableCache) load(k *kind) (t *table) {
	if i := slices.IndexFunc(c.loaded, func(t *table) bool { return t.kind == k }); i >= 0 {
		t = c.loaded[i]
		c.loaded = slices.Delete(c.loaded, i, i+1)
	} else if c.dir != "" && !c.absent[k.id] && c.makeRoom(k) {
		t = readTable(c.dir, k, c.seeds(k))
		c.absent[k.id] = t == nil
	}
	if t != nil {
		c.loaded = append(c.loaded, t)
	}
	return t
}

// makeRoom frees idle tables until a kind's fits. It frees none if those in use leave no room.
func (c *tableCache) makeRoom(k *kind) bool {
	busy, idle := tableSize(k, c.seeds(k)), 0
	for _, size := range c.building {
		busy += size
	}
	for _, t := range c.loaded {
		if t.users == 0 {
			idle += len(t.entries)
		} else {
			busy += len(t.entries)
		}
	}
	if busy > c.budget {
		return false
	}
	for busy+idle > c.budget {
		i := slices.IndexFunc(c.loaded, func(t *table) bool { return t.users == 0 })
		idle -= len(c.loaded[i].entries)
		c.loaded[i].free()
		c.loaded = slices.Delete(c.loaded, i, i+1)
	}
	return true
}
