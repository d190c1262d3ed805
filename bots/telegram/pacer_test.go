package telegram

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mancala/bots/internal/chat"
)

// traffic records when requests pass a pacer.
type traffic struct {
	*pacer
	t       *testing.T
	began   time.Time
	running sync.WaitGroup
	mu      sync.Mutex
	passed  map[string][]time.Duration
}

func pacing(t *testing.T, test func(*testing.T, *traffic)) {
	synctest.Test(t, func(t *testing.T) {
		tr := &traffic{pacer: newPacer(true), t: t, began: time.Now(), passed: map[string][]time.Duration{}}
		test(t, tr)
		time.Sleep(time.Hour)
		tr.pacer.mu.Lock()
		defer tr.pacer.mu.Unlock()
		tr.sweepAt = 0
		tr.queue(room{inline: "the next sweep"})
		equal(t, "other chats remembered when idle", len(tr.queues)-1, 0)
	})
}

func (tr *traffic) send(label string, n int, to room, sender chat.PersonID) {
	for range n {
		tr.running.Go(func() {
			equal(tr.t, "error", tr.wait(tr.t.Context(), to, sender, func() error {
				tr.mu.Lock()
				defer tr.mu.Unlock()
				for _, label := range []string{label, "all"} {
					tr.passed[label] = append(tr.passed[label], time.Since(tr.began).Round(time.Millisecond))
				}
				return nil
			}), nil)
		})
	}
	synctest.Wait()
}

func (tr *traffic) times(label string) []time.Duration {
	tr.running.Wait()
	return tr.passed[label]
}

// busiest counts the most requests in any span, ends included.
func busiest(times []time.Duration, span time.Duration) (most int) {
	for i, from := range times {
		end, _ := slices.BinarySearch(times, from+span+1)
		most = max(most, end-i)
	}
	return most
}

func TestAGroupStaysWithinTwentyAMinute(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		for topic := range 3 {
			tr.send("group", 30, room{chat: -1, topic: topic}, "")
		}
		times := tr.times("group")
		equal(t, "the end of the first burst", times[groupBurst-1], 0)
		equal(t, "the busiest minute", busiest(times, time.Minute), 20)
	})
}

func TestACrowdKeepsEveryLimit(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		for id := range int64(400) {
			tr.send("crowd", 1, room{chat: 10 + id}, "")
		}
		tr.send("group", 40, room{chat: -1}, "")
		tr.send("direct", 40, room{chat: 1}, "")
		equal(t, "the busiest second", busiest(tr.times("all"), time.Second), 30)
		equal(t, "the group keeps to 20 a minute", busiest(tr.times("group"), time.Minute) <= 20, true)
		equal(t, "the DM's busiest ten seconds", busiest(tr.times("direct"), 10*time.Second), 10+directBurst)
	})
}

func TestOnePersonsFloodHoldsABoardBackByOneTurn(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		group := room{chat: -1}
		equal(t, "delay when idle is noticeable", tr.delay(group, 1) > noticeableDelay, false)
		tr.send("help", 50, group, "flooder")
		equal(t, "delay is noticeable", tr.delay(group, 1) > noticeableDelay, true)
		tr.send("board", 1, group, "")
		tr.send("other", 1, group, "other")
		equal(t, "the board's wait", tr.times("board")[0], 3*groupGap)
		equal(t, "another person's wait", tr.times("other")[0], 4*groupGap)
	})
}

func TestAPauseCatchesThoseAlreadyWaiting(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		tr.send("group", groupBurst+1, room{chat: -1}, "")
		tr.pause(room{chat: -1, topic: 2}, 137*time.Second)
		tr.pause(room{chat: -1}, time.Second)
		tr.send("other", 1, room{chat: -2}, "")
		equal(t, "the waiter", tr.times("group")[groupBurst], 137*time.Second)
		equal(t, "another chat goes on", tr.times("other")[0] < time.Second, true)
	})
}

func TestRequestsThatGiveUpSpendNothing(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		group, stale := room{chat: -1}, errors.New("stale")
		tr.send("burst", groupBurst, group, "")
		for _, wait := range []time.Duration{2 * time.Second, time.Second, time.Minute} {
			tr.running.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), wait)
				defer cancel()
				err := tr.wait(ctx, group, "", func() error { return stale })
				equal(t, "got its turn", errors.Is(err, stale), wait == time.Minute)
			})
			synctest.Wait()
		}
		tr.send("next", 1, group, "")
		equal(t, "the next request", tr.times("next")[0], groupGap)
	})
}

func TestDelay(t *testing.T) {
	pacing(t, func(t *testing.T, tr *traffic) {
		group := room{chat: -1}
		delay := func(to room, n int) time.Duration {
			return (&adapter{pacer: tr.pacer}).Delay(to.place(), n).Round(time.Millisecond)
		}
		equal(t, "when idle", delay(group, 2), 0)
		equal(t, "beyond the burst", delay(group, groupBurst+1), groupGap)
		tr.send("group", groupBurst-1, group, "")
		time.Sleep(time.Second)
		equal(t, "for the last token", delay(group, 1), 0)
		equal(t, "for one more, in a topic", delay(room{chat: -1, topic: 2}, 2), groupGap-time.Second)
		tr.send("group", 3, group, "")
		equal(t, "behind two that wait", delay(group, 1), 3*groupGap-time.Second)

		time.Sleep(time.Minute)
		for id := range int64(overallBurst + 23) {
			tr.send("crowd", 1, room{chat: 10 + id}, "")
		}
		equal(t, "behind other chats", delay(group, 2), 25*overallGap)
		tr.running.Wait()

		tr.pacer = newPacer(false)
		equal(t, "unpaced", delay(group, 100), 0)
		tr.pause(group, time.Minute)
		equal(t, "unpaced and paused", delay(group, 1), time.Minute)
	})
}
