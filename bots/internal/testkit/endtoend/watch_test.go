//go:build unix

package endtoend

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// BenchmarkWatchers times the moves of 50 games, first with nobody watching and then with a watcher each.
// They are in 25 groups, since one Telegram group has no allowance for 50 copies.
func BenchmarkWatchers(b *testing.B) {
	const groups, think, span = 25, 8 * time.Second, 50 * time.Second
	for _, name := range platformNames {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				p := newPlatform(b, name, strict)
				bot := newHost(b, p).servePaced()
				var all []*entrants
				for range groups {
					all = append(all, enterTournament(b, p, "game=oware clock=1h", 4))
				}
				measure := func() (p95 time.Duration, copies int) {
					time.Sleep(think) // for what is still on its way
					for _, e := range all {
						e.restartTiming(think)
					}
					for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
						for _, e := range all {
							e.play(think, waitLimit)
						}
					}
					var waits []time.Duration
					for _, e := range all {
						e.mu.Lock()
						waits, copies = append(waits, e.moveWaits...), copies+e.copies
						e.mu.Unlock()
					}
					return percentile(waits, 95), copies
				}
				alone, _ := measure()
				for _, number := range []string{"1", "2"} {
					for _, e := range all {
						handle := fmt.Sprint("watcher", signedUp.Add(1))
						who := p.Person(handle, handle)
						list := e.open(who, "Watch", number)
						p.Press(who, e.group, list.ID, labelled(list, number))
					}
				}
				watched, copies := measure()
				bot.terminate()
				bot.expectNoErrors()
				b.ReportMetric(alone.Seconds(), "s-p95-alone")
				b.ReportMetric(watched.Seconds()/alone.Seconds(), "x-p95-watched")
				b.ReportMetric(float64(copies), "copy-edits")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// restartTiming forgets the waits so far, and spreads the next moves over a time.
func (e *entrants) restartTiming(think time.Duration) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.moveWaits, e.copies = nil, 0
	for _, g := range e.games {
		g.shown = time.Now().Add(-rand.N(think))
	}
}
