package organise

import (
	"errors"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/tournaments"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game/tournament"
	"mancala/store"
)

// What the buttons on the list and on the organiser's card do. They ride in buttons. A ruling's last argument is Yes once confirmed.
const (
	showAction     = "b"
	listAction     = "ls" // the page
	cancelAction   = "x"
	playersAction  = "rp" // the page
	removeAction   = "r"  // the tag of a player
	pairingsAction = "sp" // the page
	settleAction   = "se" // a pairing, then perhaps its verdict
	menuAction     = "mm"
)

var errOwnGame = request.Refuse("refusal.own-pairing")

// manage is a button for the organiser or an admin. Start waits on the network.
func (c *Commands) manage(r *request.Request, t *store.Tournament) (none request.Response, err error) {
	number := numberIn(r, 2)
	verdict, settling := r.Data.Index(3, int(tournament.BothLose)+1)
	p, pairing, me := r.Renderer(), t.State.Pairing(tournament.PairingID(number)), t.State.EntrantOf(r.Me.ID).Number
	var page chat.View
	switch action := r.Data.Arg(1); {
	case t.State.Phase() == tournament.Cancelled:
		return none, tournament.AlreadyOver
	case action == tournamentview.StartAction:
		if err := c.Tournaments.RetireBanned(t.ID); err != nil {
			return none, err
		}
		return c.change(r, t, c.Tournaments.Start)
	case action == tournamentview.ManageAction:
		return request.Whisper(view.Fixed(menuView(p, t))), nil
	case action == cancelAction:
		return c.rule(r, t, cancel(r, t))
	case action == removeAction:
		return c.rule(r, t, remove(r, t, button.Tag(r.Data.Arg(2))))
	case action == settleAction && settling && !t.State.CanSettle(pairing):
		return none, tournament.AlreadyDecided
	case action == settleAction && settling:
		return c.rule(r, t, settle(r, t, pairing, tournament.Verdict(verdict)))
	case action == settleAction:
		page = settleView(p, t, pairing, me)
	case action == playersAction:
		page = playersView(p, t, number)
	case action == pairingsAction:
		page = pairingsView(p, t, number)
	default:
		page = menuView(p, t)
	}
	return request.Replace(view.Fixed(page)), nil
}

// ruling is a change that the organiser or an admin makes.
type ruling struct {
	question chat.Line
	yes      words.Key
	// apply makes the change, or refuses to.
	apply func(*tournament.Tournament) error
	// told words it for the chat, from the tournament as it has become. It gives nil if there is nothing to tell.
	told func(view.Renderer) chat.Line
}

// rule asks before a ruling that would stand, and then makes it and says in public who did.
func (c *Commands) rule(r *request.Request, t *store.Tournament, rule ruling) (none request.Response, err error) {
	if err := rule.apply(t.State); err != nil { // on our own copy
		return none, err
	}
	if args := r.Data.Args[1:]; args[len(args)-1] != button.Yes {
		return request.Replace(view.Fixed(confirmView(r.Renderer(), t, rule.question, rule.yes, args...))), nil
	}
	_, err = c.change(r, t, func(tx *store.Tx, t *store.Tournament) error {
		return errors.Join(tournaments.Reopen(tx, t), rule.apply(t.State))
	})
	if err == nil && rule.told(r.Renderer()) != nil {
		c.Tournaments.Jobs.Go(func() {
			c.Delivery.Notify(t, func(p view.Renderer) chat.View {
				return chat.View{Lines: view.Lines(tournamentview.Title(p, t), rule.told(p)), Final: true}
			})
		})
	}
	return request.Response{}.Removing(), err
}

// cancel has the sender concede the games that they are playing. Should that end the tournament, its result stands.
func cancel(r *request.Request, t *store.Tournament) ruling {
	inPlay := func(state *tournament.Tournament) bool {
		me := state.EntrantOf(r.Me.ID).Number
		return state.PairingsWhere(func(p tournament.Pairing) bool { return p.Has(me) && p.Match != 0 }) != nil
	}
	question := words.Key("tournament.cancel")
	if inPlay(t.State) {
		question = "tournament.cancel-own"
	}
	return ruling{
		question: r.Renderer().Say(question), yes: "button.cancel-yes",
		apply: func(state *tournament.Tournament) error {
			if inPlay(state) {
				if err := state.Leave(r.Me.ID); err != nil || state.Phase() == tournament.Finished {
					return err
				}
			}
			return state.Cancel(r.Me)
		},
		told: func(p view.Renderer) chat.Line {
			if t.State.Phase() == tournament.Finished {
				return nil
			}
			return tournamentview.Status(p, t)
		},
	}
}

// remove finds a player by their tag, since their number changes during sign-up. It refuses to take
// out someone whom the sender is due to play, or played and did not beat: it would rank them last.
func remove(r *request.Request, t *store.Tournament, tag button.Tag) ruling {
	var who tournament.Entrant
	for _, e := range t.State.Entrants() {
		if button.TagOf(e.Player.ID) == tag {
			who = e
		}
	}
	name := tournamentview.Names(r.Renderer(), t)[who.Number]
	return ruling{
		question: r.Renderer().Say("tournament.remove-ask", words.Line("name", name)), yes: "button.yes",
		apply: func(state *tournament.Tournament) error {
			me, them := state.EntrantOf(r.Me.ID).Number, state.EntrantOf(who.Player.ID).Number
			unbeaten := func(p tournament.Pairing) bool {
				return p.Has(me) && p.Has(them) && p.Winner() != me && p.Reason != tournament.Forfeited
			}
			if me != them && state.PairingsWhere(unbeaten) != nil {
				return errOwnGame
			}
			return state.Remove(who.Player.ID, r.Me)
		},
		told: func(p view.Renderer) chat.Line {
			return view.Join(" · ", name, p.Say("tournament.removed-by", words.Line("name", tournamentview.Name(p, r.Me))))
		},
	}
}

// settle lets the sender only concede a pairing of their own, and make no correction that lifts them in the standings.
func settle(r *request.Request, t *store.Tournament, pairing tournament.Pairing, verdict tournament.Verdict) ruling {
	row := func(p view.Renderer) chat.Line {
		return tournamentview.PairingRow(p, tournamentview.Names(p, t), t.State.Pairing(pairing.ID))
	}
	p := r.Renderer()
	return ruling{
		question: p.Say("tournament.settle-ask", words.Line("pairing", row(p)), words.Line("verdict", verdictLine(p, t, pairing, verdict))), yes: "button.yes",
		apply: func(state *tournament.Tournament) error {
			me := state.EntrantOf(r.Me.ID).Number
			if !mayGive(pairing, verdict, me) {
				return errOwnGame
			}
			corrects, before := state.Pairing(pairing.ID).Verdict != tournament.Undecided, placeOf(state, me)
			if err := state.Settle(pairing.ID, verdict, r.Me); err != nil || !corrects || placeOf(state, me) >= before {
				return err
			}
			return request.Refuse("refusal.own-gain")
		},
		told: row,
	}
}

func mayGive(pairing tournament.Pairing, verdict tournament.Verdict, by tournament.Number) bool {
	pairing.Verdict = verdict
	return !pairing.Has(by) || pairing.Winner() != 0 && pairing.Winner() != by
}

// placeOf gives 0 for someone who is not playing.
func placeOf(state *tournament.Tournament, who tournament.Number) int {
	for _, row := range state.Standings() {
		if row.Number == who {
			return row.Place
		}
	}
	return 0
}
