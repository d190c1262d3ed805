package organise

import (
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/game/tournament"
	"mancala/store"
)

// What the buttons on the list and on the organiser's card do. They ride in buttons.
const (
	showAction     = "b"
	cancelAction   = "x"  // Yes once confirmed
	playersAction  = "rp" // the page
	removeAction   = "r"  // the tag of a player
	pairingsAction = "sp" // the page
	settleAction   = "se" // a pairing, then perhaps its verdict
	menuAction     = "mm"
)

// manage is a button for the organiser or an admin.
func (c *Commands) manage(r *request.Request, t *store.Tournament) (none request.Response, err error) {
	number, _ := strconv.Atoi(r.Data.Arg(2))
	verdict, settling := r.Data.Index(3, int(tournament.BothLose)+1)
	var edit func(*tournament.Tournament) error
	var page func(view.Renderer) chat.View
	switch action := r.Data.Arg(1); {
	case t.Ended != 0:
		return none, tournament.AlreadyOver
	case action == tournamentview.StartAction:
		return c.change(r, t, func(_ *store.Tx, t *store.Tournament) error { t.Card.Page = 0; return t.State.Start() })
	case action == tournamentview.ManageAction:
		return request.Whisper(func(p view.Renderer) chat.View { return menuView(p, t) }), nil
	case action == cancelAction && r.Data.Arg(2) == button.Yes:
		edit = func(state *tournament.Tournament) error { return state.Cancel(r.Me) }
	case action == removeAction:
		edit = func(state *tournament.Tournament) error {
			return state.Remove(tagged(state, button.Tag(r.Data.Arg(2))), r.Me)
		}
	case action == settleAction && settling:
		edit = func(state *tournament.Tournament) error {
			return state.Settle(tournament.PairingID(number), tournament.Verdict(verdict), r.Me)
		}
	case action == cancelAction:
		page = func(p view.Renderer) chat.View {
			return confirmView(p, t, p.Say("tournament.cancel"), "button.cancel-yes", cancelAction)
		}
	case action == playersAction:
		page = func(p view.Renderer) chat.View { return playersView(p, t, number) }
	case action == pairingsAction:
		page = func(p view.Renderer) chat.View { return pairingsView(p, t, number) }
	case action == settleAction:
		page = func(p view.Renderer) chat.View { return settleView(p, t, tournament.PairingID(number)) }
	default:
		page = func(p view.Renderer) chat.View { return menuView(p, t) }
	}
	if page != nil {
		return request.Replace(page), nil
	}
	response, err := c.change(r, t, func(_ *store.Tx, t *store.Tournament) error { return edit(t.State) })
	return response.Replacing(view.Fixed(view.Note(r.Renderer().Say("tournament.done")))), err
}

// tagged finds a player by their tag, since their number changes during sign-up.
func tagged(state *tournament.Tournament, tag button.Tag) chat.PersonID {
	for _, e := range state.Entrants() {
		if button.TagOf(e.Player.ID) == tag {
			return e.Player.ID
		}
	}
	return ""
}
