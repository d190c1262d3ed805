//go:build unix

package endtoend

import (
	"cmp"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"mancala/game/search"
)

// busyHost is both platforms on one bot, with every way of playing.
func busyHost(t *testing.T, tablesEach int) (*host, *crowd) {
	d, tg := newPlatform(t, discord, forLoad), newPlatform(t, telegram, forLoad)
	// Only Telegram delivers a typed command again; on Discord, trying again would be a second command.
	typists := []habit{{rules: "kalah", cpu: search.Easy, typed: true}, {rules: "aliguli rounds=2", typed: true}}
	people := newCrowd(t).seat(d, tablesEach, everyKind...).seat(tg, tablesEach, slices.Concat(everyKind, typists)...)
	return newHost(t, d, tg), people
}

// catchUp waits, with nobody acting, until every board shows what was saved, the
// CPU has had its turns, and every step that a platform kept has taken effect.
func (c *crowd) catchUp(saved map[*table]moment) {
	c.t.Helper()
	c.await("the board to catch up", func(t *table) bool {
		due := t.waiting() && t.platform.keepsEvents()
		return t.board.compare(saved[t]) >= 0 && t.next != nil && !due
	})
	c.repeatLost()
}

func TestCrashSoak(t *testing.T) {
	if testing.Short() {
		t.Skip("kills the bot many times")
	}
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("MANCALA_TEST_KILLS"), "10"))
	must(t, err)
	h, people := busyHost(t, 18)
	people.remembering()
	bot := h.serve()
	people.sow(1)

	var behind, inFlight int
	for kill := 1; kill <= kills; kill++ {
		stop := func() {}
		// Every fourth blow falls while the bot starts and catches up.
		if kill%4 == 0 {
			time.Sleep(rand.N(100 * time.Millisecond))
		} else {
			stop = people.play(pace{})
			// Long enough, now and then, to pass the sweep that comes each second.
			time.Sleep(rand.N(1200 * time.Millisecond))
		}
		bot.kill()
		stop()
		bot.expectNoErrors()
		saved := people.saved(h)
		people.each(func(at *table) {
			if saved[at] != at.board.moment {
				behind++
			} else if at.waiting() {
				inFlight++
			}
		})
		if t.Failed() {
			t.Fatalf("after kill %d", kill)
		}
		if bot = h.launch(mancalaBinary, "serve"); (kill+1)%4 != 0 || kill == kills {
			bot.connected()
			people.catchUp(saved)
		}
	}
	people.sow(1)
	bot.terminate()
	bot.expectNoErrors()
	games, moves := people.audit(h)
	t.Logf("%d kills left %d boards behind the disk and %d steps unsaved; %d moves of %d games are as shown", kills, behind, inFlight, moves, games)
}

func TestTerminationFinishesWhatIsInFlight(t *testing.T) {
	h, people := busyHost(t, 12)
	people.remembering()
	bot := h.serve()
	stop := people.play(pace{})
	people.await("play to be under way", func(at *table) bool { return at.sowings >= 5 })
	if took := bot.terminate(); took > 5*time.Second {
		t.Errorf("stopping took %v", took)
	}
	stop()
	bot.expectNoErrors()
	saved := people.saved(h)
	people.each(func(at *table) {
		if saved[at] != at.board.moment {
			t.Errorf("%+v was saved but not shown: %v", saved[at], at)
		}
	})

	bot = h.serve()
	people.catchUp(saved)
	people.sow(1)
	bot.terminate()
	people.audit(h)
}
