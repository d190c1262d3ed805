package scenario

import (
	"net/http"
	"testing"
	"time"

	"mancala/bots/internal/standin/discordtest"
	"mancala/bots/internal/standin/telegramtest"
)

// underWay runs a test on each service, in a group where Ann and Bob have both moved and it is her turn.
func underWay(t *testing.T, test func(*world, *app)) {
	for _, p := range []platform{onDiscord, onTelegram} {
		t.Run(string(p), func(t *testing.T) {
			t.Parallel()
			w, a := onlyOn(t, p)
			a.say("ann", "/play kalah first=me clock=1h @bob")
			a.press("bob", "Accept")
			sow(player{a, "ann"}, player{a, "bob"}, "Aa")
			w.pinged("bob", "ann")
			test(w, a)
		})
	}
}

// restrict keeps the bot from something in the room, and gives a way to lift that.
func (a *app) restrict(discord discordtest.Permission, telegram telegramtest.Restriction) (lift func()) {
	room := a.room
	if a.platform == onDiscord {
		a.discord().Deny(room, discord)
		return func() { a.discord().Deny(room, 0) }
	}
	a.telegram().Restrict(room, telegram)
	return func() { a.telegram().Restrict(room, telegramtest.Unrestricted) }
}

func (a *app) shutOut() (letIn func()) {
	return a.restrict(discordtest.ViewChannel|discordtest.SendMessages, telegramtest.Removed)
}

// calls counts the bot's attempts to post and edit.
func (a *app) calls() int {
	if a.platform == onTelegram {
		return a.telegram().Calls("sendMessage") + a.telegram().Calls("editMessageText")
	}
	calls := a.discord().Stats().Calls
	return calls[discordtest.ChannelPost] + calls[discordtest.ChannelEdit]
}

func TestDeletedBoardIsPostedAgain(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		a.service.Delete(a.room, player{a, "ann"}.board().ID)
		a.say("ann", "/move B").has(`^--- posted in group\nKalah`, "Bob to move")
		a.press("bob", "B").has("^--- edited in group", "🔵 Sowed")

		// With nobody acting, the nudge finds out.
		a.service.Delete(a.room, player{a, "ann"}.board().ID)
		w.pass(2*tokenLife).has(`^--- posted in group\nKalah`, "it is your turn")
	})
}

func TestUnsendableWarningStopsTheClock(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		letIn := a.shutOut()
		w.pass(2 * tokenLife)
		w.pass(10 * time.Minute)
		tried := a.calls()
		w.pass(time.Hour)
		w.pass(7 * 24 * time.Hour)
		if again := a.calls() - tried; again > 0 {
			w.fatalf("tried %d more times to reach a place that has shut the bot out", again)
		}

		letIn()
		w.restart(0)
		a.press("ann", "B").has(`Bob to move\.$`)
		w.pass(7 * 24 * time.Hour).lacks("left to move|ran out")
	})
}

func TestWarningWaitsOutAPassingFault(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		w.log.expect("not delivered")
		w.pass(30 * time.Minute)
		mend := func() { a.telegram().Mend() }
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
	w.pass(20 * time.Minute).has("cancelled and unrated")
}

func TestBlockedPlayerComesBack(t *testing.T) {
	t.Parallel()
	w, ann, bob := across(t, "kalah first=me")
	unblock := bob.app.shutOut()
	ann.app.press("ann", "A").has("Bob to move").on(bob.app).lacks(".")
	w.pass(time.Hour).on(bob.app).lacks(".")
	unblock()
	bob.app.say("bob", "/start")
	bob.app.press("bob", "Continue your game").has("Sowed 4 seeds from A")
	bob.app.press("bob", "A").on(ann.app).has("Ann to move")
}

func TestPicturesFallBackToEmoji(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		a.say("ann", "/style picture").has("file board.png")
		allow := a.restrict(discordtest.AttachFiles, telegramtest.NoFiles)
		a.press("ann", "B").has("Bob to move", "️⃣").lacks("board.png")
		a.say("bob", "/board").has("Bob to move", "️⃣")
		a.say("bob", "/replay").has("Lap 1: ")
		allow()
		w.pass(2 * tokenLife)
		a.press("bob", "B").has("file board.png")
	})
}

func TestOutageIsExcused(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		w.log.expect("(?i)" + string(a.platform))
		w.pass(30 * time.Minute).has("it is your turn")
		mend := func() { a.telegram().Mend() }
		if a.platform == onDiscord {
			mend = func() {}
			a.discord().Spoil(discordtest.Mishap{Status: http.StatusBadGateway})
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

func TestFloodIsToldOnceWhereAnswersCostTheChat(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	w.limits.RequestsPerMinute = 1
	w.restart(0)
	a.say("ann", "/games").has("no games")
	a.say("ann", "/games").refused("too many requests")
	a.say("ann", "/games").lacks(".")
}

func TestFloodIsAlwaysAnsweredWhereTheSenderWaits(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	w.limits.RequestsPerMinute = 1
	w.restart(0)
	a.say("ann", "/games").has("no games")
	for _, room := range []string{"club", "club", "@ann", "@ann"} {
		a.in(room).say("ann", "/games").refused("too many requests")
	}
}
