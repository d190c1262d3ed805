package play

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
	"mancala/store"
)

// challengeLifetime is how long a challenge or an invitation stays open.
const challengeLifetime = 24 * time.Hour

// defaultSetup is the chat's game: against the CPU where nobody else can play, else open to anyone.
func defaultSetup(r *request.Request) setup.Setup {
	s := setup.Setup{Rules: r.StartingRules()}
	if r.Place.Direct || !r.Place.Can.Has(chat.CanShare) {
		s.Level = setup.Suited
	}
	return s
}

// Play opens the set-up card or, given words or a person, starts a game.
func (c *Commands) Play(r *request.Request) (none request.Response, err error) {
	if err := r.Preferences().CheckRoom(r.Place); err != nil {
		return none, err
	}
	defaults, named := defaultSetup(r), r.Command.Named
	if named != nil && named.Kind == chat.ThisBot {
		defaults.Level, named = setup.Suited, nil
	}
	s, err := setup.ParseFrom(r.Command.Words, defaults, named != nil)
	if e, ok := errors.AsType[*setup.Error](err); ok && e.Fault == setup.RelatedGame {
		// The offer keeps whatever else was asked for, if the nearest game allows it.
		if s, err = setup.ParseFrom(strings.Replace(r.Command.Words, e.Word, e.Game.String(), 1), defaults, false); err != nil || s.HasFrom() {
			s = defaults
			s.Rules = e.Game.Rules()
		}
		return none, request.Ask(func(p view.Renderer) chat.View {
			return chat.View{Lines: view.Lines(request.RefusalLine(p, e)), Buttons: view.Rows(1, view.NewGameButton(p, p.Title(e.Game), s))}
		})
	}
	if err != nil {
		return none, err
	}
	if replied := r.Command.RepliedPerson; named == nil && !s.Open && !s.Invited && s.Level == 0 && !s.Shared && replied != nil && replied.ID != r.From.ID && replied.Kind != chat.Masked {
		named = replied
	}
	switch {
	case strings.TrimSpace(r.Command.Words) == "" && r.Command.Named == nil && named == nil:
		return request.Announce(view.SetupCard(button.Setup, s, view.QuickPage)), nil
	case r.From.Kind != chat.Human && s.HasFrom():
		return none, request.ErrMasked
	case r.From.Kind != chat.Human:
		// Anonymous admins share one ID, but a button press carries the real user.
		return request.Announce(view.SetupCard(button.Setup, s, view.CustomPage)), nil
	}
	opponent, err := invitee(r, named)
	if err != nil {
		return none, err
	}
	if err := c.checkNoChallenge(r, opponent); err != nil {
		return none, err
	}
	return c.start(r, s, opponent, "")
}

// checkNoChallenge keeps two people to one open challenge in a room, so that nobody can be pinged over and over.
func (c *Commands) checkNoChallenge(r *request.Request, opponent match.Player) error {
	involved, err := c.matches.Involving(r.Me, r.Place.Platform)
	for _, rec := range involved {
		m := rec.Match
		if _, here := rec.BoardIn(r.Place.Room); !here || m.Phase() != match.Challenged {
			continue
		}
		if m.Player(game.South).ID == r.Me.ID && m.Invites(opponent) || m.Player(game.South).ID == opponent.ID && m.Invites(r.Me) {
			return request.RefuseWith("refusal.challenge-open", view.BoardButton(m))
		}
	}
	return err
}

// invitee checks that a named person could take a seat. Nil is anyone.
func invitee(r *request.Request, named *chat.Person) (match.Player, error) {
	switch {
	case named == nil:
		return match.Player{}, nil
	case named.Kind != chat.Human:
		return match.Player{}, request.Refuse("refusal.not-a-person")
	case named.ID == r.From.ID, named.Handle != "" && strings.EqualFold(named.Handle, r.From.Handle):
		return match.Player{}, request.Refuse("refusal.yourself")
	case named.ID == "":
		return match.Player{Handle: named.Handle}, nil
	}
	return match.Player{ID: named.ID, Name: named.Name}, nil
}

// start makes a game or a challenge of any kind, on a message of the bot's or else a new one.
func (c *Commands) start(r *request.Request, s setup.Setup, opponent match.Player, on chat.MessageID) (none request.Response, err error) {
	if err := r.Preferences().CheckRoom(r.Place); err != nil {
		return none, err
	}
	defer func() {
		if err == nil {
			r.RememberRules(s.Rules)
		}
	}()
	if s.HasFrom() {
		if err := r.CheckNotInPlay(s.From); err != nil {
			return none, err
		}
	}
	switch canShare := r.Place.Can.Has(chat.CanShare); {
	case s.Level != 0 || s.Shared:
	case opponent == match.Player{} && (s.Invited || !canShare):
		return c.startAcross(r, s, on)
	case !canShare:
		return none, request.RefuseWith("refusal.nobody-here", func(p view.Renderer) [][]chat.Button { return view.PeopleButtons(p, s.Rules) })
	}
	b := newBoard(r, on)
	b.Serves, b.Ping[game.North] = [2]bool{true, true}, on == "" && !s.Shared
	return none, r.Commit(c.create(r, s, r.Me, opponent, b))
}

// create drafts a match. One from a given position counts as assisted, since that may be won already.
func (c *Commands) create(r *request.Request, s setup.Setup, challenger, opponent match.Player, b store.Board) *matches.Draft {
	d := c.matches.Create(terms(r, s, challenger, opponent), b)
	d.RoundsOpen, d.FromPosition, d.Assisted = roundsOpen(s), s.HasFrom(), s.HasFrom()
	if s.Games() > 1 {
		d.Series.Games = s.Games()
	}
	return d
}

// roundsOpen reports whether a challenge is for the full game only because nobody chose its length.
func roundsOpen(s setup.Setup) bool {
	return s.Level == 0 && !s.Shared && s.Rules.Rounds() == 0 && !s.RoundsChosen() && !s.HasFrom()
}

func terms(r *request.Request, s setup.Setup, challenger, opponent match.Player) match.Terms {
	t := match.Terms{
		Challenger: match.Player{ID: challenger.ID, Name: challenger.Name}, Opponent: opponent,
		Rated: s.Rated(), Tossed: s.Starter() == setup.Random, Lifetime: challengeLifetime,
	}
	if s.Level != 0 {
		t.Opponent = match.Player{CPU: s.For(r.Preferences().Profile).Level.String()}
	}
	if s.Shared {
		t.Opponent = t.Challenger
	}
	if r.Place.Can.Has(chat.CanPost) { // a clock needs a way to warn
		t.Clock = s.Clock()
	}
	first := game.South
	if s.Starter() == setup.Them || t.Tossed && rand.N(2) == 1 {
		first = game.North
	}
	if t.Start = matches.Deal(s.Rules, first); s.HasFrom() {
		t.Start = s.From.WithMover(first)
	}
	return t
}

// newBoard is a board here in the sender's style. An empty message is yet to be posted.
func newBoard(r *request.Request, message chat.MessageID) store.Board {
	return store.Board{
		Place: r.Place, Message: message,
		Style: r.Preferences().Profile.Style, Language: r.BoardLanguage(),
	}
}

// SetupPage turns the set-up card to another page.
func (*Commands) SetupPage(r *request.Request) (request.Response, error) {
	page, ok := view.SetupPressed(r.Renderer(), r.Data)
	if !ok {
		return request.Response{}, request.ErrBadButton
	}
	opened, err := request.Read(r, func(tx *store.Tx) bool { return tx.IsTournamentCard(r.Place.Room, r.Pressed) })
	if opened {
		err = tournament.AlreadyStarted
	}
	return request.Replace(page), err
}

// claim runs a press that makes its message a match, or fails with taken if another press has done so.
func (c *Commands) claim(r *request.Request, taken error, start func(setup.Setup) (request.Response, error)) (none request.Response, err error) {
	s, ok := setup.FromCode(r.Data.Arg(0))
	if !ok || s.Format != "" {
		return none, request.ErrBadButton
	}
	// The note of the claim outlasts the message's time as a board.
	event := chat.EventID("claim\x00" + string(r.Place.Room) + "\x00" + string(r.Pressed))
	defer c.claims.Lock(event)()
	isNew, err := r.Once(event)
	shown, readErr := c.matches.ShownBy(r.Place.Room, r.Pressed)
	if err := cmp.Or(err, readErr); err != nil || !isNew || shown != nil {
		return none, cmp.Or(err, taken)
	}
	return start(s)
}

// Start turns the pressed card into the game or, for a card that others may not see, starts it in a new message.
func (c *Commands) Start(r *request.Request) (request.Response, error) {
	on := r.Pressed
	if r.Data.Verb == button.StartNew {
		on = ""
	}
	return c.claim(r, request.Refuse("refusal.started"), func(s setup.Setup) (request.Response, error) {
		return c.start(r, s, match.Player{}, on)
	})
}

// doubleTap is the least time in which a second press of a button counts as the same one.
const doubleTap = 2 * time.Second

// NewGame starts what its button describes in a new message.
func (c *Commands) NewGame(r *request.Request) (none request.Response, err error) {
	s, ok := setup.FromCode(r.Data.Arg(0))
	if !ok || s.Format != "" {
		return none, request.ErrBadButton
	}
	return c.startOnce(r, s)
}

// startOnce starts a game in a new message, and only one for a double tap.
func (c *Commands) startOnce(r *request.Request, s setup.Setup) (none request.Response, err error) {
	// A press takes its own period and the next, so that two on either side of a boundary still meet.
	period := func(at time.Time) chat.EventID {
		return chat.EventID(fmt.Sprint("new\x00", r.Place.Room, r.Pressed, r.Me.ID, r.Data.Arg(0), at.Truncate(doubleTap).Unix()))
	}
	for _, event := range []chat.EventID{r.ID, period(r.Now), period(r.Now.Add(doubleTap))} {
		if isNew, err := r.Once(event); !isNew {
			return none, cmp.Or(err, request.Refuse("refusal.started"))
		}
	}
	return c.start(r, s, match.Player{}, "")
}
