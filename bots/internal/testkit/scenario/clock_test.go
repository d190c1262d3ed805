package scenario

import (
	"net/http"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/telegramtest"
)

func TestWarningWaitsOutAPassingFault(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		w.log.expect("not delivered")
		w.pass(30 * time.Minute)
		mend := func() { a.telegram().ClearFaults() }
		if a.platform == onDiscord {
			mend = a.discord().Heal
			a.discord().Inject(discordtest.Fault{Call: discordtest.ChannelPost, Times: -1, Status: http.StatusBadRequest})
		} else {
			a.telegram().Inject(telegramtest.Fault{Method: "sendMessage", Status: http.StatusBadRequest, Description: "Bad Request: something new"})
		}
		w.pass(10 * time.Minute).lacks("left to move")
		w.pass(time.Hour).lacks("ran out")
		mend()
		w.pass(time.Hour).has("Ann, you have 20 minutes left", "or you forfeit").lacks("ran out")
		w.pass(19 * time.Minute).lacks("ran out")
		w.pass(time.Minute).has("Ann ran out of time")
	})
}

func TestWarningBeforeBothHaveMovedSpeaksOfCancelling(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.say("ann", "/play kalah first=me clock=1h @bob")
	a.press("bob", "Accept")
	a.press("ann", "A")
	w.pinged("bob", "ann")
	w.pass(30 * time.Minute).has("Bob, it is your turn")
	w.pass(10*time.Minute).has("Bob, you have 20 minutes left", "or the game is cancelled").lacks("forfeit")
	w.pass(20 * time.Minute).has("Cancelled before")
}

func TestOutageIsExcused(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		w.log.expect("(?i)" + string(a.platform))
		w.pass(30 * time.Minute).has("it is your turn")
		mend := func() { a.telegram().ClearFaults() }
		if a.platform == onDiscord {
			mend = func() {}
			a.discord().InjectConnFaults(discordtest.ConnFault{Status: http.StatusBadGateway})
			a.discord().Disconnect(0)
		} else {
			a.telegram().Inject(telegramtest.Fault{Method: "getUpdates", Status: http.StatusBadGateway})
		}
		w.until("the outage shows", func() bool { return w.platforms[0].Health() != nil })
		w.hub.Sweep() // once a sweep has seen the outage, the link may mend when it likes
		w.pass(48 * time.Hour).lacks("left to move|ran out")
		mend()
		w.until("the platform is back", func() bool { return w.platforms[0].Health() == nil })
		w.pass(0)
		w.pass(9 * time.Minute).lacks("left to move|ran out")
		w.pass(time.Minute).has("20 minutes left")
	})
}

func TestTheClockWaitsWhileTheChatShutsTheBotOut(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		letIn := a.shutOut()
		w.pass(2 * tokenLife)
		w.pass(11 * time.Minute)
		w.pass(7 * 24 * time.Hour)
		letIn()
		w.pass(time.Hour).has("Ann, you have 20 minutes left", "⏱ Until").lacks("ran out")
		w.pass(19 * time.Minute).lacks("ran out")
		w.pass(time.Minute).has("Ann ran out of time")
	})
}

func TestTheBoardSaysThatItsClockWaits(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.say("ann", "/play kalah first=me clock=1m @bob")
	a.press("bob", "Accept")
	a.discord().Deny(a.room, discordtest.SendMessages)
	w.pass(41 * time.Second).has("Paused until I may post")
	w.pass(time.Hour).lacks("Cancelled")
	a.press("ann", "A").has("⏱ Until")
}

func TestBlockingTheBotDoesNotStopTheClock(t *testing.T) {
	t.Parallel()
	w, ann, bob := across(t, "kalah first=me clock=1m")
	sow(ann, bob, "AaB")
	bob.app.shutOut()
	w.pass(41 * time.Second)
	w.pass(20*time.Second).on(ann.app).has("Ann wins", "Bob ran out of time")
}

func TestAPressHeldByASilentPlatformCounts(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		w.pass(30 * time.Minute)
		w.pass(10 * time.Minute).has("20 minutes left")
		var resume func()
		if a.platform == onDiscord {
			resume = a.discord().Stall()
		} else {
			resume = a.telegram().Silence()
		}
		board := player{a, "ann"}.board()
		pit, _ := board.button("B")
		pressed := a.service.Press(a.person("ann"), a.room, board.ID, pit.Data)
		// Only the bot's clock moves on, as the platforms would let a press this old expire.
		w.skew.Add(int64(21 * time.Minute))
		w.hub.Sweep()
		resume()
		w.await(pressed.Answered(), "an answer")
		w.pass(0).has("Bob to move").lacks("ran out")
	})
}
