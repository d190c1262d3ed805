// Package organise is the commands and buttons that open, join and manage a tournament.
package organise

import (
	"cmp"
	"errors"
	"slices"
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
	// maxEach is how many of a room's open tournaments may be one person's, unless they are an admin.
	maxEach = 3
	// furthestStart is how far ahead a date may be.
	furthestStart = 366 * 24 * time.Hour
	// signUpLasts is how long a tournament may wait for its organiser to start it.
	signUpLasts = 30 * 24 * time.Hour
)

var errNoTournaments = request.Refuse("refusal.no-tournaments")

// Commands has a request.Handler for each command and button.
type Commands struct {
	Tournaments *tournaments.Service
	Delivery    *delivery.Loop
	// AsAdmin wraps a handler that only the space's admins may use.
	AsAdmin func(request.Handler) request.Handler
}

// Tournament lists the room's tournaments, offers the set-up card or, given words, opens sign-up.
func (c *Commands) Tournament(r *request.Request) (none request.Response, err error) {
	if r.Place.Direct && r.Command.Words == "" {
		return entered(r)
	} else if !r.Place.Can.Has(chat.CanShare | chat.CanPost | chat.CanEdit) {
		return none, errNoTournaments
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
	page, err := list(r, 0)
	if page == nil {
		page = view.SetupCard(button.Setup, s, view.CustomPage)
	}
	return request.Announce(page), err
}

// list gives a page of the room's tournaments, those going on and then the finished, or nil if there are none.
func list(r *request.Request, page int) (view.Page, error) {
	fresh, _, _ := setup.ParseTournament("", r.Preferences().DefaultRules())
	zone, _ := setup.ParseZone(r.Preferences().Settings.TimeZone)
	return request.Read(r, func(tx *store.Tx) view.Page {
		past := tx.FinishedIn(r.Place.Room)
		slices.Reverse(past)
		ids, paging := view.PageOf(append(tx.TournamentsIn(r.Place.Room), past...), listedPerPage, page)
		shown := tx.Tournaments(ids)
		if shown == nil {
			return nil
		}
		return func(p view.Renderer) chat.View { return listView(p, shown, paging, fresh, zone) }
	})
}

// entered offers Leave for each tournament that the sender is playing in.
func entered(r *request.Request) (request.Response, error) {
	all, err := request.Read(r, func(tx *store.Tx) []*store.Tournament { return tx.Tournaments(tx.TournamentsOf(r.Me.ID)) })
	var pages []view.Page
	for _, t := range all {
		if e := t.State.EntrantOf(r.Me.ID); e.Number != 0 && e.Status == tournament.Active && t.Ended == 0 {
			pages = append(pages, func(p view.Renderer) chat.View {
				return chat.View{Lines: view.Lines(tournamentview.Title(p, t)), Buttons: tournamentview.LeaveRow(p, t.ID)}
			})
		}
	}
	if pages == nil {
		err = cmp.Or(err, errNoTournaments)
	}
	return request.Whisper(pages...), err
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
	if err := r.Preferences().CheckRoom(r.Place); err != nil {
		return request.Response{}, err
	}
	if r.Preferences().Settings.AdminsOrganise {
		return c.AsAdmin(func(r *request.Request) (request.Response, error) { return c.create(r, s, name, tournaments.MaxOpen) })(r)
	}
	response, err := c.create(r, s, name, maxEach)
	if !errors.Is(err, errTooManyOwn) {
		return response, err
	}
	return request.Later(request.Unlimited, func(r *request.Request) (request.Response, error) {
		if isAdmin, _ := r.Reply.IsAdmin(c.Tournaments.Jobs.Sending); !isAdmin {
			return response, err
		}
		return c.create(r, s, name, tournaments.MaxOpen)
	}), nil
}

var errTooManyOwn = request.Refuse("refusal.too-many-own", words.Count(maxEach))

// startOf gives when a setup starts, or the zero time for when its organiser says.
func startOf(r *request.Request, s setup.Setup) (start time.Time, err error) {
	if s.Starts > 0 {
		return r.Now.Add(s.Starts), nil
	} else if s.At == (setup.WallTime{}) {
		return start, nil
	}
	zone, known := setup.ParseZone(r.Preferences().Settings.TimeZone)
	if start = s.At.Next(r.Now.In(zone)); !known {
		err = request.Refuse("refusal.no-timezone")
	} else if !start.After(r.Now) || start.Sub(r.Now) > furthestStart {
		err = request.Refuse("refusal.bad-start", words.Text("now", r.Now.In(zone).Format("2006-01-02 15:04")))
	}
	return start, err
}

// create opens sign-up, unless the sender has most tournaments here already.
func (c *Commands) create(r *request.Request, s setup.Setup, name string, most int) (response request.Response, err error) {
	state, err := tournament.New(s.TournamentTerms())
	start, badStart := startOf(r, s)
	if err != nil || badStart != nil {
		return response, cmp.Or(err, badStart)
	}
	t := &store.Tournament{
		ID: store.TournamentID(c.Tournaments.Matches.NewID()), State: state, Name: name, Organiser: r.Me.ID,
		Rules: s.Rules.String(), Clock: s.Clock(), Rated: s.Rated(),
		Closes: r.Now.Add(signUpLasts).UnixMilli(), Every: s.Every,
		Card: store.Card{Place: r.Place, Message: r.Pressed, Bot: r.Renderer().Bot.ID, Language: r.BoardLanguage()},
	}
	if s.Format == tournament.League {
		t.Pace = s.Pace
	}
	if !start.IsZero() {
		tournaments.Schedule(t, start, r.Now)
	}
	save := func(b *matches.Batch) error {
		if r.IsPress() && b.IsTournamentCard(r.Place.Room, t.Card.Message) {
			return tournament.AlreadyStarted
		}
		if len(b.TournamentsIn(r.Place.Room)) >= tournaments.MaxOpen {
			return request.Refuse("refusal.too-many-tournaments", words.Count(tournaments.MaxOpen))
		}
		if tournaments.Organised(b.Tx, t) >= most {
			return errTooManyOwn
		}
		return c.Tournaments.Save(b, t, nil)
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
	action := r.Data.Arg(1)
	if action == tournamentview.LeaveAction {
		return c.leave(r, t) // from anywhere
	}
	if t.Card.Place.Room != r.Place.Room && (action == showAction || r.Place.Space == "" || t.Card.Place.Space != r.Place.Space) {
		return none, request.Refuse("refusal.other-chat")
	}
	draw := func(page tournamentview.Page) view.Page {
		return func(p view.Renderer) chat.View { return page.Draw(p, t, r.Me.ID) }
	}
	switch action {
	case showAction:
		_, err := c.change(r, t, func(*store.Tx, *store.Tournament) error { return nil })
		return request.Repost(match.ID(t.ID)), err
	case tournamentview.JoinAction:
		return c.join(r, t)
	case tournamentview.ExportAction:
		return export(r, t)
	case listAction:
		page, err := list(r, numberIn(r, 2))
		if page == nil {
			err = cmp.Or(err, request.ErrBadButton)
		}
		return request.Replace(page), err
	case tournamentview.StandingsAction:
		return request.Whisper(draw(tournamentview.Page{Sheet: tournamentview.Standings})), nil
	case tournamentview.PairingsAction:
		return request.Whisper(draw(tournamentview.Page{Sheet: tournamentview.Pairings})), nil
	case tournamentview.TurnAction:
		sheet := min(max(tournamentview.Sheet(numberIn(r, 2)), tournamentview.Standings), tournamentview.Crosstable)
		return request.Replace(draw(tournamentview.Page{Sheet: sheet, Stage: numberIn(r, 3), Number: numberIn(r, 4)})), nil
	}
	manage := func(r *request.Request) (request.Response, error) { return c.manage(r, t) }
	if t.Organiser == r.Me.ID && r.Data.Arg(1) == tournamentview.StartAction {
		return request.Later(request.Unlimited, manage), nil
	} else if t.Organiser == r.Me.ID {
		return manage(r)
	}
	if r.Place.Space == "" {
		return none, request.Refuse("refusal.not-admin")
	}
	return c.AsAdmin(manage)(r)
}

// numberIn gives a button's argument as a number, or 0.
func numberIn(r *request.Request, arg int) int {
	number, _ := strconv.Atoi(r.Data.Arg(arg))
	return number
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
