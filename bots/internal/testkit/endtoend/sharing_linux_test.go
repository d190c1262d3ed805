package endtoend

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/search"
)

// dealOf gives a Kalah position with so many of its 48 seeds spread nearly evenly, and North to move. No book has it.
func dealOf(random *rand.Rand, inPlay int) string {
	pits := make([]string, 12)
	seeds := make([]int, 12)
	for i := range inPlay {
		if i >= inPlay-4 {
			i = random.IntN(12)
		}
		seeds[i%12]++
	}
	for i, count := range seeds {
		pits[i] = fmt.Sprint(count)
	}
	return fmt.Sprintf("%s/%s/%d,%[3]d/N", strings.Join(pits[:6], ","), strings.Join(pits[6:], ","), (48-inPlay)/2)
}

// sharing is a bot on which people start games that keep the engine busy.
type sharing struct {
	*testing.B
	platform *platform
	inbox    *inbox
	random   *rand.Rand
}

func (s sharing) newcomer() *session { return newSession(s.platform, plan{cpu: search.Master}, nil) }

func (s sharing) start(who standin.Person, rules string) {
	_, err := s.platform.Type(who, s.platform.Group(), "/play "+rules+" cpu=master", "")
	must(s, err)
}

func (s sharing) longProofs(people, games int) {
	for range people {
		who := s.newcomer().challenger
		for range games {
			s.start(who, "kalah capture=occupied from="+dealOf(s.random, 48))
		}
	}
}

func offersAPit(m standin.Message) bool {
	for _, row := range m.Buttons {
		for _, b := range row {
			if decode(b).Verb == button.Sow && sowablePit.MatchString(b.Label) {
				return true
			}
		}
	}
	return false
}

// bystander gives the mean waits for master's turn and for a study board, in the same ten positions every time.
func (s sharing) bystander() (master, study time.Duration) {
	const samples = 10
	random := rand.New(rand.NewPCG(1, 1))
	for range samples {
		master += s.inbox.slowest(waitLimit, s.inbox.ask(s.newcomer(), "/play kalah cpu=master from="+dealOf(random, 34), offersAPit))
		study += s.inbox.slowest(waitLimit, s.inbox.ask(s.newcomer(), "/review kalah from="+dealOf(random, 34), saying("est line")))
		time.Sleep(200 * time.Millisecond)
	}
	return master / samples, study / samples
}

// BenchmarkSharing times a bystander alone, and from a second after others have asked master
// for long proofs: one person in twenty games and then, on top of those, twelve in one each.
func BenchmarkSharing(b *testing.B) {
	for b.Loop() {
		p := newPlatform(b, telegram, forLoad)
		s, h := sharing{b, p, newInbox(b, p), rand.New(rand.NewPCG(2, 2))}, newHost(b, p)
		bot := h.serve()
		for i, rules := range []string{"kalah", "kalah capture=occupied"} {
			s.start(s.newcomer().challenger, rules+" from="+dealOf(s.random, 34))
			eventually(func() bool { return strings.Count(bot.output.String(), "percent=100") > i })
		}
		time.Sleep(time.Second)
		masterAlone, studyAlone := s.bystander()
		b.ReportMetric(masterAlone.Seconds(), "s-master-alone")
		b.ReportMetric(studyAlone.Seconds(), "s-study-alone")
		bot.terminate()
		for _, load := range [][2]int{{1, 20}, {12, 1}} {
			bot = h.serve()
			s.longProofs(load[0], load[1])
			time.Sleep(time.Second)
			master, study := s.bystander()
			name := fmt.Sprintf("%dx%d", load[0], load[1])
			b.ReportMetric(float64(master)/float64(masterAlone), "master-ratio-"+name)
			b.ReportMetric(float64(study)/float64(studyAlone), "study-ratio-"+name)
			b.ReportMetric(bot.read(waitingSearches), "still-paused-"+name)
			b.ReportMetric(bot.peakMemory(), "MB-peak-"+name)
			bot.terminate()
			bot.expectNoErrors()
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkTableQueue times standard Kalah's endgame table alone, and just after every other board's was asked for.
func BenchmarkTableQueue(b *testing.B) {
	var others []string
	for _, pits := range []int{7, 6, 5, 4} {
		for _, capture := range []string{"none", "occupied", "always"} {
			if pits != 6 || capture != "always" {
				others = append(others, fmt.Sprintf("kalah pits=%d capture=%s", pits, capture))
			}
		}
	}
	wait := func(before []string) (took time.Duration, peak float64) {
		p := newPlatform(b, telegram, forLoad)
		s, bot := sharing{B: b, platform: p}, newHost(b, p).serve()
		defer bot.terminate()
		for _, rules := range before {
			s.start(s.newcomer().challenger, rules+" first=them")
			time.Sleep(100 * time.Millisecond)
		}
		began := time.Now()
		s.start(s.newcomer().challenger, "kalah first=them")
		bot.awaitOutput("rules=kalah percent=100")
		return time.Since(began), bot.peakMemory()
	}
	for b.Loop() {
		alone, _ := wait(nil)
		queued, peak := wait(others)
		b.ReportMetric(alone.Seconds(), "s-alone")
		b.ReportMetric(float64(queued)/float64(alone), "ratio")
		b.ReportMetric(peak, "MB-peak")
	}
	b.ReportMetric(0, "ns/op")
}
