//go:build unix

package endtoend

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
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
	var kills, tournaments, games, rulings, repeats int
	for kills <= wanted && !t.Failed() {
		t.Run("eight at once", func(t *testing.T) {
			h := newHost(t, newPlatform(t, discord, forLoad), newPlatform(t, telegram, forLoad))
			h.env = []string{"MANCALA_LIMITS_REQUESTS_PER_MINUTE=off"}
			bot := h.serve()
			var all, repeating []*entrants
			var judges []func()
			for _, p := range h.platforms {
				for _, format := range []string{"swiss", "knockout", "league"} {
					e := enterTournament(t, p, shortGames+"format="+format, 5)
					all, judges = append(all, e), append(judges, e.appointJudge())
				}
				repeating = append(repeating, enterTournament(t, p, shortGames+"games=1 every=1m", 2))
			}
			for began := time.Now(); slices.ContainsFunc(all, func(e *entrants) bool { return !e.finished() }); kills++ {
				if time.Since(began) > 5*waitLimit {
					t.Fatal("a tournament does not end")
				}
				// The runs get longer, since a slow machine needs seconds to draw the final tables.
				longest := max(time.Second, time.Since(began)/20)
				judges[rand.N(len(judges))]()
				for _, e := range repeating {
					e.enterNext()
				}
				for end := time.Now().Add(rand.N(longest)); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
					for _, e := range slices.Concat(all, repeating) {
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
					played, settled := e.audit(tx)
					tournaments, games, rulings = tournaments+1, games+played, rulings+settled
				}
				for _, e := range repeating {
					repeats += e.auditRepeats(tx)
				}
				return nil
			})
		})
	}
	t.Logf("%d kills in %d tournaments of %d games, with %d rulings, beside %d repeats", kills, tournaments, games, rulings, repeats)
}

// appointJudge gives a function with which an admin who is not playing settles or corrects a pairing at random.
func (e *entrants) appointJudge() (rule func()) {
	name := fmt.Sprint("judge", signedUp.Add(1))
	judge := e.platform.Person(name, name)
	e.platform.SetAdmin(judge, e.group, true)
	menu := e.open(judge, "Manage", "Settle a pairing")
	about := strings.TrimSuffix(labelled(menu, "Settle a pairing"), "sp")
	return func() {
		e.platform.Press(judge, e.group, menu.ID, fmt.Sprintf("%sse:%d:%d:y", about, 1+rand.N(10), 1+rand.N(2)))
	}
}

// enterNext has everyone join the next of a repeating tournament, and its organiser start it early.
func (e *entrants) enterNext() {
	card, open := e.newest(e.organiser, "Sign-up is open")
	if open && strings.Contains(card.Text, fmt.Sprint("Players: ", len(e.people))) {
		e.platform.Press(e.organiser, e.group, card.ID, labelled(card, "Start"))
	} else if open {
		for _, who := range e.people {
			e.platform.Press(who, e.group, card.ID, labelled(card, "Join"))
		}
	}
}

// auditRepeats checks that each tournament that started opened just one more, and gave its titles once. It counts them.
func (e *entrants) auditRepeats(tx *store.Tx) int {
	first, err := tx.Match(slices.Min(slices.Collect(maps.Keys(e.games))))
	must(e.t, err)
	ids := tx.TournamentsOf(first.Match.Player(game.South).ID)
	ids = slices.Compact(slices.Sorted(slices.Values(append(ids, tx.TournamentsIn(first.Home.Room)...))))
	titles, anchor := 0, int64(0)
	for i, id := range ids {
		stored, err := tx.Tournament(id)
		must(e.t, err)
		last := i == len(ids)-1
		if (stored.State.Phase() == tournament.SignUp) != last || (stored.Every != 0) != last || stored.Anchor <= anchor {
			e.t.Errorf("repeat %d of %d is %+v", i+1, len(ids), stored)
		}
		anchor = stored.Anchor
		for _, row := range stored.State.Standings() {
			if row.Champion && row.WonByPlay {
				titles++
			}
		}
	}
	if held := tx.Profile(first.Match.Player(game.South).ID).Titles + tx.Profile(first.Match.Player(game.North).ID).Titles; held != titles {
		e.t.Errorf("%d titles are held, and %d were won", held, titles)
	}
	return len(ids) - 1
}

// audit checks that the stored tournament is the sum of the games that were shown, each once. It counts those with a result, and the rulings.
func (e *entrants) audit(tx *store.Tx) (games, rulings int) {
	type meeting [2]chat.PersonID
	played := map[meeting]store.Series{}
	var id store.TournamentID
	for shown := range e.games {
		rec, err := tx.Match(shown)
		must(e.t, err)
		players := meeting{rec.Match.Player(game.South).ID, rec.Match.Player(game.North).ID}
		played[players], id = played[players].After(rec.Match), rec.Tournament
		if rec.Match.Outcome().Counts() {
			games++
		}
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
			if p.Reason == tournament.Settled {
				rulings++
			}
			if series.Wins != p.Wins || series.Played != 2 && !tieBreak && p.Reason != tournament.Settled {
				e.t.Errorf("%+v was played as %+v", p, series)
			}
			delete(played, players)
		}
	}
	if len(played) > 0 {
		e.t.Errorf("games of no pairing: %v", played)
	}
	results := 0
	for _, row := range state.Standings() {
		profile := tx.Profile(row.Player.ID)
		tally := profile.Standings[game.Kalah.String()].People
		if results += tally.Won + tally.Drawn + tally.Lost; (profile.Titles == 1) != (row.Champion && row.WonByPlay) {
			e.t.Errorf("%+v has %d titles", row, profile.Titles)
		}
	}
	if results != 2*games {
		e.t.Errorf("%d games left %d results", games, results)
	}
	return games, rulings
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
