package scenario

import (
	"net/http"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/telegramtest"
)

// refuseBoards has the platform refuse the bot's messages, as it does when something is wrong on its side.
func (a *app) refuseBoards() (mend func()) {
	a.w.log.expect("not delivered|cannot (answer|send)")
	if a.platform == onDiscord {
		for _, call := range []discordtest.Call{discordtest.ChannelPost, discordtest.FollowUp} {
			a.discord().Inject(discordtest.Fault{Call: call, Times: -1, Status: http.StatusBadRequest})
		}
		return a.discord().Heal
	}
	a.telegram().Inject(telegramtest.Fault{Method: "sendMessage", Status: http.StatusBadRequest, Description: "Bad Request: something new"})
	return a.telegram().ClearFaults
}

func TestNoClockRunsBeforeItsBoardIsUp(t *testing.T) {
	t.Parallel()
	const terms = small + " clock=1m"
	firstGame := func(a *app, terms string) {
		a.say("ann", "/play "+terms+" @bob")
		a.press("bob", "Accept")
		sow(player{a, "ann"}, player{a, "bob"}, smallWin)
	}
	// Each sets the scene, and gives the step that starts the game.
	for name, prepare := range map[string]func(*app) func(){
		"challenge": func(a *app) func() {
			a.say("ann", "/play "+terms+" @bob")
			return func() { a.press("bob", "Accept") }
		},
		"invitation": func(a *app) func() {
			code := a.in("@ann").say("ann", "/invite "+terms).find(`join (\S+)`)
			return func() { a.in("@bob").say("bob", "/join "+code) }
		},
		"rematch": func(a *app) func() {
			firstGame(a, terms)
			a.press("ann", "Rematch")
			return func() { a.press("bob", "Accept") }
		},
		"series": func(a *app) func() {
			firstGame(a, terms+" games=2")
			return func() { a.press("ann", "Next game") }
		},
		"tournament": func(a *app) func() {
			a.signUpFor("kalah clock=1m", "ann", "bob")
			return func() { a.press("ann", "Start") }
		},
	} {
		for how, wait := range map[string]func(*world) news{
			"retry":   func(w *world) news { return w.pass(time.Hour) },
			"restart": func(w *world) news { return w.restart(time.Second) },
		} {
			t.Run(name+"/"+how, func(t *testing.T) {
				t.Parallel()
				onBoth(t, func(w *world, a *app) {
					start := prepare(a)
					mend := a.refuseBoards()
					start()
					w.passInSteps(2).lacks("--- posted|left to move|Cancelled|ran out|did not turn up")
					mend()
					wait(w).has("to move").lacks("left to move")
					w.pass(39 * time.Second).lacks("left to move")
					w.pass(time.Second).has("20 seconds left")
					w.pass(20 * time.Second).has("Cancelled|ran out|did not turn up")
				})
			})
		}
	}
}

func TestALateBoardShowsItsTrueDeadline(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.say("ann", "/play kalah clock=1m @bob")
	mend := a.refuseBoards()
	a.press("bob", "Accept")
	mend()
	w.pass(10 * time.Minute)
	a.look("ann").has("Until.* 09:11")
}

func TestBlockingTheBotBeforeTheBoardDoesNotStall(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	code := a.in("@ann").say("ann", "/invite kalah first=me clock=1m").find(`join (\S+)`)
	a.shutOut()
	a.in("@bob").say("bob", "/join "+code).has("Ann to move")
	w.passInSteps(2).has("Cancelled before")
}

func TestNobodyForfeitsWhileOnlyHeartbeatsAreAnswered(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	w.log.expect("API")
	a.say("ann", "/play kalah first=me clock=1m @bob")
	a.press("bob", "Accept")
	sow(player{a, "ann"}, player{a, "bob"}, "Aa")
	w.pass(40 * time.Second).has("20 seconds left")
	a.discord().Inject(discordtest.Fault{Call: discordtest.LookUp, Status: http.StatusServiceUnavailable, Times: -1})
	w.passInSteps(5)
	a.discord().Heal()
	w.until("the platform is back", func() bool { return w.platforms[0].Health() == nil })
	w.pass(0).lacks("ran out")
	w.pass(19 * time.Second).lacks("ran out")
	w.pass(time.Second).has("Ann ran out of time")
}

func TestABoardDoesNotWaitForItsThread(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		discordtest.Fault
		threads int
		where   string
	}{
		"a long rate limit":  {discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: 110 * time.Second}, 0, "group"},
		"a short rate limit": {discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond}, 1, `\d+`},
		"a lost answer":      {discordtest.Fault{Status: http.StatusBadGateway, Applied: true}, 1, "group"},
		"no answer":          {discordtest.Fault{Hang: true}, 0, "group"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, a := onlyOn(t, onDiscord)
			a.signUpFor("kalah clock=1m", "ann", "bob")
			c.Call = discordtest.StartThread
			a.discord().Inject(c.Fault)
			a.press("ann", "Start").has("^--- posted in " + c.where + "\nKalah")
			if threads := a.discord().Threads(a.room); len(threads) != c.threads {
				t.Errorf("got the threads %q, want %d", threads, c.threads)
			}
		})
	}
}

func TestAFinishedPairingsThreadIsArchived(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.signUpFor("kalah pits=4 seeds=2 games=2", "ann", "bob")
	a.press("ann", "Start")
	a.playOn("ann", "bob").has("Final standings")
	if w.pass(59 * time.Minute); a.discord().Stats().Calls[discordtest.EditThread] != 0 {
		t.Error("the thread was archived while its last board's buttons were wanted")
	}
	w.pass(time.Minute)
	threads := a.discord().Threads(a.room)
	if n := a.discord().Stats().Calls[discordtest.EditThread]; len(threads) != 1 || n != 1 {
		t.Errorf("%d threads were archived %d times", len(threads), n)
	}
	for thread := range threads {
		if !a.discord().Archived(thread) {
			t.Error("the thread is still open")
		}
	}
}
