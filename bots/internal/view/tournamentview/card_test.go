package tournamentview

import (
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/game/tournament"
)

func TestCardsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, each := range viewtest.Tournaments(t) {
		for page := range 4 {
			each.Card.Standings, each.Card.Page = page%2 == 0, page/2*999
			r.Somewhere("the card", func(p view.Renderer) chat.View { return Card(p, each) })
		}
		if each.State.Phase() == tournament.Finished {
			r.Under(chat.CanAttach, "the result", viewtest.Single(func(p view.Renderer) chat.View { return Result(p, each) }))
		}
	}
}
