//go:build unix

package endtoend

import (
	"math"
	"os"
	"testing"
	"time"
)

// TestLeakSoak compares the second fifth of a long run, when the bot has warmed up, with the last.
func TestLeakSoak(t *testing.T) {
	const stretches, samples = 5, 240
	length, err := time.ParseDuration(os.Getenv("MANCALA_TEST_SOAK"))
	if err != nil {
		t.Skip("set MANCALA_TEST_SOAK to a length, such as 10m")
	}
	h, people := busyHost(t, gamesInPlay/2)
	// One stall would leave hundreds of idle connections for a minute, each with buffers and two goroutines.
	for _, p := range h.platforms {
		p.addProxy(t, proxyOptions{maxConnections: 8})
	}
	bot := h.serve()
	stop := people.play(pace{perSecond: 300})
	// Garbage and work in flight come and go. What is kept shows in the least of each stretch.
	var heap, running [stretches]float64
	for i := range stretches {
		heap[i], running[i] = math.Inf(1), math.Inf(1)
		for range samples {
			time.Sleep(length / stretches / samples)
			heap[i], running[i] = min(heap[i], bot.read(heapObjects)/megabyte), min(running[i], bot.read(goroutines))
		}
		people.takeWaits()
		t.Logf("after %v: %.0f moves, %.1f MB of heap, %.0f goroutines", length/stretches*time.Duration(i+1), bot.read(savedMoves), heap[i], running[i])
	}
	stop()
	people.await("the last boards", (*session).ready)
	bot.terminate()
	bot.expectNoErrors()
	if heap[stretches-1] > 1.15*heap[1] || running[stretches-1] > 1.15*running[1]+50 {
		t.Errorf("the bot grew: heap %.1f, goroutines %.0f", heap, running)
	}
}
