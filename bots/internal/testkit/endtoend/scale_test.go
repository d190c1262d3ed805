//go:build unix

package endtoend

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// fill fills a data folder with games of other people's: every other one finished, and the rest under way.
func (h *host) fill(games int) *host {
	const batch = 2000
	s, err := store.Open(store.Options{Dir: h.dir})
	must(h.t, err)
	defer s.Close()
	now := time.Now()
	for first := 1; first <= games; first += batch {
		must(h.t, s.Update(func(tx *store.Tx) error {
			for n := first; n < min(first+batch, games+1); n++ {
				rec, err := storedGame(n, chat.PlatformID(h.platforms[0].name), now)
				if err == nil {
					err = tx.PutMatch(rec)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}))
	}
	return h
}

func storedGame(n int, on chat.PlatformID, now time.Time) (*store.SavedMatch, error) {
	person := func(seat game.Seat) match.Player {
		return match.Player{ID: chat.PersonID(fmt.Sprint(on, ":", seat, rand.N(n))), Name: seat.String()}
	}
	rules, err := game.ParseRules("kalah")
	if err != nil {
		return nil, err
	}
	m := match.New(match.ID(n), match.Terms{Start: rules.Start(game.South), Challenger: person(game.South)}, now)
	for err = m.Accept(person(game.North), now); err == nil && m.Live() && (n%2 == 0 || m.Plies() < 10); {
		legal := m.Position().Legal()
		_, err = m.Move(m.Position().Turn(), legal[rand.N(len(legal))], now)
	}
	place := chat.Place{Platform: on, Room: chat.RoomID(fmt.Sprint(on, ":room", rand.N(n)))}
	return &store.SavedMatch{
		Match: m, Edition: 1, Wake: now.Add(24 * time.Hour).UnixMilli(),
		Boards: []store.Board{{Place: place, Message: chat.MessageID(fmt.Sprint(n)), Serves: [2]bool{true, true}}},
	}, err
}

const megabyte = 1e6

// idleHeap is the most heap in use over a few quiet seconds.
func (p *process) idleHeap() (most float64) {
	for range 3 {
		time.Sleep(time.Second)
		most = max(most, p.read(heapInUse))
	}
	return most / megabyte
}

// BenchmarkStoredGames plays 1,000 games at once beside 10,000 stored games, and beside 100,000.
func BenchmarkStoredGames(b *testing.B) {
	for _, on := range platformNames {
		b.Run(string(on), func(b *testing.B) {
			few := ours("10,000", newHost(b, newPlatform(b, on, forLoad)).fill(10_000))
			h := newHost(b, newPlatform(b, on, forLoad)).fill(100_000)
			fresh := h.serve()
			atStart := fresh.idleHeap()
			fresh.terminate()
			many := ours("100,000", h)
			for b.Loop() {
				tallies := race(pace{}, few, many)
				for i, c := range []*contender{few, many} {
					b.Logf("%7s stored: %6.0f moves a second, %3.0f µs of CPU each", c.name, tallies[i].perSecond(), tallies[i].cpuEach())
					c.bot.expectNoErrors()
				}
				b.ReportMetric(100*(tallies[0].perSecond()/tallies[1].perSecond()-1), "%-more-time")
				b.ReportMetric(100*(tallies[1].cpuEach()/tallies[0].cpuEach()-1), "%-more-CPU")
			}
			b.ReportMetric(atStart, "MB-idle-at-start")
			b.ReportMetric(many.bot.idleHeap(), "MB-idle-after-load")
			b.ReportMetric(0, "ns/op")
		})
	}
}
