//go:build unix

package endtoend

import (
	"testing"
	"time"

	"mancala/game/search"
)

// BenchmarkMasterGames plays 150 games of Kalah against master for 30 seconds, with the endgame table built. A turn
// lasts from a press until the board with master's whole answer. On Discord everybody moves at once. Telegram's
// pacing alone would take six seconds over 150 such boards, so there the people make 15 presses a second in all.
func BenchmarkMasterGames(b *testing.B) {
	paces := map[platformName]pace{discord: {}, telegram: {perSecond: 15}}
	benchEachPlatform(b, func(b *testing.B, p *platform) {
		h, people := newHost(b, p), newCrowd(b).seat(p, 150, plan{rules: "kalah", cpu: search.Master})
		bot := h.serve()
		people.playUntil("a board", func(at *session) bool { return at.board.match != 0 })
		newCrowd(b).seat(p, 1, plan{rules: "kalah", cpu: search.Master}).sow(3)
		bot.awaitOutput("percent=100")
		bot.terminate()

		bot = h.servePaced()
		stop := people.play(paces[p.name])
		time.Sleep(30 * time.Second)
		stop()
		people.await("the last boards", (*session).ready)
		var turns []time.Duration
		people.each(func(at *session) { turns = append(turns, at.cpuTurns...) })
		b.ReportMetric(float64(len(turns)), "turns")
		b.ReportMetric(percentile(turns, 50).Seconds(), "s-median")
		b.ReportMetric(percentile(turns, 95).Seconds(), "s-p95")
		bot.terminate()
		bot.expectNoErrors()
	})
}
