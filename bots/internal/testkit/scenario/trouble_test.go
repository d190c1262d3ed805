package scenario

import (
	"net/http"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/telegramtest"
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
	if telegram == telegramtest.NoFiles {
		// The adapter remembers a refused file until it is told of a change.
		return func() { a.telegram().RestrictBot(a.person("ann"), room, telegramtest.Unrestricted) }
	}
	return func() { a.telegram().Restrict(room, telegramtest.Unrestricted) }
}

func (a *app) shutOut() (letIn func()) {
	return a.restrict(discordtest.ViewChannel|discordtest.SendMessages, telegramtest.Removed)
}

func TestDeletedBoardIsPostedAgain(t *testing.T) {
	t.Parallel()
	underWay(t, func(w *world, a *app) {
		a.service.Delete(a.room, player{a, "ann"}.board().ID)
		a.say("ann", "/move B").has(`^--- posted in group\nKalah`, "Bob to move")
		a.press("bob", "B").has("^--- edited in group", "^Bob: ")

		// With nobody acting, the nudge finds out.
		a.service.Delete(a.room, player{a, "ann"}.board().ID)
		w.pass(2*tokenLife).has(`^--- posted in group\nKalah`, "it is your turn")
	})
}

func TestBlockedPlayerComesBack(t *testing.T) {
	t.Parallel()
	w, ann, bob := across(t, "kalah first=me")
	unblock := bob.app.shutOut()
	ann.app.press("ann", "A").has("Bob to move").on(bob.app).lacks(".")
	w.pass(time.Hour).on(bob.app).lacks(".")
	unblock()
	bob.app.say("bob", "/start")
	bob.app.press("bob", "Continue your game").has("Ann: sowed A")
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

func TestAnAnswerThatIsRefusedIsNotLeftThinking(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	w.log.expect("not delivered")
	for _, line := range []string{"/rules", "/play kalah cpu=easy"} {
		a.discord().Inject(discordtest.Fault{Call: discordtest.Callback, Status: http.StatusBadRequest, Code: 200000})
		a.say("ann", line).has("could not show that")
	}
}

func TestTheDailyPuzzleStopsWhenTheBotIsBlocked(t *testing.T) {
	t.Parallel()
	for _, p := range []platform{onDiscord, onTelegram} {
		w, a := onlyOn(t, p)
		a.in("@ann").say("ann", "/prefs daily=on")
		unblock := a.shutOut()
		w.pass(24 * time.Hour)
		unblock()
		w.pass(24 * time.Hour).lacks("puzzle")
		a.say("ann", "/prefs").has("✓ Daily puzzle off")
	}
}

func TestTheDailyPuzzleOutlivesAClockThatWasFarAhead(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	w.skew.Store(int64(400 * 24 * time.Hour))
	a.in("@ann").say("ann", "/prefs daily=on")
	w.skew.Store(0)
	w.pass(0).lacks("puzzle")
	w.pass(24 * time.Hour).has("Today's puzzle")
}
