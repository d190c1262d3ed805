package play

import (
	"math/rand/v2"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/record"
	"mancala/game/search"
	"mancala/store"
)

func TestRecordsAndReplaysFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	matches := []*match.Match{viewtest.LongGame(t, 1000), viewtest.LongGame(t, 2000)}
	for _, rules := range viewtest.Extremes() {
		random := rand.New(rand.NewPCG(2, 1))
		m := viewtest.Begin(t, rules.Deal(game.South, random), viewtest.Master)
		for m.Live() && m.Plies() < 40 {
			viewtest.Advance(t, m, random)
		}
		matches = append(matches, m)
	}
	const mostPages = 3
	for _, m := range matches {
		g, what := m.Game(), m.Rules().String()
		moves := viewtest.Must(g.Since(0))
		r.Under(0, what, func(p view.Renderer) []chat.View { return recordViews(p, record.Text(g)) })
		r.Under(chat.CanAttach, what, func(p view.Renderer) []chat.View {
			return []chat.View{replayView(p, moves, true, nil), replayView(p, moves, false, nil)}
		})
		for _, l := range r.Localizers {
			p := viewtest.Renderer(l, view.Emoji, 0)
			for _, pages := range [][]chat.View{listingViews(p, moves, true, mostPages), listingViews(p, viewtest.Must(m.Recent()), false, mostPages)} {
				for _, page := range pages {
					if faults := viewtest.TextFaults(page); faults != nil || len(pages) > mostPages {
						t.Fatalf("%s in %s, %d pages: %q\n%s", what, l.Language(), len(pages), faults, viewtest.Show(page))
					}
				}
			}
		}
		var joined string
		for _, page := range recordViews(viewtest.Renderer(r.Localizers[0], view.Emoji, 0), record.Text(g)) {
			joined += page.Lines[0].String() + "\n"
		}
		if joined != record.Text(g) {
			t.Errorf("%s: the pages give\n%s\nwant\n%s", what, joined, record.Text(g))
		}
	}
}

func TestStartingCardsFit(t *testing.T) {
	r, unfinished := viewtest.NewChecker(t), viewtest.Stages(t)["playing"]
	for _, rules := range viewtest.Extremes() {
		for _, s := range viewtest.Setups(rules) {
			r.Somewhere("greeting "+s.Code(), func(p view.Renderer) chat.View { return groupWelcomeView(p, s, unfinished) })
			r.Somewhere("suggestion "+s.Code(), func(p view.Renderer) chat.View {
				p.Owner = "TICKETSLEN"
				return suggestion(p, viewtest.South, s, viewtest.Noon).View
			})
		}
	}
}

func TestListsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, listed := range viewtest.Lists(t) {
		r.Under(0, "a list", func(p view.Renderer) []chat.View {
			views := []chat.View{
				gamesView(p, listed, 3, 0, viewtest.South.ID, chat.Place{Room: "test:room"}), gamesView(p, listed, 0, 1, viewtest.North.ID, chat.Place{Room: "test:elsewhere"}),
				view.Which(p, listed, viewtest.South.ID, "move", "C"), view.Which(p, listed, viewtest.South.ID, "record", ""),
			}
			if len(listed) == 1 {
				views = append(views, confirmResignView(p, listed[0].Match, viewtest.South.ID))
			}
			return views
		})
	}
}

func TestHomeCardsFit(t *testing.T) {
	r, s := viewtest.NewChecker(t), setup.Setup{Rules: game.AliGuli.Rules(), Level: setup.Suited}
	r.Everywhere("welcome", func(p view.Renderer) chat.View { return welcomeView(p, s) })
	r.Everywhere("welcome with no style chosen", func(p view.Renderer) chat.View { p.Style = ""; return welcomeView(p, s) })
	h := home{Me: viewtest.South, Here: chat.Place{Room: "test:room"}, Setup: s, Puzzles: store.Puzzles{Streak: 101, Best: 102}}
	for _, h.Live = range viewtest.Lists(t) {
		r.Somewhere("home", func(p view.Renderer) chat.View { return homeView(p, h) })
	}
	for _, v := range game.Variants() {
		h.Last, h.Next = viewtest.Begin(t, v.Rules().Start(game.South), viewtest.Master), search.Master-1
		r.Somewhere("home after "+v.String(), func(p view.Renderer) chat.View { return homeView(p, h) })
	}
}
