package scenario

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/game/record"
)

const oneShortGame = "kalah pits=4 seeds=2 games=1 rated=yes "

// manage has someone tap Manage and then some buttons, and gives the last news.
func (a *app) manage(who string, labels ...string) (n news) {
	for _, label := range append([]string{"Manage"}, labels...) {
		n = a.in("group").press(who, label)
	}
	return n
}

// givesVerdict has someone pick a pairing and a verdict by their numbers, and confirm.
func (a *app) givesVerdict(who, pairing, verdict string) news {
	return a.manage(who, "Settle a pairing", pairing, verdict, "Yes")
}

// beginGames has each of some players move, so that their games are rated.
func (a *app) beginGames(players ...string) {
	for range 2 {
		for _, who := range players {
			if _, toMove := a.liveBoard(who); toMove {
				a.moveOnce(who)
			}
		}
	}
}

func TestAPlayerMayOnlyConcede(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor("knockout "+oneShortGame, "ann", "bob")
		a.press("ann", "Start")
		a.beginGames("ann", "bob")
		a.manage("ann", "Remove a player", "2").refused("your own opponent")
		verdicts := a.manage("ann", "Settle a pairing", "1").has(`1\. Bob wins`).lacks(`2\.`).last("give it up")
		for _, other := range []string{"1", "4", "1:y", "4:y"} {
			forged := verdicts.Buttons[0][0]
			forged.Data = strings.TrimSuffix(forged.Data, "2") + other
			verdicts.tap("ann", forged).refused("your own opponent")
		}
		verdicts.press("ann", "1").has("Bob wins”\\?").lacks("resigned")
		a.press("ann", "Yes").has("resigned", "Ratings", "🏆 Bob")
		a.say("bob", "/stats").lacks("Tournaments won") // he won no game by play
	})
}

func TestRemovingOneselfIsResigning(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.signUpFor(oneShortGame, "ann", "bob")
	a.press("ann", "Start")
	a.beginGames("ann", "bob")
	a.manage("ann", "Remove a player", "1", "Yes").has("Ann resigned", "Ratings")
}

func TestEveryBoardNamesWhoRuled(t *testing.T) {
	t.Parallel()
	for _, taps := range [][]string{{"Settle a pairing", "1", "1", "Yes"}, {"Remove a player", "1", "Yes"}, {"Cancel it", "Yes, cancel it"}} {
		_, a := onlyOn(t, onTelegram)
		a.service.SetAdmin(a.person("cat"), a.room, true)
		a.signUpFor("knockout "+oneShortGame, "ann", "bob")
		a.press("ann", "Start")
		ruled := a.manage("cat", taps...).lacks("An admin ended")
		for _, where := range []string{`@ann.*\[More`, `@bob.*\[More`, `group.*\[Refresh`} {
			if board := ruled.last(`(?s)^--- edited in ` + where); !strings.Contains(board.Text, "by Cat") {
				t.Errorf("after %q:\n%s", taps, board)
			}
		}
	}
}

func TestCancellingVoidsNoGameOfOnesOwn(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.signUpFor(oneShortGame, sixPlayers[:4]...)
		a.press("ann", "Start")
		a.beginGames(sixPlayers[:4]...)
		a.manage("ann", "Cancel it").has("you lose your own games")
		a.press("ann", "Yes, cancel it").has("Ann resigned", "Ratings", "Cancelled")

		a.signUpFor("knockout "+oneShortGame, "ann", "bob")
		a.press("ann", "Start")
		a.manage("ann", "Cancel it", "Yes, cancel it").has("🏆 Bob").lacks("Cancelled")
	})
}

func TestACorrectionMovesTheTitle(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.service.SetAdmin(a.person("eve"), a.room, true)
		a.signUpFor("knockout "+oneShortGame+"name=Cup", sixPlayers[:4]...)
		a.press("eve", "Start")
		first := a.playOn(sixPlayers[:4]...).find(`1\. 🏆 (\w+)`)
		a.say(strings.ToLower(first), "/stats").has("Tournaments won: 1")
		w.restart(time.Hour)

		a.manage("eve", "Settle a pairing").lacks(`^2\.`) // the final was paired from the others
		verdicts := a.press("eve", "1")
		number := map[string]string{"1": "2", "2": "1"}[verdicts.find(`(\d)\. `+first+` wins`)]
		second := verdicts.find(number + `\. (\w+) wins`)
		a.press("eve", number)
		a.press("eve", "Yes").has(`^--- posted in group\n(.*\n)+1\. 🏆 ` + second)
		a.say(strings.ToLower(first), "/stats").lacks("Tournaments won")
		a.say(strings.ToLower(second), "/stats").has("Tournaments won: 1")
		a.say("fay", "/tournament").has(`1\. Cup · 2030-03-04 · 🏆 ` + second)
		a.press("fay", "1").has("^--- posted in group\nCup")
	})
}

func TestForgettingLiftsNoLimit(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		const handle = "zuleika_z"
		forget := func() {
			a.say(handle, "/forget")
			a.press(handle, "Yes, erase everything")
			if found := w.traces(string(a.person(handle)), handle); found != nil {
				w.fatalf("left behind: %v", found)
			}
		}
		a.signUp(handle, "Zuleika_Z")
		a.signUpFor("kalah", handle)
		a.manage("ann", "Remove a player", "1").has("Remove Zuleika_Z for good")
		a.press("ann", "Yes").has("Players: 0")
		forget()
		a.press(handle, "Join").refused("You were removed")
		a.in("@bob").say("bob", "/help")
		a.in("group").press("bob", "Join").has("Players: 1")

		for range 3 {
			a.say(handle, "/tournament oware").has("Sign-up is open")
		}
		a.say(handle, "/tournament oware").refused("You have 3 tournaments")
		forget()
		a.say(handle, "/tournament oware").refused("You have 3 tournaments")
		a.service.SetAdmin(a.person(handle), a.room, true)
		a.say(handle, "/tournament oware").has("Sign-up is open")
		a.say("bob", "/tournament oware").refused("This chat has 5")
	})
}

func TestTheLinkIsForMembers(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	group := a.in("group").room
	a.signUpFor("kalah")
	word := a.press("bob", "Join").find(`\?start=(\w+)`)
	a.telegram().PutOutside(a.person("cat"), group, false)
	a.in("@cat").say("cat", "/start "+word).refused("for its group")

	// Where the bot cannot see who is in the group, the card still lets a member in.
	a.telegram().HideMembers(group)
	a.in("@bob").say("bob", "/start "+word).refused("tap Join")
	a.in("group").press("bob", "Join").has("Players: 1")
	a.in("@bob").press("bob", "Leave").has("Players: 0", "You have left")
}

func TestABannedPlayerIsNotPairedAgain(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	group := a.in("group").room
	a.signUpFor(oneShortGame+"stages=2", sixPlayers[:5]...)
	a.telegram().PutOutside(a.person("eve"), group, true)
	a.press("ann", "Start").lacks("@eve")
	a.telegram().PutOutside(a.person("dan"), group, true)
	w.pass(time.Minute)
	a.playOn("bob", "dan").lacks("resigned") // the game in play is finished
	a.playOn("ann", "cat")
	if _, again := a.liveBoard("dan"); again || strings.Count(a.in("@dan").look("dan").String(), "Kalah") != 2 {
		w.fatalf("Dan has more than the welcome and one board:\n%s", a.in("@dan").look("dan"))
	}
	a.playOn("ann", "bob", "cat")
	a.look("ann").has("Final standings")
}

func TestLeaveInADirectChat(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.signUpFor("league kalah name=Cup", "ann", "bob", "cat")
	a.press("ann", "Start")
	a.in("@bob").press("bob", "More").has(`\[Leave\]`)
	a.in("@cat").say("cat", "/tournament").has("Cup")
	a.press("cat", "Leave")
	a.press("cat", "Yes, leave").has("You have left")
	a.say("cat", "/tournament").refused("group")
}

func TestExport(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.signUpFor("league "+oneShortGame, "ann", "bob")
		a.signUp("cat", `=1+2";=3`)
		a.in("@cat").say("cat", "/help")
		a.in("group").press("cat", "Join")
		a.press("ann", "Start")
		a.press("cat", "Leave")
		a.press("cat", "Yes, leave")
		a.playOn("ann", "bob")
		files := a.press("dan", "Export")

		rows, err := csv.NewReader(bytes.NewReader(files.last("results.csv").Files[0].Data)).ReadAll()
		if w.must(err); len(rows) != 4 || rows[3][2] != `'=1+2";'=3` || rows[3][3] != "0" || !slices.Contains(rows[3], "forfeit") || !slices.Contains(rows[1], "played") {
			t.Errorf("the results are %q", rows)
		}
		text := string(files.last("games.txt").Files[0].Data)
		games := record.Split(text)
		for _, entry := range games {
			_, err := entry.Read(record.Options{})
			w.must(err)
		}
		if len(games) != 3 || !strings.Contains(text, ": Ann - Bob, ") {
			t.Errorf("the games are:\n%s", text)
		}
	})
}

func TestPastWinnersFollowTheirGroup(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.enter("group", a.telegram().BasicGroup())
	a.signUpFor(oneShortGame, "ann", "bob")
	a.press("ann", "Start")
	a.playOn("ann", "bob")
	from := a.room
	a.enter("group", a.telegram().Upgrade(from, telegramtest.Notices{}))
	w.must(w.hub.MoveRoom(chat.Place{Platform: "telegram", Room: chat.RoomID("telegram:" + from)}, chat.Place{Platform: "telegram", Room: chat.RoomID("telegram:" + a.room)}))
	a.say("cat", "/tournament").has(`1\. Kalah · 2030-03-04`)
}

func TestEveryRulingIsPostedWithItsMaker(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		const posted = "^--- posted in group\nCup\n"
		a.service.SetAdmin(a.person("fay"), a.room, true)
		a.signUpFor("league pace=7d "+oneShortGame+"name=Cup", sixPlayers[:5]...)
		a.manage("fay", "Remove a player", "5", "Yes").has(posted + "Eve · removed by Fay")
		a.press("ann", "Start")
		a.playOn(sixPlayers[:4]...).has("Stage 2 of 3") // so the card no longer shows the first
		a.givesVerdict("fay", "1", "4").has(posted + `\w+ – \w+ · Both lose · ruled by Fay`)
		a.manage("fay", "Cancel it", "Yes, cancel it").has(posted + "Cancelled by Fay")
	})
}

func TestMissingOtherGamesIsNoWayOutOfARatedLoss(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("league "+oneShortGame+"clock=1h", sixPlayers...)
	a.press("ann", "Start")
	w.pass(30 * time.Minute)
	a.playOn(sixPlayers[1:]...)
	board := a.in("@ann").look("ann").last("stage 1")
	board.press("ann", board.sowable()[0])
	a.playOn(sixPlayers[1:]...)
	w.pass(31 * time.Minute)
	w.pass(21*time.Minute).has("Ann resigned", "Ratings") // her other two games have timed out
}

func TestPastWinnersAreDatedInTheChatsZone(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.inNewYork()
	w.pass(w.upTo("2030-03-05 01:00"))
	a.signUpFor(oneShortGame, "ann", "bob")
	a.press("ann", "Start")
	a.playOn("ann", "bob")
	a.say("cat", "/tournament").has(`1\. Kalah · 2030-03-04`)
}

func TestAPlayerCorrectsNothingToTheirOwnGain(t *testing.T) {
	t.Parallel()
	onBoth(t, func(_ *world, a *app) {
		a.service.SetAdmin(a.person("eve"), a.room, true)
		a.signUpFor("league "+oneShortGame, "ann", "bob", "cat")
		a.press("ann", "Start")
		pick := func(who, pairing, verdict string) news {
			number := a.manage(who, "Settle a pairing").find(`(\d)\. .*` + pairing)
			return a.press(who, a.press(who, number).find(`(\d)\. `+verdict))
		}
		const bobAndCat = `(?:Bob.*Cat|Cat.*Bob)`
		for _, ruling := range [][2]string{{bobAndCat, "Bob wins"}, {`(?:Ann.*Cat|Cat.*Ann)`, "Ann wins"}, {`(?:Ann.*Bob|Bob.*Ann)`, "Bob wins"}} {
			pick("eve", ruling[0], ruling[1])
			a.press("eve", "Yes")
		}
		pick("ann", bobAndCat, "Cat wins").refused("move you up the table")
		pick("ann", bobAndCat, "A draw")
		a.press("ann", "Yes").has("ruled by Ann")
	})
}
