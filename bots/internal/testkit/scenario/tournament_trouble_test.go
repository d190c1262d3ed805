package scenario

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/store"
)

// passInSteps lets some minutes go by one at a time, so that each clock is warned and then runs out.
func (w *world) passInSteps(minutes int) (all news) {
	for all.w = w; minutes > 0; minutes-- {
		all.items = append(all.items, w.pass(time.Minute).items...)
	}
	return all
}

// moveOnce has someone sow their first pit.
func (a *app) moveOnce(who string) {
	board, _ := a.liveBoard(who)
	board.press(who, board.sowable()[0])
}

// resignInDirect resigns the only game in a person's direct chat.
func (a *app) resignInDirect(who string) news {
	defer a.in("group")
	a.in("@"+who).say(who, "/resign")
	return a.press(who, "Yes, resign")
}

func TestABoardLeavesALostThread(t *testing.T) {
	t.Parallel()
	for _, deleted := range []bool{true, false} {
		w, a := onlyOn(t, onDiscord)
		a.signUpFor("kalah pits=4 seeds=2 games=1", "ann", "bob")
		a.press("ann", "Start")
		for thread := range a.discord().Threads(a.room) {
			if deleted {
				a.discord().DeleteRoom(thread)
			} else {
				a.discord().Archive(thread, true)
			}
		}
		w.passInSteps(4).has("^--- posted in group\nKalah").lacks("Paused|did not turn up")
		playOut(player{a, "ann"}, player{a, "bob"}).has("Final standings")
	}
}

func TestABoardLeavesAThreadThatRefusesIt(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onDiscord)
	a.signUpFor("kalah", "ann", "bob")
	a.discord().Deny(a.room, discordtest.SendInThreads)
	a.press("ann", "Start").has("^--- posted in group\nKalah")
	if threads := a.discord().Threads(a.room); len(threads) > 1 {
		t.Errorf("one game made the threads %q", threads)
	}
}

func TestATournamentUsesAPermissionGivenDuringSignUp(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onDiscord)
	a.discord().Deny(a.room, discordtest.CreateThreads)
	a.signUpFor("knockout game=kalah pits=4 seeds=2", "ann", "bob")
	a.discord().Deny(a.room, 0)
	a.press("ann", "Start").lacks("posted in group")
	a.playOn("ann", "bob").has("Final standings")
}

func TestASweepDoesNotRepeatASlowEditOfTheCard(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah", "ann", "bob")
	card := a.look("bob").last("Sign-up is open")
	leave, _ := card.button("Leave")
	before := a.telegram().Calls("editMessageText")
	a.telegram().Inject(telegramtest.Fault{Method: "editMessageText", Times: 1, Delay: 300 * time.Millisecond})
	a.service.Press(a.person("bob"), a.room, card.ID, leave.Data)
	w.await(w.handled, "the hub to get the press")
	w.pass(0).has("Sign-up is open").lacks("Bob")
	if edits := a.telegram().Calls("editMessageText") - before; edits != 1 {
		t.Errorf("the card was edited %d times, want 1", edits)
	}
}

func TestForgettingResignsATournamentGame(t *testing.T) {
	t.Parallel()
	for range 5 { // the tournament and the erasure both end the game
		_, a := onlyOn(t, onDiscord)
		a.signUpFor("kalah games=1", "ann", "bob")
		a.press("ann", "Start")
		a.moveOnce("ann")
		a.moveOnce("bob")
		a.say("bob", "/forget")
		a.press("bob", "Yes, erase everything").has("resigned", "Ratings").lacks("An admin ended")
	}
}

func TestABoardSaysHowItsPairingEnded(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("swiss kalah pits=4 seeds=2", "ann", "bob")
	a.press("ann", "Start")
	sow(player{a.in("@ann"), "ann"}, player{a, "bob"}, "CD")
	a.resignInDirect("ann").has("You resigned", "Games: 🟠 0–1 🔵").lacks("Cancelled")

	// Whoever has moved did turn up.
	a.in("@bob").press("bob", "B")
	w.passInSteps(7).has("Bob ran out of time", "takes the series|series is level").lacks("did not turn up")

	a.signUpFor("knockout kalah", "ann", "bob")
	a.press("ann", "Start")
	a.service.SetAdmin(a.person("cat"), a.room, true)
	a.givesVerdict("cat", "1", "2").has("Bob takes the series · ruled by Cat").lacks("An admin ended")
}

func TestNoTitleWithoutAMove(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah", sixPlayers[:4]...)
	a.press("ann", "Start")
	w.passInSteps(30).has("Final standings").lacks(`\d\. 🏆`)
}

func TestTheResultWaitsForTheGroup(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("kalah games=1 pits=4 seeds=2", "ann", "bob")
	a.press("ann", "Start")
	a.telegram().Restrict(a.room, telegramtest.Removed)
	a.playOn("ann", "bob").lacks("Final standings")
	a.telegram().Restrict(a.room, telegramtest.Unrestricted)
	w.pass(time.Hour).has("Final standings")
}

func TestATournamentFollowsItsGroup(t *testing.T) {
	t.Parallel()
	for _, notices := range []telegramtest.Notices{{InOld: true, InNew: true}, {}} {
		w, a := onlyOn(t, onTelegram)
		a.enter("group", a.telegram().BasicGroup())
		a.signUpFor("kalah games=1 pits=4 seeds=2 rated=yes", "ann", "bob")
		a.press("ann", "Start")
		a.enter("group", a.telegram().Upgrade(a.room, notices))
		w.within(a.service.ready) // or a notice would be taken for the next event
		if notices.InNew {
			w.until("the card is in the new group", func() bool { return strings.Contains(a.look("cat").String(), "Stage 1") })
			w.until("the game has followed it", func() (moved bool) {
				w.must(w.store.View(func(tx *store.Tx) error {
					moved = slices.Collect(tx.MatchesFrom(chat.RoomID("telegram:"+a.room))) != nil
					return nil
				}))
				return moved
			})
			w.pass(0)
			a.say("cat", "/games here").has("Ann – Bob")
		}
		a.playOn("ann", "bob")
		a.look("cat").has("Final standings")
		a.say("cat", "/top kalah").has("Ann")
	}
}

func TestAnAdminEndsATournamentGameFromTheGroup(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor("kalah", "ann", "bob")
		a.press("ann", "Start")
		a.service.SetAdmin(a.person("cat"), a.room, true)
		a.say("cat", "/settings")
		a.press("cat", "End a game").has("Ann – Bob")
		confirm := a.press("cat", "1").last("no result")
		confirm.tap("cat", confirm.Buttons[0][0]).has("Cat, an admin, ended this game", "game 1 of 2")
	})
}

func TestALateTapLeavesATournamentsCardAlone(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		card := a.say("ann", "/tournament").last("New tournament")
		card.press("ann", "Open sign-up")
		card.press("ann", "Format").refused("started already")
		card.press("ann", "Open sign-up").refused("started already")
	})
}
