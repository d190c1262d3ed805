// Package search is the CPU: a game and limits in, valued moves out.
package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"time"

	"mancala/game"
	"mancala/game/search/internal/pool"
	"mancala/game/search/internal/timed"
)

// ErrBusy means that too many searches are waiting, in all or for one owner.
var ErrBusy = pool.ErrFull

var (
	errClosed = errors.New("the search engine is closed")
	errOver   = errors.New("the game is over: there is no move to find")
	errNoMove = errors.New("every move here would be sown for ever: play cannot reach this position")
)

const (
	megabyte      = 1 << 20
	defaultMemory = 204
	defaultQueue  = 1024
	mostWorkers   = 8
	// smallTable is all that a level below master needs, and the least that any search gets.
	smallTable = megabyte / 4
	// leastTime is what a timed search still gets when many are waiting.
	leastTime = 100 * time.Millisecond
)

// Owner names whose work a search is. Workers are shared fairly between owners.
type Owner string

// Options sets up an Engine. The zero value works.
type Options struct {
	// Dir is the folder for endgame tables, or empty for none.
	Dir string
	// Memory is the megabytes for all searching. With 0, the whole process stays under 300.
	Memory int
	// Workers bounds the timed searches that run at once for master and live analyses: with 0,
	// one to a core, up to eight. Proofs, surveys and the lower levels each have as many again,
	// and background work a quarter as many, but at least one.
	Workers int
	// Queue bounds the searches that wait for each of those kinds of worker:
	// with 0, to 1024. One owner may take a sixteenth of it, or four places if that is more.
	Queue int
	// Progress hears how the building of an endgame table goes, on another goroutine.
	Progress func(rules game.Rules, done, total int)
}

// Engine searches. It is safe for concurrent use, but a game must not change while it is searched.
type Engine struct {
	// Each kind of work has its own workers, so that none waits behind a slower or less urgent kind.
	quick, live, background, surveys *workers
	proving                          *pool.Scheduler
	liveWorkers                      int
	solvers                          *solvers

	open   context.Context
	cancel context.CancelFunc
}

type workers = pool.Pool[timed.Searcher]

// New takes no memory and touches no file until a search needs it.
func New(o Options) *Engine {
	// The upper bound matters only where an int has 32 bits.
	memory := cmp.Or(min(max(o.Memory, 0), math.MaxInt/2/megabyte), defaultMemory) * megabyte
	live := cmp.Or(max(o.Workers, 0), min(runtime.GOMAXPROCS(0), mostWorkers))
	background := max(1, live/4)
	queue := cmp.Or(max(o.Queue, 0), defaultQueue)
	limits := func(count int) pool.Limits {
		return pool.Limits{Workers: count, Queue: queue, OwnerQueue: max(4, queue/16)}
	}
	newPool := func(count, table int) *workers {
		return pool.New(limits(count), func() *timed.Searcher { return timed.New(table) })
	}
	// The solvers take the other seventeen eighteenths.
	table := max(smallTable, memory/18/(live+background))

	e := &Engine{
		quick: newPool(live, smallTable), live: newPool(live, table), background: newPool(background, table),
		surveys: newPool(live, smallTable), proving: pool.NewScheduler(limits(live)), liveWorkers: live,
	}
	e.open, e.cancel = context.WithCancel(context.Background())
	e.solvers = newSolvers(e.open, o, memory)
	return e
}

// Close stops every search and every building of a table. Later searches fail.
func (e *Engine) Close() error {
	e.cancel()
	e.solvers.close()
	return nil
}

// Waiting counts the searches that wait for a worker.
func (e *Engine) Waiting() int {
	return e.quick.Waiting() + e.live.Waiting() + e.background.Waiting() + e.surveys.Waiting() + e.proving.Waiting()
}

// whileOpen calls work on an unfinished game, with a context that Close also ends.
// If either has ended by the time that work returns, that is the error.
func (e *Engine) whileOpen(ctx context.Context, g *game.Game, work func(context.Context) error) error {
	if g.Position().Over() {
		return errOver
	}
	if e.open.Err() != nil {
		return errClosed
	}
	both, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(e.open, cancel)()
	err := work(both)
	if e.open.Err() != nil {
		return errClosed
	}
	return cmp.Or(ctx.Err(), err)
}

// shallowSearch is a search too short to notice, which settles small endings without waking a solver.
func (e *Engine) shallowSearch(ctx context.Context, g *game.Game, owner Owner, limits timed.Limits) (outcome timed.Outcome, err error) {
	limits.Nodes = 20_000
	err = e.quick.Do(ctx, pool.Owner(owner), func(s *timed.Searcher) error {
		if outcome = s.Search(ctx, g, limits); len(outcome.Moves) == 0 {
			return errNoMove
		}
		return nil
	})
	return outcome, err
}

// liveSearch improves on a shallow outcome, for a time that counts from when it gets a worker. With 0 it runs until it is exact.
func (e *Engine) liveSearch(ctx context.Context, g *game.Game, owner Owner, limits timed.Limits, thinking time.Duration, outcome *timed.Outcome) error {
	return e.live.Do(ctx, pool.Owner(owner), func(s *timed.Searcher) error {
		deepen(ctx, s, g, limits, e.thinkingTime(thinking), outcome)
		return nil
	})
}

// thinkingTime shrinks a time as the queue grows, so that a crowd gets weaker moves rather than long waits.
func (e *Engine) thinkingTime(usual time.Duration) time.Duration {
	return max(min(usual, leastTime), usual/time.Duration(1+e.live.Waiting()/e.liveWorkers))
}

func deepen(ctx context.Context, s *timed.Searcher, g *game.Game, limits timed.Limits, thinking time.Duration, outcome *timed.Outcome) {
	if thinking > 0 {
		limits.Deadline = time.Now().Add(thinking)
	}
	if deeper := s.Search(ctx, g, limits); deeper.Nodes >= outcome.Nodes {
		*outcome = deeper
	}
}

// remaining gives what is left of a time that began earlier. It is 0, which is no limit, only if the time was.
func remaining(limit time.Duration, began time.Time) time.Duration {
	return max(limit-time.Since(began), min(limit, time.Nanosecond))
}

// within is context.WithTimeout, but 0 is no limit.
func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}
