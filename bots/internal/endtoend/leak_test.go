//go:build unix

package endtoend

import (
	"os"
	"testing"
	"time"
)

// TestLeakSoak compares the second fifth of a long run, when the bot has warmed up, with the last.
func TestLeakSoak(t *testing.T) {
	const stretches, samples = 5, 120
	length, err := time.ParseDuration(os.Getenv("MANCALA_TEST_SOAK"))
	if err != nil {
		t.Skip("set MANCALA_TEST_SOAK to a length, such as 10m")
	}
	h, people := busyHost(t, gamesInPlay/2)
	bot := h.serve()
	stop := people.play(pace{perSecond: 300})
	// The collector makes a sawtooth of the heap, so each stretch gives its mean, and its fewest goroutines.
	var heap, fewest [stretches]float64
	for i := range stretches {
		for sample := range samples {
			time.Sleep(length / stretches / samples)
			heap[i] += bot.read(heapInUse) / megabyte / samples
			if now := bot.read(goroutines); sample == 0 || now < fewest[i] {
				fewest[i] = now
			}
		}
		people.takeWaits()
		t.Logf("after %v: %.0f moves, %.1f MB of heap, %.0f goroutines", length/stretches*time.Duration(i+1), bot.read(savedMoves), heap[i], fewest[i])
	}
	stop()
	people.await("the last boards", (*table).ready)
	bot.terminate()
	bot.expectNoErrors()
	// Idle connections come and go with the bursts of play, and each has two goroutines.
	if heap[stretches-1] > 1.15*heap[1] || fewest[stretches-1] > 1.15*fewest[1]+50 {
		t.Errorf("the bot grew: heap %.1f, goroutines %.0f", heap, fewest)
	}
}
