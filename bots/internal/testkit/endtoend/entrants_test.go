//go:build unix

package endtoend

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
)

// entrants is the people in one tournament, who play whatever boards they are shown.
type entrants struct {
	t        testing.TB
	platform *platform
	group    standin.Room
	// people is keyed by display name.
	people    map[string]standin.Person
	organiser standin.Person

	mu   sync.Mutex
	card standin.Message
	// announced counts the final results posted.
	announced int
	// copies counts the posts and edits of watchers' copies.
	copies int
	games  map[match.ID]*entrantsGame
	// lastPress is when anybody last pressed anything.
	lastPress time.Time
	// startWaits holds the time from the press that made a game due to each of its first boards, and moveWaits that from each move to its board.
	startWaits, moveWaits []time.Duration
}

// entrantsGame is the newest board of a game on which somebody can move, or its last.
type entrantsGame struct {
	board
	due time.Time
	// shown and pressed are about this revision. pressed is zero until a pit has been tried.
	shown, pressed time.Time
	rooms          map[standin.Room]bool
}

var moverName = regexp.MustCompile(`(Player\d+) to move`)

// enterTournament is startTournament, and waits for the first board.
func enterTournament(t testing.TB, p *platform, terms string, size int) *entrants {
	e := startTournament(t, p, terms, size)
	await(t, "the first board", func() bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		return len(e.games) > 0
	})
	return e
}

// startTournament opens a tournament in a new group, and has people join and start it.
func startTournament(t testing.TB, p *platform, terms string, size int) *entrants {
	e := &entrants{t: t, platform: p, group: p.Group(), people: map[string]standin.Person{}, games: map[match.ID]*entrantsGame{}}
	for range size {
		name := fmt.Sprint("Player", signedUp.Add(1))
		e.organiser = p.Person(strings.ToLower(name), name)
		e.people[name] = e.organiser
		_, err := p.Type(e.organiser, p.Direct(e.organiser), "/games", "")
		must(t, err)
	}
	p.Watch(e.see)
	_, err := p.Type(e.organiser, e.group, "/tournament "+terms, "")
	must(t, err)
	e.awaitCard("Players: 0")
	for _, who := range e.people {
		e.pressCard(who, "Join")
	}
	e.awaitCard(fmt.Sprint("Players: ", size))
	e.pressCard(e.organiser, "Start")
	return e
}

func (e *entrants) awaitCard(text string) {
	e.t.Helper()
	await(e.t, "the card to say "+text, func() bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		return strings.Contains(e.card.Text, text)
	})
}

func (e *entrants) pressCard(who standin.Person, label string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.lastPress = time.Now()
	e.platform.Press(who, e.group, e.card.ID, labelled(e.card, label))
}

// labelled gives the data of a message's button, or "" if there is none.
func labelled(m standin.Message, label string) string {
	for _, b := range slices.Concat(m.Buttons...) {
		if b.Label == label {
			return b.Data
		}
	}
	return ""
}

// newest gives the last message that someone sees in the group with some text in it.
func (e *entrants) newest(who standin.Person, text string) (standin.Message, bool) {
	for _, m := range slices.Backward(e.platform.Messages(who, e.group)) {
		if strings.Contains(m.Text, text) {
			return m, true
		}
	}
	return standin.Message{}, false
}

// open has someone press a button on the card, and gives the new message that has another.
func (e *entrants) open(who standin.Person, label, next string) (opened standin.Message) {
	e.pressCard(who, label)
	await(e.t, "a message with "+next, func() bool {
		all := e.platform.Messages(who, e.group)
		opened = all[len(all)-1]
		return labelled(opened, next) != ""
	})
	return opened
}

func (e *entrants) see(room standin.Room, m standin.Message) {
	e.mu.Lock()
	defer e.mu.Unlock()
	b, isBoard := boardIn(room, m)
	switch {
	case room == e.group && hasButton(m, button.Copy):
		e.copies++
	case room == e.group && hasButton(m, button.Tournament) && (e.card.ID == "" || labelled(m, "Manage") != ""):
		e.card = m
	case room == e.group && strings.Contains(m.Text, "Final standings"):
		e.announced++
	case isBoard && slices.ContainsFunc(strings.Fields(m.Text), func(word string) bool { return e.people[word] != "" }):
		e.seeBoard(b)
	}
}

func (e *entrants) seeBoard(b board) {
	g := e.games[b.match]
	if g == nil {
		g = &entrantsGame{due: e.lastPress, rooms: map[standin.Room]bool{}}
		e.games[b.match] = g
	}
	if !g.rooms[b.room] {
		g.rooms[b.room] = true
		e.startWaits = append(e.startWaits, time.Since(g.due))
	}
	waitsForTheOther := moverName.MatchString(b.Text) && !slices.ContainsFunc(slices.Concat(b.Buttons...), sowable)
	if waitsForTheOther || b.compare(g.version) <= 0 {
		return
	}
	if !g.pressed.IsZero() {
		e.moveWaits = append(e.moveWaits, time.Since(g.pressed))
	}
	g.board, g.shown, g.pressed = b, time.Now(), time.Time{}
}

func sowable(b standin.Button) bool {
	return decode(b).Verb == button.Sow && sowablePit.MatchString(b.Label)
}

// play moves on each board that has been on show for think, and again where a press has had no effect for retry.
func (e *entrants) play(think, retry time.Duration) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, g := range e.games {
		pits := slices.DeleteFunc(slices.Concat(g.Buttons...), func(b standin.Button) bool { return !sowable(b) })
		if len(pits) > 0 && time.Since(g.shown) >= think && time.Since(g.pressed) >= retry {
			g.pressed, e.lastPress = time.Now(), time.Now()
			e.platform.Press(e.people[moverName.FindStringSubmatch(g.Text)[1]], g.room, g.ID, pits[rand.N(len(pits))].Data)
		}
	}
}

func (e *entrants) playOut() {
	e.t.Helper()
	await(e.t, "the tournament to finish", func() bool { e.play(0, time.Second); return e.finished() })
}

func (e *entrants) finished() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.announced > 0 && strings.Contains(e.card.Text, "Final standings")
}
