//go:build unix

package endtoend

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/game"
	"mancala/game/tournament"
	"mancala/store"
)

// shortGames is rules under which a game takes about ten moves.
const shortGames = "game=kalah pits=4 seeds=2 rated=yes "

func TestTournamentsOutliveKills(t *testing.T) {
	if testing.Short() {
		t.Skip("kills the bot many times")
	}
	wanted, _ := strconv.Atoi(os.Getenv("MANCALA_TEST_KILLS"))
	var kills, tournaments, games int
	for kills <= wanted && !t.Failed() {
		t.Run("six at once", func(t *testing.T) {
			h := newHost(t, newPlatform(t, discord, forLoad), newPlatform(t, telegram, forLoad))
			h.env = []string{"MANCALA_LIMITS_REQUESTS_PER_MINUTE=off"}
			bot := h.serve()
			var all []*entrants
			for _, p := range h.platforms {
				for _, format := range []string{"swiss", "knockout", "league"} {
					all = append(all, enterTournament(t, p, shortGames+"format="+format, 5))
				}
			}
			for began := time.Now(); slices.ContainsFunc(all, func(e *entrants) bool { return !e.finished() }); kills++ {
				if time.Since(began) > 5*waitLimit {
					t.Fatal("a tournament does not end")
				}
				// The runs get longer, since a slow machine needs seconds to draw the final tables.
				longest := max(time.Second, time.Since(began)/20)
				for end := time.Now().Add(rand.N(longest)); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
					for _, e := range all {
						e.play(0, 500*time.Millisecond)
					}
				}
				bot.kill()
				bot.expectNoErrors()
				bot = h.serve()
			}
			bot.terminate()
			h.inspect(func(tx *store.Tx) error {
				for _, e := range all {
					tournaments, games = tournaments+1, games+e.audit(tx)
				}
				return nil
			})
		})
	}
	t.Logf("%d kills in %d tournaments of %d games", kills, tournaments, games)
}

// audit checks that the stored tournament is the sum of the games that were shown, each once, and counts them.
func (e *entrants) audit(tx *store.Tx) (games int) {
	type meeting [2]chat.PersonID
	played := map[meeting]store.Series{}
	var id store.TournamentID
	for shown := range e.games {
		rec, err := tx.Match(shown)
		must(e.t, err)
		players := meeting{rec.Match.Player(game.South).ID, rec.Match.Player(game.North).ID}
		played[players], id = played[players].After(rec.Match), rec.Tournament
	}
	stored, err := tx.Tournament(id)
	must(e.t, err)
	state, people := stored.State, stored.State.Entrants()
	for stage := 1; stage <= state.Stages(); stage++ {
		for _, p := range state.Pairings(stage) {
			if slices.Contains(p.Players[:], 0) {
				continue
			}
			players := meeting{people[p.Players[game.South]-1].Player.ID, people[p.Players[game.North]-1].Player.ID}
			series := played[players]
			tieBreak := state.Terms().Format == tournament.Knockout && series.Played == 4
			if series.Wins != p.Wins || series.Played != 2 && !tieBreak {
				e.t.Errorf("%+v was played as %+v", p, series)
			}
			delete(played, players)
		}
	}
	if len(played) > 0 {
		e.t.Errorf("games of no pairing: %v", played)
	}
	for _, row := range state.Standings() {
		profile := tx.Profile(row.Player.ID)
		tally := profile.Standings[game.Kalah.String()].People
		if games += tally.Won + tally.Drawn + tally.Lost; (profile.Titles == 1) != row.Champion {
			e.t.Errorf("%+v has %d titles", row, profile.Titles)
		}
	}
	if games != 2*len(e.games) {
		e.t.Errorf("%d games left %d results", len(e.games), games)
	}
	return len(e.games)
}

// BenchmarkSwiss plays two stages of a Swiss of 32, with a move every five seconds in each game.
func BenchmarkSwiss(b *testing.B) {
	for _, name := range platformNames {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				p := newPlatform(b, name, strict)
				bot := newHost(b, p).servePaced()
				e := enterTournament(b, p, shortGames+"games=1 stages=2", 32)
				for ; !e.finished(); time.Sleep(10 * time.Millisecond) {
					e.play(5*time.Second, waitLimit)
				}
				bot.terminate()
				bot.expectNoErrors()
				b.ReportMetric(slices.Max(e.startWaits).Seconds(), "s-last-first-board")
				b.ReportMetric(percentile(e.moveWaits, 95).Seconds(), "s-p95-move")
				b.ReportMetric(float64(len(e.moveWaits)), "moves")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
