//go:build unix

package endtoend

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
)

// buttonPlayers start games that are played by the data of their buttons alone.
// Wording and labels differ between releases, and that data does not.
type buttonPlayers struct {
	t        *testing.T
	platform *platform
	people   int

	mu    sync.Mutex
	shown map[standin.Room]shownButtons
}

// shownButtons is the newest message with buttons in a room.
type shownButtons struct {
	standin.Message
	match    match.ID
	revision match.Revision
}

// data lists the buttons that have one of some verbs.
func (s shownButtons) data(verbs ...button.Verb) (found []string) {
	for _, b := range slices.Concat(s.Buttons...) {
		if verb, _, _ := strings.Cut(b.Data, ":"); !b.Disabled && slices.Contains(verbs, button.Verb(verb)) {
			found = append(found, b.Data)
		}
	}
	return found
}

func newButtonPlayers(t *testing.T, p *platform) *buttonPlayers {
	players := &buttonPlayers{t: t, platform: p, shown: map[standin.Room]shownButtons{}}
	p.Watch(func(room standin.Room, m standin.Message) {
		next := shownButtons{Message: m}
		for _, b := range slices.Concat(m.Buttons...) {
			if data, _ := button.Decode(chat.ButtonData(b.Data)); data.Match != 0 {
				next.match, next.revision = data.Match, max(next.revision, data.Revision)
			}
		}
		players.mu.Lock()
		defer players.mu.Unlock()
		if last := players.shown[room]; len(m.Buttons) > 0 && next.revision >= last.revision && m.Changed > last.Changed {
			players.shown[room] = next
		}
	})
	return players
}

func (b *buttonPlayers) person() (who standin.Person, handle string) {
	b.people++
	handle = fmt.Sprint("player", b.people)
	return b.platform.Person(handle, handle), handle
}

// alone has a new person type a command in their DM.
func (b *buttonPlayers) alone(command string) *buttonGame {
	who, _ := b.person()
	return b.start(b.platform.Direct(who), command, who)
}

// challenge has a new person challenge another in a new group.
func (b *buttonPlayers) challenge(rules string) *buttonGame {
	challenger, _ := b.person()
	opponent, handle := b.person()
	return b.start(b.platform.Group(), "/play "+rules+" @"+handle, challenger, opponent)
}

func (b *buttonPlayers) start(room standin.Room, command string, people ...standin.Person) *buttonGame {
	_, err := b.platform.Type(people[0], room, command, "")
	must(b.t, err)
	g := &buttonGame{b, room, command, people}
	g.await("an answer", func(s shownButtons) bool { return s.ID != "" })
	return g
}

// buttonGame is a room, the command that was typed there, and the people in it.
type buttonGame struct {
	*buttonPlayers
	room    standin.Room
	command string
	seated  []standin.Person
}

// advancing lists the verbs that move a game on.
var advancing = []button.Verb{button.Accept, button.Sow, button.NextRound}

func (g *buttonGame) latest() shownButtons {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.shown[g.room]
}

func (g *buttonGame) await(what string, holds func(shownButtons) bool) (s shownButtons) {
	g.t.Helper()
	if !eventually(func() bool { s = g.latest(); return holds(s) }) {
		g.t.Fatalf("gave up waiting for %s after %q on %s: %+v", what, g.command, g.platform.name, s)
	}
	return s
}

// awaitTurn returns once a person can act, or the game is over.
func (g *buttonGame) awaitTurn() shownButtons {
	g.t.Helper()
	return g.await("a turn", func(s shownButtons) bool { return s.data(advancing...) != nil || s.data(button.Rematch) != nil })
}

// pressAll has everybody press every pit. The buttons carry a revision, so only one press counts.
func (g *buttonGame) pressAll(s shownButtons) (presses []standin.Action) {
	choices := s.data(advancing...)
	for _, i := range rand.Perm(len(choices)) {
		for _, who := range g.seated {
			presses = append(presses, g.platform.Press(who, g.room, s.ID, choices[i]))
		}
	}
	return presses
}

func (g *buttonGame) awaitAnswers(actions ...standin.Action) {
	g.t.Helper()
	for _, action := range actions {
		g.await("an answer", func(shownButtons) bool {
			select {
			case <-action.Answered():
				return true
			default:
				return false
			}
		})
	}
}

func (g *buttonGame) advanceFrom(s shownButtons) {
	g.t.Helper()
	g.awaitAnswers(g.pressAll(s)...)
	g.await("a move", func(now shownButtons) bool { return now.revision > s.revision })
}

// playAll plays each game until its board has a button with some verb.
func playAll(games []*buttonGame, until button.Verb) {
	for _, g := range games {
		for s := g.awaitTurn(); s.data(until) == nil; s = g.awaitTurn() {
			g.advanceFrom(s)
		}
	}
}
