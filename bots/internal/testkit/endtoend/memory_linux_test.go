package endtoend

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"mancala/game/search"
)

// peakMemory gives the most megabytes that have been resident. Maxrss would count the test's own, from before the exec.
func (p *process) peakMemory() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	must(p.t, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	must(p.t, err)
	return kibibytes * 1024 / megabyte
}

// BenchmarkPeakMemory has master play every kind of game at once, on picture boards that people
// keep asking to replay. It goes on until every endgame table has been built and then used.
func BenchmarkPeakMemory(b *testing.B) {
	const tables, afterwards = 4, 30 * time.Second
	var plans []plan
	for _, rules := range []string{
		"kalah", "kalah capture=occupied", "kalah capture=none", "kalah pits=7",
		"aliguli", "aliguli seeds=7", "avalanche board=random", "oware", "toguz",
	} {
		plans = append(plans, plan{rules: rules, cpu: search.Master})
	}
	for b.Loop() {
		p := newPlatform(b, telegram, forLoad)
		people, bot := newCrowd(b).seat(p, 2*len(plans), plans...), newHost(b, p).serve()
		allType := func(line string) {
			people.each(func(t *session) {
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
		b.ReportMetric(bot.peakMemory(), "MB-peak")
		bot.terminate()
		bot.expectNoErrors()
	}
	b.ReportMetric(0, "ns/op")
}
