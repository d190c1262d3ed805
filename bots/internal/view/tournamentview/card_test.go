package tournamentview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

func TestEverythingFitsAPhone(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, each := range viewtest.Tournaments(t) {
		pages := []view.Page{
			func(p view.Renderer) chat.View { return Card(p, each) },
			func(p view.Renderer) chat.View { return Byes(p, each, each.State.Entrants()[:16], false) },
		}
		for _, page := range []Page{{Standings, 0, 0}, {Pairings, 1, 3}, {Crosstable, 0, 999}} {
			pages = append(pages, func(p view.Renderer) chat.View { return page.Draw(p, each, "test:7") })
		}
		if each.State.Phase() == tournament.Finished {
			pages = append(pages, func(p view.Renderer) chat.View { return Result(p, each) })
		}
		for _, page := range pages {
			r.Somewhere("a page", func(p view.Renderer) chat.View {
				v := page(p)
				if len(v.Buttons) > 0 && height(v.Lines...) > screenLines || len(v.Buttons) > 3 {
					t.Fatalf("too tall:\n%s", viewtest.Show(v))
				}
				return v
			})
		}
	}
}

var referee = match.Player{ID: "test:referee", Name: "Ref"}

func signedUp(t *testing.T, terms tournament.Terms, names ...string) (view.Renderer, *store.Tournament) {
	state := viewtest.Must(tournament.New(terms))
	for i, name := range names {
		viewtest.Succeed(t, state.Join(match.Player{ID: match.PlayerID(fmt.Sprint("test:", i+1)), Name: name}, 0))
	}
	return viewtest.Renderer(viewtest.Catalogue(t).Localizer("en"), view.Words, 0), &store.Tournament{State: state, Rules: "kalah"}
}

func shows(t *testing.T, v chat.View, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(viewtest.Show(v), want) {
			t.Errorf("no %q in:\n%s", want, viewtest.Show(v))
		}
	}
}

func TestEachResultReadsDifferently(t *testing.T) {
	p, event := signedUp(t, tournament.Terms{Format: tournament.League, Games: 1}, "Ann", "Bob")
	for want, pairing := range map[string]tournament.Pairing{
		"⏳ Ann 0–0 Bob":                                  {},
		"Ann 0–0 Bob · A draw":                           {Verdict: tournament.Drawn, Reason: tournament.PlayedOut},
		"Ann – Bob · A draw · ruled by Ref":              {Verdict: tournament.Drawn, Reason: tournament.Settled, SettledBy: referee},
		"Ann – Bob ✓ · by a ruling":                      {Verdict: tournament.NorthWins, Reason: tournament.Settled},
		"Ann – Bob · Both lose · by forfeit":             {Verdict: tournament.BothLose, Reason: tournament.Forfeited},
		"✓ Ann 0–0 Bob · level, so the higher seed wins": {Verdict: tournament.SouthWins, Reason: tournament.HigherSeeded},
	} {
		pairing.Players = [2]tournament.Number{1, 2}
		if got := PairingRow(p, Names(p, event), pairing).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALeagueShowsItsTieBreakAndEveryName(t *testing.T) {
	p, event := signedUp(t, tournament.Terms{Format: tournament.League, Games: 1}, "ಶ್ರೀನಿವಾಸ", "李明😀", "अनु", "अनु")
	viewtest.Succeed(t, event.State.Start())
	for stage := 1; stage <= 3; stage++ {
		for _, pairing := range event.State.Pairings(stage) {
			verdict := tournament.SouthWins
			if pairing.Players == [2]tournament.Number{1, 4} {
				verdict = tournament.NorthWins
			}
			viewtest.Succeed(t, event.State.Settle(pairing.ID, verdict, referee))
		}
	}
	shows(t, Card(p, event), "4. अनु №4 · 1 (0)", "points against each other")
	shows(t, Result(p, event), "1. 🏆 ಶ್ರೀನಿವಾಸ · 2 (1)\n2. 李明😀 · 2 (0)\n3. अनु №3 · 1 (1)", "only with a game won by play")
	shows(t, Page{Sheet: Crosstable}.Draw(p, event, "test:2"), "2. 李明😀 · 2 +3° +4° −1° 👈")
}

func TestTheCardSaysHowManyStages(t *testing.T) {
	p, event := signedUp(t, tournament.Terms{Format: tournament.Swiss, Stages: 5, Games: 1}, "Ann", "Bob", "Cat", "Dan")
	shows(t, Card(p, event), "Stages: 5.")
	viewtest.Succeed(t, event.State.Start())
	shows(t, Card(p, event), "Only 3 of 5 stages")
	for _, id := range []match.PlayerID{"test:1", "test:2", "test:3"} {
		viewtest.Succeed(t, event.State.Remove(id, referee))
	}
	shows(t, Result(p, event), "Only 2 of 5 stages", "removed by Ref")
}

func TestPagesReachEveryPlayerAndOpenAtTheReader(t *testing.T) {
	var names []string
	for i := range 256 {
		names = append(names, fmt.Sprintf("P%03d.", i+1))
	}
	p, event := signedUp(t, tournament.Terms{Format: tournament.Knockout, Games: 1}, names...)
	viewtest.Succeed(t, event.State.Start())
	for sheet := range Crosstable + 1 {
		shows(t, Page{Sheet: sheet}.Draw(p, event, "test:200"), "P200.", "👈")
		var all strings.Builder
		for number := range 40 {
			all.WriteString(viewtest.Show(Page{sheet, 1, number + 1}.Draw(p, event, referee.ID)))
		}
		if i := slices.IndexFunc(names, func(name string) bool { return !strings.Contains(all.String(), name) }); i >= 0 {
			t.Errorf("sheet %d lacks %s", sheet, names[i])
		}
	}
}
