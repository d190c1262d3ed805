package endtoend

import (
	"sync/atomic"
	"testing"
	"time"

	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/game/search"
)

// BenchmarkSlowUploads has 60 people ask for the replay of a long game, whose upload takes 15 seconds. Memory is
// divided as in a container of 256 MB, and master plays meanwhile, so that the searches use their part.
func BenchmarkSlowUploads(b *testing.B) {
	const upload = 15 * time.Second
	benchEachPlatform(b, func(b *testing.B, p *platform) {
		h, in := newHost(b, p), newInbox(b, p)
		bot := h.serve()
		people := finishedGames(b, p, 60, "toguz", "aliguli rounds=2")
		players := newCrowd(b).seat(p, 6, plan{rules: "kalah", cpu: search.Master}, plan{rules: "aliguli", cpu: search.Master})
		players.sow(1)
		bot.awaitOutput("percent=100")
		bot.terminate()

		if p.name == discord {
			p.discord.SlowUploads(upload)
		} else {
			p.telegram.Inject(telegramtest.Fault{Method: "sendAnimation", Delay: upload})
		}
		bot = h.servePaced("MANCALA_CPU_MEMORY=128MB", "GOMEMLIMIT=75MiB")
		stop := players.play(pace{perSecond: 3})
		var replays []*question
		for _, at := range people {
			replays = append(replays, in.ask(at, "/replay", hasFile))
		}
		b.ReportMetric(in.slowest(5*time.Minute, replays...).Seconds(), "s-last-replay")
		stop()
		b.ReportMetric(bot.peakMemory(), "MB-peak")
		bot.terminate()
		bot.expectNoErrors()
	})
}

// BenchmarkAnimatedGames has 100 people play the CPU on animated boards, each as fast as their boards come.
func BenchmarkAnimatedGames(b *testing.B) {
	benchEachPlatform(b, func(b *testing.B, p *platform) {
		people := newCrowd(b).seat(p, 100, plan{rules: "aliguli rounds=2", cpu: search.Easy}, plan{rules: "kalah", cpu: search.Medium})
		var animations atomic.Int64
		p.Watch(func(_ standin.Room, m standin.Message) {
			if len(m.Files) > 0 && m.Files[0].Name == "board.gif" {
				animations.Add(1)
			}
		})
		bot := newHost(b, p).serve()
		people.sow(1)
		people.each(func(t *session) {
			_, err := p.Type(t.challenger, t.room, "/style animated", "")
			must(b, err)
		})
		people.sow(5)
		if animations.Load() < 400 {
			b.Errorf("only %d turns were animated", animations.Load())
		}
		b.ReportMetric(float64(animations.Load()), "animations")
		b.ReportMetric(bot.peakMemory(), "MB-peak")
		bot.terminate()
		bot.expectNoErrors()
	})
}
