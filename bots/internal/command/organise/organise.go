// Package organise is the commands and buttons that open, join and manage a tournament.
package organise

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/delivery"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/tournaments"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/tournamentview"
	"mancala/bots/internal/words"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

const (
	// maxOpen is how many tournaments a room may have that have not ended.
	maxOpen = 5
	// signUpLasts is how long a tournament may wait for its organiser to start it.
	signUpLasts = 30 * 24 * time.Hour
)

// Commands has a request.Handler for each command and button.
type Commands struct {
	Tournaments *tournaments.Service
	Delivery    *delivery.Loop
	// AsAdmin wraps a handler that only the space's admins may use.
	AsAdmin func(request.Handler) request.Handler
}

// Tournament lists the room's tournaments, offers the set-up card or, given words, opens sign-up.
func (c *Commands) Tournament(r *request.Request) (none request.Response, err error) {
	if !r.Place.Can.Has(chat.CanShare | chat.CanPost | chat.CanEdit) {
		return none, request.Refuse("refusal.no-tournaments")
	}
	s, name, err := setup.ParseTournament(r.Command.Words, r.Preferences().DefaultRules())
	switch {
	case err != nil:
		return none, err
	case r.Command.Named != nil:
		return none, request.Refuse("refusal.tournament-opponent")
	case r.From.Kind != chat.Human && r.Command.Words != "":
		// Anonymous admins share one ID, but a button press carries the real user.
		return request.Announce(view.SetupCard(button.Setup, s, view.CustomPage)), nil
	case r.Command.Words != "":
		return c.open(r, s, name)
	}
	here, err := request.Read(r, func(tx *store.Tx) (here []*store.Tournament) {
		for _, id := range tx.TournamentsIn(r.Place.Room) {
			if t, err := tx.Tournament(id); err == nil {
				here = append(here, t)
			}
		}
		return here
	})
	if here == nil {
		return request.Announce(view.SetupCard(button.Setup, s, view.CustomPage)), err
	}
	return request.Announce(func(p view.Renderer) chat.View { return listView(p, here, s) }), err
}

// Open is the set-up card's button, which turns that card into the tournament's.
func (c *Commands) Open(r *request.Request) (none request.Response, err error) {
	s, ok := setup.FromCode(r.Data.Arg(0))
	if !ok || s.Format == "" || !r.Place.Can.Has(chat.CanShare|chat.CanPost|chat.CanEdit) {
		return none, request.ErrBadButton
	}
	return c.open(r, s, "")
}

func (c *Commands) open(r *request.Request, s setup.Setup, name string) (request.Response, error) {
	create := func(r *request.Request) (request.Response, error) { return c.create(r, s, name) }
	if err := r.Preferences().CheckRoom(r.Place); err != nil {
		return request.Response{}, err
	}
	if r.Preferences().Settings.AdminsOrganise {
		return c.AsAdmin(create)(r)
	}
	return create(r)
}

func (c *Commands) create(r *request.Request, s setup.Setup, name string) (response request.Response, err error) {
	state, err := tournament.New(s.TournamentTerms())
	if err != nil {
		return response, err
	}
	t := &store.Tournament{
		ID: store.TournamentID(c.Tournaments.Matches.NewID()), State: state, Name: name, Organiser: r.Me.ID,
		Rules: s.Rules.String(), Clock: s.Clock(), Rated: s.Rated(),
		Closes: r.Now.Add(cmp.Or(s.Starts, signUpLasts)).UnixMilli(), Scheduled: s.Starts > 0,
		Card: store.Card{
			Place: r.Place, Message: r.Pressed,
			Bot: r.Renderer().Bot.ID, Language: r.BoardLanguage(),
		},
	}
	save := func(b *matches.Batch) error {
		if r.IsPress() && b.IsTournamentCard(r.Place.Room, t.Card.Message) {
			return tournament.AlreadyStarted
		}
		if len(b.TournamentsIn(r.Place.Room)) >= maxOpen {
			return request.Refuse("refusal.too-many-tournaments", words.Count(maxOpen))
		}
		return c.Tournaments.Save(b, t)
	}
	if !r.IsPress() {
		response = request.Repost(match.ID(t.ID))
	}
	return response, r.Showing(func() error { return c.Tournaments.Matches.Write(r.Update, save) }, match.ID(t.ID))
}

// Press is any button about a tournament.
func (c *Commands) Press(r *request.Request) (none request.Response, err error) {
	t, err := c.find(r.Data.Arg(0))
	if err != nil {
		return none, err
	}
	if t.Card.Place.Room != r.Place.Room && (r.Place.Space == "" || t.Card.Place.Space != r.Place.Space) {
		return none, request.Refuse("refusal.other-chat")
	}
	switch action := r.Data.Arg(1); action {
	case showAction:
		if t.Card.Place.Room != r.Place.Room {
			return none, request.Refuse("refusal.other-chat")
		}
		_, err := c.change(r, t, func(*store.Tx, *store.Tournament) error { return nil })
		return request.Repost(match.ID(t.ID)), err
	case tournamentview.JoinAction:
		return c.join(r, t)
	case tournamentview.LeaveAction:
		return c.leave(r, t)
	case tournamentview.PairingsAction, tournamentview.StandingsAction:
		page, _ := r.Data.Index(2, math.MaxInt16)
		return c.change(r, t, func(_ *store.Tx, t *store.Tournament) error {
			t.Card.Standings, t.Card.Page = action == tournamentview.StandingsAction, min(max(page, 0), math.MaxInt16)
			return nil
		})
	}
	manage := func(r *request.Request) (request.Response, error) { return c.manage(r, t) }
	if t.Organiser == r.Me.ID {
		return manage(r)
	}
	if r.Place.Space == "" {
		return none, request.Refuse("refusal.not-admin")
	}
	return c.AsAdmin(manage)(r)
}

func (c *Commands) find(word string) (*store.Tournament, error) {
	id, err := strconv.ParseUint(word, 36, 64)
	if err != nil {
		return nil, request.ErrBadButton
	}
	t, err := c.Tournaments.Matches.Tournament(store.TournamentID(id))
	if errors.Is(err, store.ErrMissing) {
		err = tournament.AlreadyOver
	}
	return t, err
}

// change commits an edit, and answers with the card.
func (c *Commands) change(r *request.Request, t *store.Tournament, edit func(*store.Tx, *store.Tournament) error) (request.Response, error) {
	return request.Response{}, r.Showing(func() error {
		return c.Tournaments.Update(r.Update, t.ID, func(tx *store.Tx, t *store.Tournament) error {
			// Only gains are noted: a lost permission shows as a refusal, and may come back with no press to tell of it.
			if t.Card.Place.Room == r.Place.Room {
				t.Card.Place.Can |= r.Place.Can
			}
			return edit(tx, t)
		})
	}, match.ID(t.ID))
}
