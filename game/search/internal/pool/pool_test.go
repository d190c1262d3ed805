package pool

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// fixture is a pool whose jobs each run until they are told to finish.
type fixture struct {
	*Pool[int]
	finish  chan struct{}
	mu      sync.Mutex
	started Owner
}

func newFixture(limits Limits) *fixture {
	return &fixture{Pool: New(limits, func() *int { return new(int) }), finish: make(chan struct{})}
}

// submit starts a job for each letter of owners, in order, and gives the last one's result.
func (d *fixture) submit(ctx context.Context, owners string) <-chan error {
	var last chan error
	for _, letter := range owners {
		result := make(chan error, 1)
		go func() {
			result <- d.Do(ctx, Owner(letter), func(*int) error {
				d.mu.Lock()
				d.started += Owner(letter)
				d.mu.Unlock()
				<-d.finish
				return nil
			})
		}()
		synctest.Wait()
		last = result
	}
	return last
}

// drain finishes jobs one by one, and gives the owners in the order that they were served.
func (d *fixture) drain() Owner {
	for {
		select {
		case d.finish <- struct{}{}:
			synctest.Wait()
		default:
			return d.started
		}
	}
}

func TestOwnersTakeTurns(t *testing.T) {
	for _, c := range []struct {
		workers int
		asked   string
		served  Owner
	}{{1, "aaaabbc", "abcabaa"}, {2, "aaaab", "aabaa"}} {
		synctest.Test(t, func(t *testing.T) {
			d := newFixture(Limits{Workers: c.workers, Queue: 9, OwnerQueue: 9})
			d.submit(t.Context(), c.asked)
			if got, want := d.Waiting(), len(c.asked)-c.workers; got != want {
				t.Errorf("%d wait, want %d", got, want)
			}
			if got := d.drain(); got != c.served {
				t.Errorf("served %s, want %s", got, c.served)
			}
		})
	}
}

func TestFullQueueRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newFixture(Limits{Workers: 1, Queue: 3, OwnerQueue: 2})
		if err := <-d.submit(t.Context(), "aaaa"); !errors.Is(err, ErrFull) {
			t.Errorf("past the owner's share: %v", err)
		}
		if err := <-d.submit(t.Context(), "bc"); !errors.Is(err, ErrFull) {
			t.Errorf("past the whole queue: %v", err)
		}
		if got := d.drain(); got != "abaa" {
			t.Errorf("served %s", got)
		}
	})
}

func TestCancelLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newFixture(Limits{Workers: 1, Queue: 1, OwnerQueue: 1})
		d.submit(t.Context(), "a")
		ctx, cancel := context.WithCancel(t.Context())
		result := d.submit(ctx, "b")
		cancel()
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		d.submit(t.Context(), "c")
		if got := d.drain(); got != "ac" {
			t.Errorf("served %s", got)
		}
	})
}

func TestWorkersSurviveRacingCancels(t *testing.T) {
	const workers = 3
	var created atomic.Int32
	p := New(Limits{Workers: workers, Queue: 999, OwnerQueue: 999}, func() *atomic.Int32 {
		created.Add(1)
		return new(atomic.Int32)
	})
	var all sync.WaitGroup
	for i := range 500 {
		ctx, cancel := context.WithCancel(t.Context())
		all.Go(func() {
			err := p.Do(ctx, Owner(rune('a'+i%7)), func(users *atomic.Int32) error {
				defer users.Add(-1)
				if users.Add(1) > 1 {
					return errors.New("a worker was lent twice")
				}
				return nil
			})
			if err != nil && !errors.Is(err, context.Canceled) {
				t.Error(err)
			}
		})
		all.Go(cancel)
	}
	all.Wait()
	if created.Load() > workers || p.busy+len(p.held)+len(p.queue) > 0 {
		t.Errorf("created %d, and left %d busy, %d waiting, %v held", created.Load(), p.busy, len(p.queue), p.held)
	}
}
