//go:build unix

package endtoend

import (
	"strings"
	"sync"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/testkit/standin"
	"mancala/game/match"
	"mancala/store"
)

// admin keeps changing a group's board style, one change at a time.
type admin struct {
	t testing.TB
	// game is played in the group, and tells which space that is in the store.
	game    *session
	match   match.ID
	card    standin.Message
	changes int

	mu sync.Mutex
	// asked is the style last typed. applied is the last that a card or the store has shown.
	asked, applied store.Style
}

// newAdmin needs a running bot.
func newAdmin(t testing.TB, p *platform) *admin {
	players := newCrowd(t).seat(p, 1, plan{rules: "kalah"})
	players.sow(1)
	a := &admin{t: t, game: players.sessions[0]}
	players.each(func(at *session) { a.match = at.board.match })
	p.SetAdmin(a.game.challenger, a.game.room, true)
	p.Watch(func(room standin.Room, m standin.Message) {
		if room == a.game.room {
			a.see(m)
		}
	})
	a.card = newInbox(t, p).await(a.game, "/settings", func(m standin.Message) bool { return hasButton(m, button.Setting) })
	return a
}

func (a *admin) see(card standin.Message) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if hasButton(card, button.Setting) && strings.Contains(strings.ToLower(card.Text), "boards: "+string(a.asked)) {
		a.applied = a.asked
	}
}

// change asks for another style, unless the last change is still on its way.
func (a *admin) change() {
	a.mu.Lock()
	if a.asked != a.applied {
		a.mu.Unlock()
		return
	}
	a.changes++
	a.asked = []store.Style{"emoji", "text", "words"}[a.changes%3]
	a.mu.Unlock()
	if a.game.platform.name == discord {
		// Discord's command takes no options.
		data := button.Data{Verb: button.Setting, Owner: decode(a.card.Buttons[0][0]).Owner, Args: []string{"style", string(a.asked)}}
		a.game.platform.Press(a.game.challenger, a.game.room, a.card.ID, string(data.Encode()))
		return
	}
	_, err := a.game.platform.Type(a.game.challenger, a.game.room, "/settings style="+string(a.asked), "")
	must(a.t, err)
}

// audit expects the store to hold the last change that was confirmed, or the one after it.
func (a *admin) audit(tx *store.Tx) {
	a.mu.Lock()
	defer a.mu.Unlock()
	rec, err := tx.Match(a.match)
	must(a.t, err)
	stored := tx.Settings(rec.Boards[0].Place.Space).Style
	if stored != a.asked && stored != a.applied {
		a.t.Errorf("on %s the style is %q, after %q was confirmed and %q asked for", a.game.platform.name, stored, a.applied, a.asked)
	}
	if a.applied = stored; !a.game.platform.keepsEvents() {
		a.asked = stored // the command is lost, and nothing said otherwise
	}
}

// awaitChange returns once the last change has been confirmed. One that its platform kept must be, with no second try.
func (a *admin) awaitChange() {
	await(a.t, "a setting to be confirmed", func() bool {
		a.mu.Lock()
		defer a.mu.Unlock()
		return a.asked == a.applied
	})
}
