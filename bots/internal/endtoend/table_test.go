//go:build unix

package endtoend

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/standin"
	"mancala/game/match"
	"mancala/game/search"
)

// The challenger and the opponent have these names at every table.
const challengerName, opponentName = "Asha", "Bela"

// habit is what a table plays, and how.
type habit struct {
	rules string
	// cpu is 0 between people.
	cpu search.Level
	// typed moves with /move and starts again with /play. Unlike a press, those carry no revision.
	typed bool
}

// table is a room in which people play one game after another, going only by what they see.
type table struct {
	habit
	platform             *platform
	room                 standin.Room
	challenger, opponent standin.Person
	// invitation is the command that starts a game.
	invitation string

	board board
	// next is what the board asks for, if anything, and begun is when that was done.
	next  *step
	begun time.Time
	// action is the last thing sent.
	action standin.Action

	invitations, sowings int
	// turns is kept only for an audit.
	turns map[moment]*turn
}

// moment is a point in a table's play. Later matches have higher IDs.
type moment struct {
	match    match.ID
	revision match.Revision
}

func (m moment) compare(other moment) int {
	return cmp.Or(cmp.Compare(m.match, other.match), cmp.Compare(m.revision, other.revision))
}

// turn is a board with pits as it was shown, and the pit that was tried there, if any.
type turn struct {
	labels []string
	tried  string
}

// board is a message that shows a match.
type board struct {
	standin.Message
	moment
}

// step is a press or, with a line, a typed command.
type step struct {
	who  standin.Person
	verb button.Verb
	data string
	pit  string
	line string
}

func boardIn(m standin.Message) (board, bool) {
	if len(m.Buttons) == 0 {
		return board{}, false
	}
	data := decode(m.Buttons[0][0])
	return board{m, moment{data.Match, data.Revision}}, data.Match != 0
}

func (t *table) String() string {
	return fmt.Sprintf("%s %+v at %+v, sent %v:\n%s", t.platform.name, t.habit, t.board.moment, t.waiting(), t.board.Text)
}

// waiting reports whether something was sent, and has not yet led to a new board.
func (t *table) waiting() bool { return !t.begun.IsZero() }

// ready reports whether the next word is the people's.
func (t *table) ready() bool { return t.next != nil && !t.waiting() }

func (t *table) finished() bool { return t.next != nil && t.next.verb == button.Rematch }

// choose decides what to do about the board: nothing while the CPU thinks.
func (t *table) choose() *step {
	var sowable []standin.Button
	var labels []string
	for _, row := range t.board.Buttons {
		for _, b := range row {
			verb, _, _ := strings.Cut(b.Data, ":")
			s := step{who: t.challenger, verb: button.Verb(verb), data: b.Data}
			switch s.verb {
			case button.Sow:
				if labels = append(labels, b.Label); !strings.HasSuffix(b.Label, " 0") {
					sowable = append(sowable, b)
				}
			case button.Accept:
				s.who = t.opponent
				return new(s)
			case button.Rematch:
				if t.typed {
					s.line = t.invitation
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
		t.turns[t.board.moment] = &turn{labels: labels}
	}
	return t.sowing(sowable[rand.N(len(sowable))])
}

func (t *table) sowing(pit standin.Button) *step {
	s := &step{who: t.challenger, verb: button.Sow, data: pit.Data, pit: pit.Label[:1]}
	// A board ends by naming the player to move.
	if text := t.board.Text; strings.LastIndex(text, opponentName) > strings.LastIndex(text, challengerName) {
		s.who = t.opponent
	}
	if t.typed {
		s.line = "/move " + s.pit
	}
	return s
}

// send takes the next step.
func (t *table) send() (err error) {
	s := t.next
	t.begun = time.Now()
	if shown := t.turns[t.board.moment]; shown != nil {
		shown.tried = s.pit
	}
	if s.line == "" {
		t.action = t.platform.Press(s.who, t.room, t.board.ID, s.data)
		return nil
	}
	if s.line == t.invitation {
		t.invitations++
	}
	t.action, err = t.platform.Type(s.who, t.room, s.line, "")
	return err
}
