package search

import (
	"bytes"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"
)

// BenchmarkPeakMemory builds the Kalah tables and searches four games at once,
// while making garbage as a busy bot does. Run it alone: the peak is the process's.
func BenchmarkPeakMemory(b *testing.B) {
	e := newEngine(b, Options{Dir: b.TempDir()})
	var searches sync.WaitGroup
	for i, rules := range []string{"kalah", "kalah capture=occupied", "aliguli", "toguz"} {
		g := mustGame(b, rules, "")
		searches.Go(func() {
			<-e.solvers.tables.need(g.Position().Rules())
			if _, err := e.Analyze(b.Context(), g, Limits{Time: 15 * time.Second, NoBook: true, Background: i == 0}); err != nil {
				b.Error(err)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		searches.Wait()
		close(done)
	}()
	for tick := time.Tick(10 * time.Millisecond); ; {
		select {
		case <-tick:
			runtime.KeepAlive(bytes.Repeat([]byte{1}, megabyte/4))
		case <-done:
			var usage syscall.Rusage
			if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(usage.Maxrss)/1024, "MB-peak")
			return
		}
	}
}
