//go:build unix

package endtoend

import (
	"testing"
	"time"
)

// chatRequests counts the calls so far that post, change or remove a message.
func (p *platform) chatRequests() (n int) {
	for _, method := range []string{"sendMessage", "sendPhoto", "editMessageText", "editMessageMedia", "editMessageReplyMarkup", "deleteMessage"} {
		n += p.telegram.Calls(method)
	}
	return n
}

// BenchmarkBusyGroup starts five games in one Telegram group, and then plays them for a minute with no time to think.
func BenchmarkBusyGroup(b *testing.B) {
	const games, settling = 5, 20 * time.Second
	for b.Loop() {
		p := newPlatform(b, telegram, strict)
		people, bot := newCrowd(b).seatInOneGroup(p, games, plan{rules: "kalah"}), newHost(b, p).servePaced()
		began := time.Now()
		people.playUntil("a board with pits", func(at *session) bool { return at.next.pit != "" })
		b.ReportMetric(time.Since(began).Seconds(), "s-to-start-all")
		time.Sleep(settling) // cosmetic edits count too
		b.ReportMetric(float64(p.chatRequests())/games, "requests/start")

		stop := people.play(pace{})
		time.Sleep(time.Minute)
		stop()
		people.await("the last boards", (*session).ready)
		waits := people.takeWaits()
		b.ReportMetric(percentile(waits, 50).Seconds(), "s-median")
		b.ReportMetric(percentile(waits, 95).Seconds(), "s-p95")
		bot.terminate()
		bot.expectNoErrors()
	}
	b.ReportMetric(0, "ns/op")
}
