package organise

import (
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/tournaments"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game"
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
	number, _ := strconv.Atoi(r.Data.Arg(2))
	verdict, settling := r.Data.Index(3, int(tournament.BothLose)+1)
	p, id := r.Renderer(), tournament.PairingID(number)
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
		question := words.Key("tournament.cancel")
		if inPlay(t, r.Me.ID) {
			question = "tournament.cancel-own"
		}
		return c.rule(r, t, p.Say(question), "button.cancel-yes", cancel(r))
	case action == removeAction:
		who := tagged(t, button.Tag(r.Data.Arg(2)))
		return c.rule(r, t, p.Say("tournament.remove-ask", words.Line("name", tournamentview.Names(p, t)[who.Number])), "button.yes", remove(r, who.Player.ID))
	case action == settleAction && settling:
		pairing, ok := settleable(t, id)
		if !ok {
			return none, tournament.AlreadyDecided
		}
		question := p.Say("tournament.settle-ask", words.Line("pairing", tournamentview.PairingRow(p, tournamentview.Names(p, t), pairing)), words.Line("verdict", verdictLine(p, t, pairing, tournament.Verdict(verdict))))
		return c.rule(r, t, question, "button.yes", settle(r, pairing, tournament.Verdict(verdict)))
	case action == settleAction:
		page = settleView(p, t, id, r.Me.ID)
	case action == playersAction:
		page = playersView(p, t, number)
	case action == pairingsAction:
		page = pairingsView(p, t, number)
	default:
		page = menuView(p, t)
	}
	return request.Replace(view.Fixed(page)), nil
}

// ruling changes a tournament, or refuses to. With no transaction it is only being tried.
type ruling func(*store.Tx, *store.Tournament) error

// rule asks before a ruling that would stand, and then makes it.
func (c *Commands) rule(r *request.Request, t *store.Tournament, question chat.Line, yes words.Key, edit ruling) (request.Response, error) {
	if args := r.Data.Args[1:]; args[len(args)-1] != button.Yes {
		ask := confirmView(r.Renderer(), t, question, yes, args...)
		return request.Replace(view.Fixed(ask)), edit(nil, t) // on our own copy
	}
	response, err := c.change(r, t, edit)
	return response.Replacing(view.Fixed(view.Note(r.Renderer().Say("tournament.done")))), err
}

// cancel has the sender concede a game that they are playing. Should that end the tournament, its result stands.
func cancel(r *request.Request) ruling {
	return func(_ *store.Tx, t *store.Tournament) error {
		if inPlay(t, r.Me.ID) {
			if err := t.State.Leave(r.Me.ID); err != nil || t.State.Phase() == tournament.Finished {
				return err
			}
		}
		return t.State.Cancel(r.Me)
	}
}

// remove refuses to take out someone whom the sender has yet to play, or played and did not beat: it would rank them last.
func remove(r *request.Request, who chat.PersonID) ruling {
	return func(_ *store.Tx, t *store.Tournament) error {
		for _, pairing := range allPairings(t) {
			mine, seated := seatIn(t, pairing, r.Me.ID)
			if theirs, meets := seatIn(t, pairing, who); seated && meets && mine != theirs &&
				pairing.Verdict != winFor(mine) && pairing.Reason != tournament.Forfeited {
				return errOwnGame
			}
		}
		return t.State.Remove(who, r.Me)
	}
}

// settle lets the sender only concede a pairing of their own.
func settle(r *request.Request, pairing tournament.Pairing, verdict tournament.Verdict) ruling {
	return func(tx *store.Tx, t *store.Tournament) error {
		if !mayGive(t, pairing, verdict, r.Me.ID) {
			return errOwnGame
		}
		if tx != nil {
			if err := tournaments.Reopen(tx, t); err != nil {
				return err
			}
		}
		return t.State.Settle(pairing.ID, verdict, r.Me)
	}
}

func mayGive(t *store.Tournament, pairing tournament.Pairing, verdict tournament.Verdict, by chat.PersonID) bool {
	seat, seated := seatIn(t, pairing, by)
	return !seated || verdict == winFor(seat.Other())
}

func winFor(seat game.Seat) tournament.Verdict {
	return tournament.SouthWins + tournament.Verdict(seat)
}

func seatIn(t *store.Tournament, pairing tournament.Pairing, person chat.PersonID) (game.Seat, bool) {
	entrants := t.State.Entrants()
	i := slices.IndexFunc(pairing.Players[:], func(n tournament.Number) bool { return n != 0 && entrants[n-1].Player.ID == person })
	return game.Seat(max(i, 0)), i >= 0 && person != ""
}

func inPlay(t *store.Tournament, person chat.PersonID) bool {
	return slices.ContainsFunc(allPairings(t), func(pairing tournament.Pairing) bool {
		_, seated := seatIn(t, pairing, person)
		return seated && pairing.Match != 0
	})
}

func allPairings(t *store.Tournament) (all []tournament.Pairing) {
	for stage := 1; stage <= t.State.Stages(); stage++ {
		all = append(all, t.State.Pairings(stage)...)
	}
	return all
}

func settleable(t *store.Tournament, id tournament.PairingID) (tournament.Pairing, bool) {
	for _, pairing := range allPairings(t) {
		if pairing.ID == id {
			return pairing, t.State.CanSettle(pairing)
		}
	}
	return tournament.Pairing{}, false
}

// tagged finds a player by their tag, since their number changes during sign-up.
func tagged(t *store.Tournament, tag button.Tag) tournament.Entrant {
	for _, e := range t.State.Entrants() {
		if button.TagOf(e.Player.ID) == tag {
			return e
		}
	}
	return tournament.Entrant{}
}
