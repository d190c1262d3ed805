package organise

import (
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/game/tournament"
)

func TestViewsFit(t *testing.T) {
	r, all := viewtest.NewChecker(t), viewtest.Tournaments(t)
	fresh := setup.Setup{Rules: viewtest.Extremes()[0], Format: tournament.Swiss}
	r.Somewhere("the list", func(p view.Renderer) chat.View {
		return listView(p, all[:listedPerPage], view.Paging{Page: 1, Pages: 12}, fresh, time.UTC)
	})
	for _, each := range all {
		r.Somewhere("the menu", func(p view.Renderer) chat.View { return menuView(p, each) })
		r.Somewhere("the players", func(p view.Renderer) chat.View { return playersView(p, each, 1) })
		if each.State.Phase() == tournament.Running {
			r.Somewhere("the pairings", func(p view.Renderer) chat.View { return pairingsView(p, each, 1) })
			r.Somewhere("the verdicts", func(p view.Renderer) chat.View {
				return settleView(p, each, each.State.Pairing(each.State.Due()[0].Pairing), 0)
			})
		}
	}
}
