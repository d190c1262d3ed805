package hub

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
	"mancala/store"
)

// challengeLifetime is how long a challenge or an invitation stays open.
const challengeLifetime = 24 * time.Hour

// defaultSetup is the chat's game: against the CPU where nobody else can play, else open to anyone.
func (r *request) defaultSetup() setup.Setup {
	s := setup.Setup{Rules: r.defaultRules()}
	if r.Place.Direct || !r.Place.Can.Has(chat.CanShare) {
		s.Level = search.Easy
	}
	return s
}

// greet answers "start", which a link may follow with an invitation's code.
func (r *request) greet() error {
	if _, isCode := parseCode(r.word()); isCode {
		return r.run("join", r.word())
	}
	latest, err := r.latestHere()
	if err != nil {
		return err
	}
	s := r.defaultSetup()
	r.announce(func(p view.Pen) chat.View {
		p.Owner = ""
		return p.Greeting(s, latest)
	})
	return nil
}

func (r *request) play() error {
	if err := r.checkRoom(); err != nil {
		return err
	}
	defaults, named := r.defaultSetup(), r.command.Named
	if named != nil && named.Kind == chat.ThisBot {
		defaults.Level, named = search.Easy, nil
	}
	s, err := setup.Parse(r.command.Words, defaults, named != nil)
	if err != nil {
		return err
	}
	open := strings.Contains(strings.ToLower(r.command.Words), setup.Anyone)
	if replied := r.command.RepliedPerson; named == nil && !open && s.Level == 0 && replied != nil && replied.ID != r.From.ID && replied.Kind == chat.Human {
		named = replied
	}
	switch {
	case strings.TrimSpace(r.command.Words) == "" && r.command.Named == nil && named == nil:
		r.announce(setupCard(button.Setup, s, view.QuickPage))
		return nil
	case r.From.Kind != chat.Human:
		// A press says who is behind the mask.
		r.announce(setupCard(button.Setup, s, view.CustomPage))
		return nil
	}
	opponent, err := r.invitee(named)
	if err != nil {
		return err
	}
	return r.start(s, opponent, "")
}

// invitee checks that a named person could take a seat. Nil is anyone.
func (r *request) invitee(named *chat.Person) (match.Player, error) {
	switch {
	case named == nil:
		return match.Player{}, nil
	case named.Kind != chat.Human:
		return match.Player{}, refuse("refusal.not-a-person")
	case named.ID == r.From.ID, named.Handle != "" && strings.EqualFold(named.Handle, r.From.Handle):
		return match.Player{}, refuse("refusal.yourself")
	case named.ID == "":
		return match.Player{Handle: named.Handle}, nil
	}
	return match.Player{ID: match.PlayerID(named.ID), Name: named.Name}, nil
}

// checkRoom refuses a new game where the admins allow none.
func (r *request) checkRoom() error {
	rooms := r.preferences().settings.Rooms
	if len(rooms) > 0 && !slices.Contains(rooms, r.room()) && !slices.Contains(rooms, store.RoomID(r.Place.Parent)) {
		return refuse("refusal.wrong-channel")
	}
	return nil
}

// admit checks that the sender may take a seat in a new game here.
func (r *request) admit() error {
	if err := r.checkRoom(); err != nil {
		return err
	}
	return r.makeRoom(r.me.ID)
}

// start makes a challenge or a CPU game, on a message of the bot's or else a new one.
func (r *request) start(s setup.Setup, opponent match.Player, on chat.MessageID) error {
	if s.Level == 0 && !r.Place.Can.Has(chat.CanShare) {
		return refuse("refusal.nobody-here")
	}
	if err := r.admit(); err != nil {
		return err
	}
	b := r.newBoard(on)
	b.Serves, b.Ping[game.North] = [2]bool{true, true}, on == ""
	if err := r.commit(r.newDraft(r.terms(s, r.me, opponent), b)); err != nil {
		return err
	}
	if on == "" {
		r.answerWithBoard()
	}
	return nil
}

func (r *request) terms(s setup.Setup, challenger, opponent match.Player) match.Terms {
	terms := match.Terms{
		Challenger: match.Player{ID: challenger.ID, Name: challenger.Name}, Opponent: opponent,
		Rated: !s.Unrated, Tossed: s.Starter() == setup.Random, Lifetime: challengeLifetime,
	}
	if s.Level != 0 {
		terms.Opponent = match.Player{CPU: s.Level.String()}
	}
	if r.Place.Can.Has(chat.CanPost) { // no warning, no clock
		terms.Clock = s.Clock()
	}
	first := game.South
	if s.Starter() == setup.Them || terms.Tossed && rand.N(2) == 1 {
		first = game.North
	}
	terms.Start = deal(s.Rules, first)
	return terms
}

func deal(rules game.Rules, first game.Seat) game.Position {
	return rules.Deal(first, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

// newBoard is a board here in the sender's style. An empty message is yet to be posted.
func (r *request) newBoard(message chat.MessageID) store.Board {
	place := storedPlace(r.Place)
	return store.Board{
		Place: place, Message: store.MessageID(message), Style: r.preferences().profile.Style,
		Language: r.boardLanguage(), Excused: r.hub.uptime.lost(place.Platform, r.now),
	}
}

func (r *request) newDraft(terms match.Terms, boards ...store.Board) *draft {
	m := match.New(r.hub.ids.next(r.now), terms, r.now)
	return &draft{Record: &store.Record{Match: m, Boards: boards}, now: r.now, revision: m.Revision(), stage: m.Stage(), fresh: true}
}

func setupCard(verb button.Verb, s setup.Setup, name string) page {
	return func(p view.Pen) chat.View {
		v, _ := p.Setup(verb, s, name) // the page has been checked
		return v
	}
}

// pressedSetup reads the setup that a card's button carries.
func (r *request) pressedSetup() (setup.Setup, error) {
	s, ok := setup.FromCode(r.data.Arg(0))
	if !ok {
		return s, errBadButton
	}
	return s, nil
}

// setupPage turns the set-up card to another page.
func (r *request) setupPage() error {
	s, err := r.pressedSetup()
	if err != nil {
		return err
	}
	if _, ok := r.pen().Setup(r.data.Verb, s, r.data.Arg(1)); !ok {
		return errBadButton
	}
	r.replace(setupCard(r.data.Verb, s, r.data.Arg(1)))
	return nil
}

// claim runs a press that makes its message a match, unless another has done so.
func (r *request) claim(taken error, start func(setup.Setup) error) error {
	s, err := r.pressedSetup()
	if err != nil {
		return err
	}
	at := address{r.Place.Room, r.pressed}
	defer r.hub.claims.lock(at)()
	// The note of the claim outlasts the message's time as a board.
	fresh, err := r.actOnce(store.EventID("claim\x00" + string(at.room) + "\x00" + string(at.message)))
	if err != nil {
		return err
	}
	if !fresh || r.hub.showsMatch(at) {
		return taken
	}
	return start(s)
}

// startHere turns the pressed card into the game.
func (r *request) startHere() error {
	return r.claim(refuse("refusal.started"), func(s setup.Setup) error { return r.start(s, match.Player{}, r.pressed) })
}

// startNew starts a game in a new message, for a card that others may not see.
func (r *request) startNew() error {
	return r.claim(refuse("refusal.started"), func(s setup.Setup) error { return r.start(s, match.Player{}, "") })
}
