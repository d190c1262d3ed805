//go:build unix

package endtoend

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/store"
)

const (
	gamesInPlay = 1000
	// Contenders take turns of this length, so that a busy machine slows them all alike.
	turnLength = 1500 * time.Millisecond
	turnsEach  = 5
)

// betweenPeople has no CPU, so that each press is one move and no time goes on searching.
var betweenPeople = []plan{{rules: "aliguli"}, {rules: "kalah"}}

// contender is a bot with a stand-in and a crowd of its own.
type contender struct {
	name   string
	bot    *process
	people *crowd
}

func ours(name string, h *host) *contender { return contenderOf(name, h, mancalaBinary) }

func contenderOf(name string, h *host, binary func() (string, error)) *contender {
	people := newCrowd(h.t).seat(h.platforms[0], gamesInPlay, betweenPeople...)
	c := &contender{name, h.launch(binary, "serve").connected(), people}
	people.sow(3)
	return c
}

// baseline starts a bot that shows the same board after every press.
func baseline(b *testing.B, on platformName, name, style string, shown standin.Message) *contender {
	p := newPlatform(b, on, forLoad)
	people := newCrowd(b).seat(p, gamesInPlay, betweenPeople...)
	people.each(func(t *session) { t.next.line = "/board" })
	message, err := json.Marshal(shown)
	must(b, err)
	c := &contender{name, newHost(b, p).launch(baselineBinary, style, string(message)).connected(), people}
	people.sow(3)
	return c
}

// typicalBoard gives the board of middling length among those in play, with only verbs for button data.
func (c *contender) typicalBoard() standin.Message {
	var boards []standin.Message
	c.people.each(func(t *session) {
		if t.next.pit != "" {
			boards = append(boards, t.board.Message)
		}
	})
	slices.SortFunc(boards, func(a, b standin.Message) int { return len(a.Raw) - len(b.Raw) })
	typical := boards[len(boards)/2]
	shown := standin.Message{Raw: typical.Raw}
	for _, row := range typical.Buttons {
		row = slices.Clone(row)
		for i := range row {
			row[i].Data, _, _ = strings.Cut(row[i].Data, ":")
		}
		shown.Buttons = append(shown.Buttons, row)
	}
	return shown
}

// tally adds up a contender's turns.
type tally struct {
	took, cpu time.Duration
	// waits has the time from each press to its board.
	waits []time.Duration
}

func (t tally) perSecond() float64 { return float64(len(t.waits)) / t.took.Seconds() }

func (t tally) cpuEach() float64 { return float64(t.cpu.Microseconds()) / float64(len(t.waits)) }

func percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[len(times)*p/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// race gives each contender its turns. A turn lasts until its last board has come.
func race(p pace, contenders ...*contender) []tally {
	tallies := make([]tally, len(contenders))
	for range turnsEach {
		for i, c := range contenders {
			c.people.takeWaits()
			cpu, began := c.bot.read(cpuSeconds), time.Now()
			stop := c.people.play(p)
			time.Sleep(turnLength)
			stop()
			c.people.await("the last boards", (*session).ready)
			t := &tallies[i]
			t.took += time.Since(began)
			t.cpu += time.Duration((c.bot.read(cpuSeconds) - cpu) * float64(time.Second))
			t.waits = append(t.waits, c.people.takeWaits()...)
		}
	}
	return tallies
}

// commitTime is the median time of one small write to a store with nothing else to do.
func commitTime(b *testing.B) time.Duration {
	s, err := store.Open(store.Options{Dir: b.TempDir()})
	must(b, err)
	defer s.Close()
	times := make([]time.Duration, 200)
	for i := range times {
		began := time.Now()
		must(b, s.Update(func(tx *store.Tx) error { return tx.MarkSeen(chat.EventID(strconv.Itoa(i)), began) }))
		times[i] = time.Since(began)
	}
	return percentile(times, 50)
}

// BenchmarkLoad plays 1,000 games at once, flat out and then at half our best pace, beside each baseline and the last release.
func BenchmarkLoad(b *testing.B) {
	last := releases[len(releases)-1]
	last.skipIfMissing(b)
	styles := map[platformName][]string{discord: {"update", "defer"}, telegram: {"edit"}}
	for _, on := range platformNames {
		b.Run(string(on), func(b *testing.B) {
			us := ours("mancala", newHost(b, newPlatform(b, on, forLoad)))
			contenders := []*contender{us, contenderOf(last.commit, newHost(b, newPlatform(b, on, forLoad)), last.binary)}
			for _, style := range styles[on] {
				contenders = append(contenders, baseline(b, on, style, string(on)+"-"+style, us.typicalBoard()))
			}
			for b.Loop() {
				full := race(pace{}, contenders...)
				half := race(pace{perSecond: full[0].perSecond() / 2}, contenders...)
				commit := commitTime(b)
				b.Logf("one commit takes %.2f ms; half load is %.0f presses a second", milliseconds(commit), half[0].perSecond())
				for i, c := range contenders {
					p99 := percentile(half[i].waits, 99)
					b.Logf("%-8s %6.0f a second, %3.0f µs of CPU each; at half load, median %.2f ms and p99 %.2f ms",
						c.name, full[i].perSecond(), full[i].cpuEach(), milliseconds(percentile(half[i].waits, 50)), milliseconds(p99))
					if c != us {
						b.ReportMetric(full[0].perSecond()/full[i].perSecond(), "rate/"+c.name)
						b.ReportMetric(float64(percentile(half[0].waits, 99))/float64(3*p99+2*commit), "p99/allowed-by-"+c.name)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for _, c := range contenders {
				c.bot.expectNoErrors()
			}
		})
	}
}
