package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/store"
)

const day = 24 * time.Hour

// setPresent adds the bot to the room's server or group, or removes it.
func (a *app) setPresent(present bool) {
	switch {
	case a.platform == onTelegram && present:
		a.telegram().RestrictBot(a.person("ann"), a.room, telegramtest.Unrestricted)
	case a.platform == onTelegram:
		a.telegram().RestrictBot(a.person("ann"), a.room, telegramtest.Removed)
	case present:
		a.discord().Invite(a.room)
	default:
		a.discord().Kick(a.room)
	}
}

func (w *world) awaitPresent(space chat.SpaceID, present bool) {
	w.until(fmt.Sprint("the bot's presence is ", present), func() (known bool) {
		w.must(w.store.View(func(tx *store.Tx) error {
			p, stored := tx.Presences()[space]
			known = stored && present == (p.Removed == 0)
			return nil
		}))
		return known
	})
	w.within(w.hub.Settle)
}

// settle gives the room settings and a leaderboard, and gives its space.
func (a *app) settle() (space chat.SpaceID) {
	a.service.SetAdmin(a.person("ann"), a.room, true)
	a.say("ann", "/settings")
	a.press("ann", "Pings")
	a.press("ann", "Pings off")
	a.say("ann", "/play "+small+" @bob")
	a.press("bob", "Accept")
	sow(player{a, "ann"}, player{a, "bob"}, smallWin)
	a.w.must(a.w.store.View(func(tx *store.Tx) error {
		for id := range tx.People() {
			if spaces := tx.Profile(id).Spaces; spaces != nil {
				space = spaces[len(spaces)-1]
			}
		}
		return nil
	}))
	return space
}

func (w *world) expectSpace(space chat.SpaceID, kept bool) {
	w.t.Helper()
	w.must(w.store.View(func(tx *store.Tx) error {
		listed := false
		for id := range tx.People() {
			listed = listed || slices.Contains(tx.Profile(id).Spaces, space)
		}
		if set := tx.Settings(space).NoPings; set != kept || listed != kept {
			w.t.Errorf("settings kept: %v; leaderboard kept: %v; want %v", set, listed, kept)
		}
		return nil
	}))
}

func TestAChatThatRemovedTheBotIsErasedAfter30Days(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		space := a.settle()
		a.setPresent(false)
		w.awaitPresent(space, false)
		w.pass(29 * day)
		a.setPresent(true)
		w.awaitPresent(space, true)
		w.pass(40 * day)
		w.expectSpace(space, true)

		a.setPresent(false)
		w.awaitPresent(space, false)
		w.pass(29 * day)
		w.expectSpace(space, true)
		w.pass(2 * day)
		w.expectSpace(space, false)
		a.in("@ann").say("ann", "/stats").has("rating 1662")
	})
}

func TestDiscordTellsOfRemovalsWhileTheBotWasAwayButAnOutageIsNone(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	space := a.settle()
	w.restart(0)
	w.awaitPresent(space, true)
	a.discord().Dispatch("GUILD_DELETE", `{"id":"`+strings.TrimPrefix(string(space), "discord:")+`","unavailable":true}`)
	a.say("ann", "/top")
	w.pass(31 * day)
	w.expectSpace(space, true)

	w.stop()
	a.setPresent(false)
	w.start()
	w.awaitPresent(space, false)
	// People who have installed the app themselves may go on using the leaderboard.
	w.pass(20 * day)
	a.say("ann", "/top kalah").has("Ann")
	w.pass(20 * day)
	w.expectSpace(space, true)
	w.pass(11 * day)
	w.expectSpace(space, false)
}
