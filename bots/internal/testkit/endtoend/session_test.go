//go:build unix

package endtoend

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
	"mancala/game/search"
)

// The challenger and the opponent have these names at every session.
const challengerName, opponentName = "Asha", "Bela"

// sowablePit matches the label of a pit that can be played.
var sowablePit = regexp.MustCompile(`^[A-Z]·`)

// plan is what a session plays, and how.
type plan struct {
	rules string
	// cpu is 0 between people.
	cpu search.Level
	// typed moves with /move and starts again with /play. Unlike a press, those carry no revision.
	typed bool
	// invited starts each game with /invite and /join, and gives each person a board in their own DM.
	invited bool
	// terms is more words for the command, such as a clock.
	terms string
}

// session is a room in which people play one game after another, going only by what they see.
type session struct {
	plan
	platform             *platform
	room                 standin.Room
	challenger, opponent standin.Person
	// opponentRoom is room, unless the opponent was invited.
	opponentRoom standin.Room
	// command starts a game.
	command string

	board board
	// next is what the board asks for, if anything, and begun is when that was done.
	next  *step
	begun time.Time
	// action is the last thing sent.
	action standin.Action

	commands, sowings int
	// sown is the last sowing.
	sown sowing
	// cpuTurns holds the time from a sowing to the board with the CPU's whole answer.
	cpuTurns []time.Duration
	// These are kept only for an audit. challenges holds the cards of each, until one is closed.
	turns      map[version]*turn
	challenges map[match.ID][]board
}

// signedUp numbers people, whose handles must differ.
var signedUp atomic.Int32

// newSession signs its people up. It calls group only if they play in one.
func newSession(p *platform, plan plan, group func() standin.Room) *session {
	n := signedUp.Add(1)
	handle, words := fmt.Sprint("bela", n), strings.TrimSpace(plan.rules+" "+plan.terms)
	t := &session{plan: plan, platform: p, challenger: p.Person(fmt.Sprint("asha", n), challengerName)}
	if plan.cpu == 0 {
		t.opponent = p.Person(handle, opponentName)
	}
	switch {
	case plan.cpu != 0:
		t.room, t.command = p.Direct(t.challenger), "/play "+words+" cpu="+plan.cpu.String()
	case plan.invited:
		t.room, t.opponentRoom, t.command = p.Direct(t.challenger), p.Direct(t.opponent), "/invite "+words
	default:
		t.room, t.command = group(), "/play "+words+" @"+handle
	}
	t.opponentRoom = cmp.Or(t.opponentRoom, t.room)
	t.next = &step{who: t.challenger, room: t.room, line: t.command}
	return t
}

// version is a point in a session's play. Later matches have higher IDs.
type version struct {
	match    match.ID
	revision match.Revision
}

func (m version) compare(other version) int {
	return cmp.Or(cmp.Compare(m.match, other.match), cmp.Compare(m.revision, other.revision))
}

// sowing is when a pit was tried, and on which board.
type sowing struct {
	at time.Time
	on version
}

// turn is a board with pits as it was shown, and the pit that was tried there, if any.
type turn struct {
	labels []string
	tried  string
}

// board is a message that shows a match.
type board struct {
	standin.Message
	version
	room standin.Room
}

// step is a press or, with a line, a typed command.
type step struct {
	who standin.Person
	// room is where a line is typed.
	room standin.Room
	verb button.Verb
	data string
	pit  string
	line string
}

// boardVerbs are the buttons that only a board or a challenge has.
var boardVerbs = []button.Verb{button.Accept, button.Cancel, button.Sow, button.NextRound, button.Rematch, button.More}

func boardIn(room standin.Room, m standin.Message) (board, bool) {
	for _, row := range m.Buttons {
		for _, b := range row {
			if data := decode(b); data.Match != 0 && slices.Contains(boardVerbs, data.Verb) {
				return board{m, version{data.Match, data.Revision}, room}, true
			}
		}
	}
	return board{}, false
}

func hasButton(m standin.Message, verb button.Verb) bool {
	return slices.ContainsFunc(slices.Concat(m.Buttons...), func(b standin.Button) bool { return decode(b).Verb == verb })
}

func (b board) is(room standin.Room, id standin.MessageID) bool { return b.room == room && b.ID == id }

func (t *session) String() string {
	return fmt.Sprintf("%s %+v at %+v, sent %v:\n%s", t.platform.name, t.plan, t.board.version, t.waiting(), t.board.Text)
}

// waiting reports whether something was sent, and has not yet led to a new board.
func (t *session) waiting() bool { return !t.begun.IsZero() }

// ready reports whether the next word is the people's.
func (t *session) ready() bool { return t.next != nil && !t.waiting() }

func (t *session) finished() bool { return t.next != nil && t.next.verb == button.Rematch }

var invitationCode = regexp.MustCompile(`\w{4}-\w{4}-\w{4}`)

// choose decides what to do about the board: nothing while the CPU thinks.
func (t *session) choose() *step {
	if t.invited && hasButton(t.board.Message, button.Cancel) {
		return &step{who: t.opponent, room: t.opponentRoom, line: "/join " + invitationCode.FindString(t.board.Text)}
	}
	var sowable []standin.Button
	var labels []string
	for _, row := range t.board.Buttons {
		for _, b := range row {
			verb, _, _ := strings.Cut(b.Data, ":")
			s := step{who: t.presser(), room: t.room, verb: button.Verb(verb), data: b.Data}
			switch s.verb {
			case button.Sow:
				if labels = append(labels, b.Label); sowablePit.MatchString(b.Label) {
					sowable = append(sowable, b)
				}
			case button.Accept:
				s.who = t.opponent
				return new(s)
			case button.Rematch:
				if decode(b).Arg(0) != "" {
					continue // another level, whose results are counted apart
				}
				if t.typed || t.invited {
					s.who, s.line = t.challenger, t.command
				}
				return new(s)
			case button.NextRound:
				return new(s)
			}
		}
	}
	if sowable == nil {
		return nil
	}
	if t.turns != nil {
		slices.Sort(labels) // North's own board is turned
		t.turns[t.board.version] = &turn{labels: labels}
	}
	return t.sow(sowable[rand.N(len(sowable))])
}

// presser is the challenger, unless the board is in the opponent's DM.
func (t *session) presser() standin.Person {
	if t.board.room != t.room {
		return t.opponent
	}
	return t.challenger
}

func (t *session) sow(pit standin.Button) *step {
	s := &step{who: t.presser(), room: t.board.room, verb: button.Sow, data: pit.Data, pit: pit.Label[:1]}
	// A board ends by naming the player to move.
	if text := t.board.Text; !t.invited && strings.LastIndex(text, opponentName) > strings.LastIndex(text, challengerName) {
		s.who = t.opponent
	}
	if t.typed {
		s.line = "/move " + s.pit
	}
	return s
}

// send takes the next step.
func (t *session) send() (err error) {
	s := t.next
	t.begun = time.Now()
	if shown := t.turns[t.board.version]; shown != nil {
		shown.tried = s.pit
	}
	if s.verb == button.Sow {
		t.sown = sowing{t.begun, t.board.version}
	}
	if s.line == "" {
		t.action = t.platform.Press(s.who, t.board.room, t.board.ID, s.data)
		return nil
	}
	if s.line == t.command {
		t.commands++
	}
	t.action, err = t.platform.Type(s.who, s.room, s.line, "")
	return err
}
