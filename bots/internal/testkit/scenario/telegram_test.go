package scenario

import (
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/testkit/standin"
	"mancala/bots/internal/testkit/telegramtest"
	"mancala/game"
)

func onlyOn(t *testing.T, p platform) (*world, *app) {
	w := newWorld(t, p)
	return w, w.apps[0]
}

// postInline searches as Ann and posts the first result, in a chat that the bot is not in.
func (a *app) postInline(words string) []telegramtest.Result {
	query := a.telegram().Search(a.person("ann"), words)
	a.w.await(query.Answered(), "suggestions")
	a.w.await(a.w.handled, "the hub to get the query")
	room, _, err := query.Choose(0)
	a.w.must(err)
	a.enter("inline "+words, room).w.feed.take(a.w)
	return query.Results()
}

func (a *app) send(d telegramtest.Draft) news {
	d.Room = a.room
	n, err := a.act(func() (standin.Action, error) {
		_, action, err := a.telegram().Send(d)
		return action, err
	})
	a.w.must(err)
	return n
}

func TestInlineGamePlaysToItsEndAndAgain(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	ann, bob := player{a, "ann"}, player{a, "bob"}
	a.say("ann", "/style picture")
	a.postInline(small)
	a.look("bob").has("Ann challenges anyone to Kalah", "No clock")
	w.restart(time.Hour)
	a.press("ann", "Accept").refused("your own challenge")
	a.press("bob", "Cancel").refused("Only the challenger")
	a.press("bob", "Accept").has("Ann to move$", "2️⃣").lacks("Replay|Rules")
	a.press("cat", "C").refused("You are watching")
	sow(ann, bob, smallWin[:3])
	w.pass(10 * 24 * time.Hour).lacks("ran out|your turn")
	w.restart(0)
	sow(ann, bob, smallWin[3:]).has("Ann wins, 13–3", `^\[Rematch\]$`)

	a.press("bob", "Rematch").has("Bob challenges Ann")
	a.press("ann", "Accept").has("Bob to move")
	sow(bob, ann, "Aa")
	a.press("ann", "Resign")
	a.press("ann", "Yes, resign").has("Ann resigned")
	if seen := a.look("ann"); len(seen.items) != 1 {
		t.Errorf("an inline game is one message, got:\n%s", seen)
	}
	a.in("@ann").say("ann", "/stats").has("people 1-0-1")
	a.press("ann", "Review 2").has("seeds a move")
}

func TestInlineSuggestions(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	if results := a.postInline(""); len(results) != len(game.Variants())+1 || results[0].Title != "Ali Guli Mane, 2 rounds" {
		t.Errorf("an empty search suggests %v", results)
	}
	a.press("ann", "Cancel").has("Ann cancelled a challenge")

	a.postInline("kalah easy")
	a.press("bob", "Start").refused("You are watching")
	a.press("ann", "Start").has(`CPU \(level 2\)`)
	a.press("ann", "Hint").refused("^Play [A-F]")
	playOut(player{a, "ann"}, player{a, "ann"}).has("Rematch")
	a.press("ann", "Rematch").has("^CPU: ", "Ann to move")

	a.postInline("oware")
	w.pass(25 * time.Hour)
	a.press("bob", "Accept").refused("has expired")
}

func TestInlineSearchNarrowsAndNamesAMistake(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	for typed, want := range map[string]telegramtest.Result{
		"ow":               {Title: "Oware", Description: "Tap a pit"},
		"Mancala seeds=60": {Title: "Kalah", Description: "seeds cannot be “60”"},
		"chess":            {Title: "Ali Guli Mane, 2 rounds", Description: "“chess”"},
	} {
		if got := a.postInline(typed)[0]; got.Title != want.Title || !strings.Contains(got.Description, want.Description) {
			t.Errorf("%q suggests %q: %q", typed, got.Title, got.Description)
		}
	}
}

func TestAnonymousAdminIsNeverSeated(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	masked := func(who, text string) news {
		return a.send(telegramtest.Draft{From: a.person(who), Text: text, As: telegramtest.AsGroup})
	}
	masked("ann", "/play@"+telegramtest.BotName+" "+small).has("4 pits a side", `\[Start\]`)
	// A press says who is behind the mask.
	a.press("ann", "Start").has("Ann challenges anyone")
	a.press("bob", "Accept").has("Ann to move")
	for _, line := range []string{"/move C", "/resign", "/stats", "/forget", "/invite", "/style text"} {
		masked("bob", line).refused("cannot tell who you are")
	}
	masked("bob", "/board").has("Ann to move")

	masked("cat", "/settings pings=off").has("Pings off")
	a.press("bob", "Pings").refused("Only an admin")
	a.send(telegramtest.Draft{From: a.person("bob"), Text: "/settings", As: telegramtest.AsChannel}).refused("Only an admin")
}

func TestNamingSomeoneOnTelegram(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.people["dev"] = a.service.Person("", "Dev")
	play := "/play@" + telegramtest.BotName
	said, _, err := a.telegram().Send(telegramtest.Draft{From: a.person("dev"), Room: a.room, Text: "anyone for a game?"})
	w.must(err)

	a.send(telegramtest.Draft{From: a.person("ann"), Text: play, ReplyTo: said}).has("Ann challenges Dev to Ali Guli Mane")
	a.send(telegramtest.Draft{From: a.person("bob"), Text: play + " kalah Dev", Picked: a.person("dev")}).has("Bob challenges Dev to Kalah")
	w.pinged("dev", "dev")
	a.press("dev", "Accept").has("Dev accepted Bob")
	a.send(telegramtest.Draft{From: a.person("ann"), Text: play + " anyone", ReplyTo: said}).has("Ann challenges anyone")
	a.send(telegramtest.Draft{From: a.person("cat"), Text: play + " any one", ReplyTo: said}).has("Cat challenges anyone")
	a.press("cat", "Cancel")
	a.send(telegramtest.Draft{From: a.person("ann"), Text: "/stats", ReplyTo: said}).has("Record of Dev")

	a.say("cat", "/play kalah @"+telegramtest.BotName).has(`CPU \(level 1\)`)
	a.say("cat", "/play kalah opponent=dev").refused("cannot tell who “dev” is")
}

func TestTypedSettings(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.service.SetAdmin(a.person("ann"), a.room, true)
	a.say("ann", "/settings kalah seeds=3 style text channels=here").has("Kalah. 6 pits a side. 3 seeds", "Boards: Text", "only in this channel")
	a.say("ann", "/settings pings=off style=fancy").refused("style cannot be “fancy”")
	a.say("ann", "/settings channels=some").refused("Choose here, not-here or all")
	a.say("ann", "/settings clock=1h").refused("Settings take a game and its rules")
	a.say("ann", "/settings").has("Pings on$")
	a.say("bob", "/play").has(`^\[Kalah, house rules\]$`)
}

func TestSupergroupKeepsItsGames(t *testing.T) {
	t.Parallel()
	for name, notices := range map[string]telegramtest.Notices{
		"told in both": {InOld: true, InNew: true}, "told in the old": {InOld: true}, "told in the new": {InNew: true}, "not told": {},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, a := onlyOn(t, onTelegram)
			ann, bob := player{a, "ann"}, player{a, "bob"}
			a.enter("basic", a.telegram().BasicGroup()).service.SetAdmin(a.person("ann"), a.room, true)
			a.say("ann", "/settings style=text")
			a.say("ann", "/play "+small+" @bob")
			a.press("bob", "Accept")
			sow(ann, bob, smallWin)
			a.press("ann", "Rematch")
			a.press("bob", "Accept")

			a.enter("super", a.telegram().Upgrade(a.room, notices))
			w.within(a.service.ready)
			w.pass(5 * time.Minute) // with no notice, the nudge finds out
			w.until("the board has followed", func() bool { return len(a.look("ann").items) > 0 })
			w.pass(0)
			a.look("ann").has("Bob to move", `\|  2  2  2  2 \|`)
			a.press("bob", "A").has("^--- edited in super")
			a.say("cat", "/top kalah").has("1. Ann")
			a.say("cat", "/play oware cpu=easy").has(`\|  4  4  4`)
		})
	}
}

func TestAnEditedCommandActsOnce(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.in("@ann").say("ann", "/play kalah")
	var typed standin.MessageID
	n, err := a.act(func() (action standin.Action, err error) {
		typed, action, err = a.telegram().Send(telegramtest.Draft{From: a.person("ann"), Room: a.room, Text: "/move z"})
		return action, err
	})
	w.must(err)
	n.refused("no pit Z")
	edit := func(text string) news {
		n, err := a.act(func() (standin.Action, error) { return a.telegram().EditTyped(a.room, typed, text) })
		w.must(err)
		return n
	}
	edit("/move c").has("Ann: C, stored 1")
	edit("/move a").lacks(".")
	a.send(telegramtest.Draft{From: a.person("ann"), Text: "/move a", Format: "code"}).has("Ann: sowed A")
}

func TestAGroupIsGreetedOnce(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	greeted := func(room standin.Room, added standin.Action) {
		a.enter(string(room), room)
		w.await(added.Answered(), "the bot to be added")
		w.until("the group is greeted", func() bool { return len(a.look("ann").items) > 0 })
		if n := w.pass(0).has("^Welcome").lacks("Add to a group"); len(n.items) != 1 {
			t.Errorf("the group got:\n%s", n)
		}
	}
	greeted(a.telegram().AddBotByLink(a.person("ann")))
	a.say("bob", "/start").has("^Welcome")
	greeted(a.telegram().AddBot(a.person("ann")))
	a.say("ann", "/start@"+telegramtest.BotName+" true").lacks(".")
	a.press("bob", "Kalah").has("Bob challenges anyone")
	w.until("the menus are registered", func() bool { return a.telegram().GroupMenu("") != nil })
	if short, whole := a.telegram().GroupMenu(""), a.telegram().Menu(""); len(short) > len(whole)/2 {
		t.Errorf("a group's menu has %d of %d commands", len(short), len(whole))
	}
}

func TestAFriendIsOneTapAway(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	button := func(n news, label string) standin.Button {
		b, _ := n.last(label).button(label)
		return b
	}
	if help := a.in("@ann").say("ann", "/help"); !strings.Contains(button(help, "Add to a group").URL, "startgroup") {
		t.Errorf("help has %+v", help.items[0].Buttons)
	}

	a.telegram().SetInline(false)
	w.restart(0)
	a.say("ann", "/start")
	invitation := a.press("ann", "Challenge a friend")
	if !strings.Contains(button(invitation, "Send to a friend").URL, invitation.find(`start=(\w+)`)) {
		t.Errorf("the invitation has %+v", invitation.items[0].Buttons)
	}
	a.say("ann", "/play kalah")
	if record := a.say("ann", "/record"); strings.TrimSpace(button(record, "Copy").Copy) != record.items[0].Text {
		t.Errorf("the record has %+v", record.items[0].Buttons)
	}
}

func TestAnInlineChallengeCanBeTakenForTwoRounds(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onTelegram)
	a.postInline("aliguli first=me")
	a.press("bob", "Accept: 2 rounds").has("round 1 of 2")

	// With no More there, the board asks about resigning, and a move drops the question.
	a.press("bob", "Resign").has("Bob, do you really", `\[A·5\]`, `\[Yes, resign\]\[Keep playing\]$`)
	a.press("ann", "Yes, resign").refused("Tap Resign first")
	a.press("ann", "A").lacks("really")
}
