package endtoend

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"mancala/game/search"
)

// BenchmarkPeakMemory has master play every kind of game at once, on picture boards that people
// keep asking to replay. It goes on until every endgame table has been built and then used.
func BenchmarkPeakMemory(b *testing.B) {
	const tables, afterwards = 4, 30 * time.Second
	var habits []habit
	for _, rules := range []string{
		"kalah", "kalah capture=occupied", "kalah capture=none", "kalah pits=7",
		"aliguli", "aliguli seeds=7", "avalanche board=random", "oware", "toguz",
	} {
		habits = append(habits, habit{rules: rules, cpu: search.Master})
	}
	for b.Loop() {
		p := newPlatform(b, telegram, forLoad)
		people, bot := newCrowd(b).seat(p, 2*len(habits), habits...), newHost(b, p).serve()
		allType := func(line string) {
			people.each(func(t *table) {
				_, err := p.Type(t.challenger, t.room, line, "")
				must(b, err)
			})
		}
		allType("/style picture")
		stop := people.play(pace{})
		for built := time.Now(); time.Since(built) < afterwards; time.Sleep(10 * time.Second) {
			if allType("/replay"); strings.Count(bot.output.String(), "percent=100") < tables {
				built = time.Now()
			}
		}
		stop()
		b.ReportMetric(bot.read(savedMoves), "moves")
		bot.terminate()
		bot.expectNoErrors()
		b.ReportMetric(float64(bot.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/megabyte, "MB-peak")
	}
	b.ReportMetric(0, "ns/op")
}
