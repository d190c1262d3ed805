package tournament

import (
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
)

func TestReportReadsAMatch(t *testing.T) {
	now := time.Unix(0, 0)
	rules, err := game.ParseRules("kalah")
	must(t, err)
	all := 2 * rules.Start(game.South).Row(game.South)
	lapse := func(m *match.Match) {
		for m.Live() {
			_, due := m.NextAlarm()
			m.FireAlarm(due)
		}
	}
	resign := func(m *match.Match) { must(t, m.Resign(game.North, now)) }
	abort := func(m *match.Match) { must(t, m.Abort(now)) }
	both, south := [2]bool{true, true}, [2]bool{true, false}
	// South's F and North's A each put one seed in the store, and pass the turn.
	for name, c := range map[string]struct {
		pits []game.Pit
		end  func(*match.Match)
		want result
	}{
		"starter absent": {nil, lapse, result{unplayed: true, wins: [2]int{0, 1}, seeds: [2]int{0, all}, missed: south}},
		"other absent":   {[]game.Pit{5}, lapse, result{unplayed: true, wins: [2]int{1, 0}, seeds: [2]int{all, 0}, moved: south, missed: [2]bool{false, true}}},
		"out of time":    {[]game.Pit{5, 0}, lapse, result{unplayed: true, wins: [2]int{0, 1}, seeds: [2]int{1, all - 1}, moved: both}},
		"resigned":       {[]game.Pit{5, 0}, resign, result{unplayed: true, wins: [2]int{1, 0}, seeds: [2]int{all - 1, 1}, moved: both}},
		"aborted":        {nil, abort, noResult},
	} {
		t.Run(name, func(t *testing.T) {
			f := started(t, Terms{Swiss, 0, 2}, 2)
			g := f.Due()[0]
			m := match.New(f.attach(g), match.Terms{
				Start: rules.Start(g.Starter), Challenger: g.Players[game.South], Clock: time.Minute,
			}, now)
			must(t, m.Accept(g.Players[game.North], now))
			for _, pit := range c.pits {
				_, err := m.Move(m.Position().Turn(), pit, now)
				must(t, err)
			}
			equal(t, "a live match counts", f.Report(m), false)
			c.end(m)
			equal(t, "result", resultOf(m), c.want)
			equal(t, "the first report counts", f.Report(m), true)
			equal(t, "the second counts", f.Report(m), false)
			equal(t, "seeds", f.Pairings(1)[0].Seeds, c.want.seeds)
		})
	}
}
