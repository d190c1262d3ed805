package pool

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// spin runs a job that needs so much time, and gives how long it took.
func spin(ctx context.Context, s *Scheduler, owner Owner, need, limit time.Duration) (took time.Duration, err error) {
	began := time.Now()
	if refused := s.Do(ctx, owner, limit, func(ctx context.Context) {
		for err = Yield(ctx); err == nil && need > 0; err = Yield(ctx) {
			time.Sleep(time.Millisecond)
			need -= time.Millisecond
		}
	}); refused != nil {
		return 0, refused
	}
	return time.Since(began), err
}

// hog starts an endless job for each letter of owners.
func hog(t *testing.T, s *Scheduler, owners string) {
	var all sync.WaitGroup
	t.Cleanup(all.Wait)
	for _, letter := range owners {
		all.Go(func() {
			if _, err := spin(t.Context(), s, Owner(letter), time.Hour, 0); !errors.Is(err, context.Canceled) {
				t.Errorf("an endless job ended with %v", err)
			}
		})
	}
	synctest.Wait()
}

func TestLongJobsGiveWayToAShortOne(t *testing.T) {
	for _, c := range []struct {
		workers   int
		owners    string
		headStart time.Duration
	}{
		{2, strings.Repeat("a", 20), 200 * time.Millisecond}, {1, strings.Repeat("a", 20), 400 * time.Millisecond},
		{2, "abcdefghijkl", 2 * time.Second}, {1, "abcdefghijkl", 4 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			const need = 100 * time.Millisecond
			s := NewScheduler(Limits{Workers: c.workers, Queue: 64, OwnerQueue: 64})
			hog(t, s, c.owners)
			time.Sleep(c.headStart)
			if took, err := spin(t.Context(), s, "z", need, 0); err != nil || took > need+need/10 {
				t.Errorf("%+v: took %s, %v", c, took, err)
			}
		})
	}
}

func TestLongJobsLeaveAWorkerFreeAndAllFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewScheduler(Limits{Workers: 3, Queue: 8, OwnerQueue: 8})
		var all sync.WaitGroup
		for _, letter := range "abcd" {
			all.Go(func() {
				// Time spent paused does not count towards the limit.
				if _, err := spin(t.Context(), s, Owner(letter), 5*time.Second, 6*time.Second); err != nil {
					t.Error(err)
				}
			})
		}
		if time.Sleep(4 * time.Second); s.Waiting() != 2 {
			t.Errorf("%d of four long jobs wait for three workers", s.Waiting())
		}
		all.Wait()
	})
}

func TestAJobEndsAtItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		took, err := spin(t.Context(), NewScheduler(Limits{Workers: 1}), "a", time.Hour, time.Second)
		if !errors.Is(err, context.DeadlineExceeded) || took.Round(10*time.Millisecond) != time.Second {
			t.Errorf("took %s, %v", took, err)
		}
	})
}

func TestAFullSchedulerRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewScheduler(Limits{Workers: 1, Queue: 2, OwnerQueue: 1})
		hog(t, s, "aa")
		if _, err := spin(t.Context(), s, "a", 0, 0); !errors.Is(err, ErrFull) {
			t.Errorf("an owner's third job: %v", err)
		}
		hog(t, s, "b")
		if _, err := spin(t.Context(), s, "c", 0, 0); !errors.Is(err, ErrFull) {
			t.Errorf("a fourth job: %v", err)
		}
	})
}
