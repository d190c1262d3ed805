//go:build unix

package endtoend

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"mancala/game/search"
	"mancala/store"
)

// busyHost is both platforms on one bot, with every way of playing.
func busyHost(t *testing.T, sessionsEach int) (*host, *crowd) {
	d, tg := newPlatform(t, discord, forLoad), newPlatform(t, telegram, forLoad)
	// Only Telegram delivers a typed command again; on Discord, trying again would be a second command.
	typists := []plan{{rules: "kalah", cpu: search.Easy, typed: true}, {rules: "aliguli rounds=2", typed: true}}
	people := newCrowd(t).seat(d, sessionsEach, everyKind...).seat(tg, sessionsEach, slices.Concat(everyKind, typists)...)
	return newHost(t, d, tg), people
}

// catchUp waits, with nobody acting, until every board shows what was saved, the
// CPU has had its turns, and every step that a platform kept has taken effect.
func (c *crowd) catchUp(saved map[*session]version) {
	c.t.Helper()
	c.await("the board to catch up", func(t *session) bool {
		due := t.waiting() && t.platform.keepsEvents()
		return t.board.compare(saved[t]) >= 0 && t.next != nil && !due
	})
	c.repeatLost()
}

// soakTerms adds clocks, ratings and invitations to the ways of playing.
var soakTerms = []plan{
	{rules: "kalah", terms: "clock=1m rated=yes"}, {rules: "aliguli rounds=1", terms: "clock=1m rated=yes"},
	{rules: "kalah", terms: "clock=1m rated=yes", invited: true}, {rules: "kalah", terms: "rated=no", invited: true},
}

// playTime gives how long the bot lives before a kill. It is long enough, now and then, to pass the sweep that comes each second.
func playTime(kill int) time.Duration {
	if kill%20 == 1 {
		return 900*time.Millisecond + rand.N(400*time.Millisecond)
	}
	return rand.N(200 * time.Millisecond)
}

func TestCrashSoak(t *testing.T) {
	if testing.Short() {
		t.Skip("kills the bot many times")
	}
	kills, downtime := 10, time.Duration(0)
	if given := os.Getenv("MANCALA_TEST_KILLS"); given != "" {
		var err error
		kills, err = strconv.Atoi(given)
		must(t, err)
		// Spread over the kills, this would run out a one-minute clock that counted it.
		downtime = time.Minute
	}
	h, people := busyHost(t, 6)
	idlers := newCrowd(t)
	for _, p := range h.platforms {
		people.seat(p, len(soakTerms), soakTerms...)
		idlers.seat(p, 2, soakTerms[0], soakTerms[2])
	}
	people.audited()
	bot := h.serve()
	admins := []*admin{newAdmin(t, h.platforms[0]), newAdmin(t, h.platforms[1])}
	auditSettings := func(tx *store.Tx) {
		for _, a := range admins {
			a.audit(tx)
		}
	}
	idlers.sow(6)
	people.sow(1)

	var ran uptime
	var behind, inFlight int
	for kill := 1; kill <= kills; kill++ {
		stop := func() {}
		// Every second kill comes while the bot starts and catches up.
		if kill%2 == 0 {
			time.Sleep(rand.N(250 * time.Millisecond))
		} else {
			stop = people.play(pace{})
			// Settings change at the last moment, so that some are in flight.
			time.Sleep(playTime(kill))
			for _, a := range admins {
				a.change()
			}
			time.Sleep(rand.N(20 * time.Millisecond))
		}
		bot.kill()
		ran.add(bot)
		restart := time.Now().Add(downtime / time.Duration(kills))
		stop()
		bot.expectNoErrors()
		saved := people.saved(h, auditSettings, people.forgetUnsavedInvitations)
		people.each(func(at *session) {
			if saved[at] != at.board.version {
				behind++
			} else if at.waiting() {
				inFlight++
			}
		})
		if t.Failed() {
			t.Fatalf("after kill %d", kill)
		}
		time.Sleep(time.Until(restart))
		if bot = h.launch(mancalaBinary, "serve"); kill%2 == 0 || kill == kills {
			bot.connected()
			people.catchUp(saved)
		}
	}
	people.sow(1)
	people.awaitClosedChallenges()
	for _, a := range admins {
		a.awaitChange()
	}
	bot.terminate()
	ran.add(bot)
	bot.expectNoErrors()
	people.saved(h, auditSettings)
	games, moves := people.audit(h)
	t.Logf("%d kills left %d boards behind the disk and %d steps unsaved; %d moves of %d games are as shown", kills, behind, inFlight, moves, games)
	t.Logf("%d settings were changed; %d of %d idle games ran out of time", admins[0].changes+admins[1].changes, idlers.auditClocks(h, ran), len(idlers.sessions))
}

func TestTerminationFinishesWhatIsInFlight(t *testing.T) {
	h, people := busyHost(t, 12)
	people.audited()
	bot := h.serve()
	stop := people.play(pace{})
	people.await("play to be under way", func(at *session) bool { return at.sowings >= 5 })
	if took := bot.terminate(); took > 5*time.Second {
		t.Errorf("stopping took %v", took)
	}
	stop()
	bot.expectNoErrors()
	saved := people.saved(h)
	people.each(func(at *session) {
		if saved[at] != at.board.version {
			t.Errorf("%+v was saved but not shown: %v", saved[at], at)
		}
	})

	bot = h.serve()
	people.catchUp(saved)
	people.sow(1)
	bot.terminate()
	people.audit(h)
}
