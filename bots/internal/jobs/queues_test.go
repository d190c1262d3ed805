package jobs

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestJobsKeepTheirOrderAndLeaveNothingBehind(t *testing.T) {
	var set Queues[int]
	var ran [4][]int
	for job := range 400 {
		set.Go(job%4, func() { ran[job%4] = append(ran[job%4], job) })
	}
	if err := set.Wait(t.Context()); err != nil {
		t.Fatal(err)
	}
	for key, jobs := range ran {
		if len(jobs) != 100 || !slices.IsSorted(jobs) {
			t.Errorf("key %d ran %v", key, jobs)
		}
	}
	if len(set.queued) != 0 {
		t.Errorf("%d idle keys are kept", len(set.queued))
	}
}

func TestAStuckKeyHoldsUpOnlyItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var set Queues[string]
		release := make(chan struct{})
		var other, nested bool
		set.Go("stuck", func() { <-release })
		set.Go("stuck", func() { set.Go("late", func() { nested = true }) })
		set.Go("other", func() { other = true })
		synctest.Wait()
		if waiting := set.Waiting("stuck"); !other || waiting != 1 {
			t.Errorf("the other key ran: %v; waiting: %d", other, waiting)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := set.Wait(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("Wait on a busy set = %v", err)
		}
		close(release)
		if err := set.Wait(t.Context()); err != nil || !nested {
			t.Errorf("Wait = %v; a job added meanwhile ran: %v", err, nested)
		}
	})
}
