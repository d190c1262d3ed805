package pool

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A job's rank rises when its time reaches firstSlice, and again each time that it doubles.
	firstSlice = 20 * time.Millisecond
	// A job is long after about a second or, when there are more jobs than workers, after a sixth of one.
	longRank, crowdedLongRank = 7, 4
)

// Scheduler shares workers between jobs of unknown length, which pause in Yield. Those that have had
// the least time run first, and an owner's jobs age as fast as all of them together would.
// Long jobs leave one worker free, if there are two or more, as a busy core delays the network. It is safe for concurrent use.
type Scheduler struct {
	limits Limits

	mu sync.Mutex
	// jobs is in the order in which they run.
	jobs  []*job
	owned map[Owner]int
}

// NewScheduler makes a Scheduler that runs as many jobs at once as it has workers.
func NewScheduler(limits Limits) *Scheduler {
	return &Scheduler{limits: limits, owned: map[Owner]int{}}
}

type job struct {
	scheduler *Scheduler
	owner     Owner
	rank      int
	running   atomic.Bool
	wake      chan struct{}

	// These belong to the job's own goroutine. It is ranked again when used reaches rankAt.
	used, rankAt, limit time.Duration
	since               time.Time
}

type jobKey struct{}

// Do calls work on the caller's goroutine, with a context for Yield. The job may run for limit, or for ever if that is 0.
// The error is ErrFull, at once.
func (s *Scheduler) Do(ctx context.Context, owner Owner, limit time.Duration, work func(context.Context)) error {
	full := false
	j := &job{scheduler: s, owner: owner, wake: make(chan struct{}, 1), limit: limit, since: time.Now()}
	s.update(func() {
		if full = len(s.jobs) >= s.limits.Workers+s.limits.Queue || s.owned[owner] >= s.limits.Workers+s.limits.OwnerQueue; !full {
			s.jobs = append(s.jobs, j)
			s.owned[owner]++
			j.rankAt = firstSlice / time.Duration(s.owned[owner])
		}
	})
	if full {
		return ErrFull
	}
	defer s.update(func() {
		s.jobs = slices.DeleteFunc(s.jobs, func(other *job) bool { return other == j })
		if s.owned[owner]--; s.owned[owner] == 0 {
			delete(s.owned, owner)
		}
	})
	work(context.WithValue(ctx, jobKey{}, j))
	return nil
}

// Yield waits until the context's job, if it has one, may run. Call it first, and then about every millisecond.
// The error is the context's, or context.DeadlineExceeded once the job has had its time.
func Yield(ctx context.Context) error {
	j, ok := ctx.Value(jobKey{}).(*job)
	if !ok {
		return ctx.Err()
	}
	if j.used += time.Since(j.since); j.limit > 0 && j.used > j.limit {
		return context.DeadlineExceeded
	}
	if s := j.scheduler; j.used >= j.rankAt {
		s.update(func() {
			slice := firstSlice / time.Duration(s.owned[j.owner])
			j.rank = bits.Len64(uint64(j.used / slice))
			j.rankAt = slice << j.rank
		})
	}
	for !j.running.Load() && ctx.Err() == nil {
		select {
		case <-j.wake:
		case <-ctx.Done():
		}
	}
	j.since = time.Now()
	return ctx.Err()
}

// Waiting counts the jobs that are paused.
func (s *Scheduler) Waiting() (paused int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.jobs {
		if !j.running.Load() {
			paused++
		}
	}
	return paused
}

// update makes a change under the lock, and then chooses the jobs that run.
func (s *Scheduler) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	slices.SortStableFunc(s.jobs, func(a, b *job) int { return cmp.Compare(a.rank, b.rank) })
	long := 0
	for i, j := range s.jobs {
		if j.rank >= longRank || j.rank >= crowdedLongRank && len(s.jobs) > s.limits.Workers {
			long++
		}
		run := i < s.limits.Workers && long <= max(1, s.limits.Workers-1)
		if was := j.running.Swap(run); run && !was && len(j.wake) == 0 {
			j.wake <- struct{}{}
		}
	}
}
