//go:build unix

package endtoend

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/search"
)

// benchEachPlatform runs a benchmark that reports only its own metrics.
func benchEachPlatform(b *testing.B, run func(*testing.B, *platform)) {
	for _, name := range platformNames {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				run(b, newPlatform(b, name, forLoad))
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// finishedGames has so many people each play a game against the CPU to its end.
func finishedGames(b *testing.B, p *platform, people int, rules ...string) []*session {
	var plans []plan
	for _, r := range rules {
		plans = append(plans, plan{rules: r, cpu: search.Easy})
	}
	c := newCrowd(b).seat(p, people, plans...)
	c.playUntil("the end of the game", (*session).finished)
	return c.sessions
}

// BenchmarkReviews has 64 people ask for a review at once. Until the last has
// come, bystanders keep asking for a hint, a puzzle and a replay.
func BenchmarkReviews(b *testing.B) {
	benchEachPlatform(b, func(b *testing.B, p *platform) {
		h, in := newHost(b, p), newInbox(b, p)
		bot := h.serve()
		reviewers := finishedGames(b, p, 64, "kalah", "aliguli rounds=1", "oware", "toguz")
		bystanders := newCrowd(b).seat(p, 3, plan{rules: "oware", cpu: search.Easy})
		bystanders.sow(3)
		bot.terminate()

		bot = h.servePaced()
		var reviews []*question
		for _, at := range reviewers {
			reviews = append(reviews, in.ask(at, "/review", saying("seeds a move")))
		}
		var hint, puzzle, replay time.Duration
		for began := time.Now(); time.Since(began) < waitLimit && slices.ContainsFunc(reviews, (*question).pending); time.Sleep(time.Second) {
			h := in.ask(bystanders.sessions[0], "/hint", saying("Play "))
			p := in.ask(bystanders.sessions[1], "/puzzle more", func(m standin.Message) bool { return hasButton(m, button.Puzzle) })
			r := in.ask(bystanders.sessions[2], "/replay", hasFile)
			hint, puzzle, replay = max(hint, in.slowest(waitLimit, h)), max(puzzle, in.slowest(waitLimit, p)), max(replay, in.slowest(waitLimit, r))
		}
		b.ReportMetric(in.slowest(waitLimit, reviews...).Seconds(), "s-last-review")
		shallow := slices.DeleteFunc(reviews, func(q *question) bool { return !strings.Contains(q.answer.Text, "shallower") })
		b.ReportMetric(float64(len(shallow)), "shallow")
		b.ReportMetric(hint.Seconds(), "s-hint")
		b.ReportMetric(puzzle.Seconds(), "s-puzzle")
		b.ReportMetric(replay.Seconds(), "s-replay")
		bot.terminate()
		bot.expectNoErrors()
	})
}
