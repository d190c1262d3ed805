package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/testkit/telegramtest"
	"mancala/game"
)

func onBothServices(t *testing.T, test func(*world, *app)) {
	t.Parallel()
	for _, p := range []platform{onDiscord, onTelegram} {
		t.Run(string(p), func(t *testing.T) {
			t.Parallel()
			test(onlyOn(t, p))
		})
	}
}

// joinedFromAGroup has Bob join Ann's invitation from the group. Both have moved, and it is his turn.
func joinedFromAGroup(a *app) {
	code := a.in("@ann").say("ann", "/invite kalah first=me clock=1h").find(aCode)
	a.in("group").say("bob", "/join "+code)
	a.in("@ann").press("ann", "A")
	a.in("group").press("bob", "A")
	a.in("@ann").press("ann", "B")
	a.in("group")
}

func TestOneSidesChatCannotPauseAGame(t *testing.T) {
	onBothServices(t, func(w *world, a *app) {
		joinedFromAGroup(a)
		a.shutOut()
		w.pass(2 * tokenLife)
		w.pass(11 * time.Minute).lacks("Paused")
		w.pass(20*time.Minute).has("Ann wins", "Bob ran out of time", "Ratings")
	})
}

func TestAPlayerWhoseChatShutsTheBotOutGoesOnInPrivate(t *testing.T) {
	for name, goOn := range map[string]func(*app){
		"games": func(a *app) {
			a.say("bob", "/games")
			a.press("bob", "1").has("Bob to move", aPit)
			a.press("bob", "C").has("Ann to move")
		},
		"board": func(a *app) {
			a.say("bob", "/board").has("Bob to move", aPit)
			a.press("bob", "C").has("Ann to move")
		},
		"resign": func(a *app) {
			a.say("bob", "/resign")
			a.press("bob", "Yes, resign").has("^--- posted in @bob\n.*Ann wins", "^--- edited in @ann\n.*Ann wins")
			a.press("bob", "Rematch").has("^--- posted in @ann\nBob challenges Ann")
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBothServices(t, func(_ *world, a *app) {
				joinedFromAGroup(a)
				a.shutOut()
				a.in("@cat").say("cat", "/board").refused("no game in play")
				goOn(a.in("@bob"))
			})
		})
	}
}

func TestARematchAskedInOneSidesGroupReachesTheOtherSide(t *testing.T) {
	onBothServices(t, func(_ *world, a *app) {
		joinedFromAGroup(a)
		a.in("@bob").say("bob", "/resign")
		a.press("bob", "Yes, resign")
		a.in("group").press("bob", "Rematch").has("^--- posted in @ann\nBob challenges Ann")
	})
}

func TestAClaimWhereNoWarningCanBePosted(t *testing.T) {
	const notice = "^⏱ Move by .*, or risk losing"
	claim := func(w *world, a *app) {
		a.press("bob", "Accept").lacks(notice)
		sow(player{a, "ann"}, player{a, "bob"}, "Aa").has(notice)
		w.pass(time.Hour)
		w.pass(59 * time.Hour)
		w.restart(0)
		w.pass(11 * time.Hour)
		a.press("bob", "Claim the win").has("still has time").lacks("wins")
		w.pass(time.Hour).lacks("wins")
		a.press("bob", "Claim the win").has("Bob wins", "Ann ran out of time", "Ratings")
	}
	t.Parallel()
	visiting(t, func(w *world, a *app) {
		a.say("ann", "/play kalah first=me @bob")
		claim(w, a)
	})
	w, a := onlyOn(t, onTelegram)
	a.postInline("kalah first=me")
	claim(w, a)
}

// copied is a rated game of Kalah after these moves, with Bob to move from North.
const copied = "AaBbA"

// kalahAfter gives the position after some moves as it is typed, with South to move if turned.
func kalahAfter(w *world, moves string, turned bool) string {
	g := game.New(game.Kalah.Rules().Start(game.South))
	w.must(g.PlayAll(moves))
	p := g.Position()
	if turned {
		p = p.WithMover(game.South)
	}
	return strings.ReplaceAll(p.String(), " ", "")
}

func TestTheEngineGivesNoHelpInARatedGame(t *testing.T) {
	const tooClose, atRandom = "too close to a game that you are playing", "moved at random"
	onBothServices(t, func(w *world, a *app) {
		const start = "/play cpu=easy first=me"
		ann, bob := player{a, "ann"}, player{a, "bob"}
		from := func(moves string) string { return " kalah from=" + kalahAfter(w, moves, false) }
		// Before the rated game gets there, Ann has a CPU game that stands at its position.
		a.in("@ann").say("ann", "/play kalah cpu=easy first=me from="+kalahAfter(w, copied, true))
		a.in("group").say("ann", "/play kalah first=me @bob")
		a.press("bob", "Accept")
		sow(ann, bob, copied[:2])
		a.in("@bob").say("bob", start+from(copied[:3])).has("Bob to move") // the opening is free
		a.in("group")
		sow(ann, bob, copied[2:])

		for _, who := range []string{"ann", "bob"} {
			a.in("@" + who)
			for _, line := range []string{
				"/review" + from(copied), "/review" + from(copied[:4]), "/review" + from(copied+"c"), "/review" + from(copied+"f"),
				"/review kalah from=" + kalahAfter(w, copied+"d", true), "/review kalah record=" + copied + "cD",
				"/play cpu=master" + from(copied+"c"),
			} {
				a.say(who, line).has(tooClose)
			}
		}
		a.in("@cat").say("cat", start+from(copied)).has("Cat to move")
		a.in("@ann").say("ann", "/hint").refused(tooClose)
		// The CPU game goes on, with no search.
		a.press("ann", "D").has(atRandom, "Ann to move")
		a.say("ann", "/resign")
		a.press("ann", "Yes, resign")
		a.press("ann", "Review").refused(tooClose)

		a.in("group").say("bob", "/resign")
		a.press("bob", "Yes, resign").has("Ratings")
		a.in("@ann").say("ann", start+from(copied)).has("Ann to move")
	})
}

func TestCopyingARatedGameAgainstMasterGetsRandomMoves(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.in("@bob").say("bob", "/play kalah cpu=master first=me from="+kalahAfter(w, copied[:4], false))
	a.in("group").say("ann", "/play kalah first=me @bob")
	a.press("bob", "Accept")
	sow(player{a, "ann"}, player{a, "bob"}, copied)
	a.in("@bob").press("bob", copied[4:]).has("moved at random", "Bob to move")
}

func TestAMaskIsNoWayToTheEngine(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.say("ann", "/play kalah cpu=easy")
	a.press("ann", "A")
	a.say("ann", "/resign")
	a.press("ann", "Yes, resign")
	for _, line := range []string{"/review", "/review kalah from=" + kalahAfter(w, copied, false)} {
		a.send(telegramtest.Draft{From: a.person("ann"), Text: line, As: telegramtest.AsGroup}).has("cannot tell who you are")
	}
}

func TestAPairsRatedGamesAreLimitedInADay(t *testing.T) {
	const capped = "Unrated: the daily limit"
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	begin := func(opponent string) news {
		a.say("ann", "/play kalah first=me")
		return a.press(opponent, "Accept")
	}
	finish := func(opponent string) news {
		sow(player{a, "ann"}, player{a, opponent}, "Aa")
		a.say(opponent, "/resign")
		return a.press(opponent, "Yes, resign")
	}
	for range 5 {
		begin("bob").lacks(capped)
		finish("bob").has("Ratings")
		w.pass(time.Hour)
	}
	// A game in play counts too.
	a.in("other")
	begin("bob").lacks(capped)
	a.in("group")
	begin("bob").has(capped)
	finish("bob").has("Ann wins", capped).lacks("Ratings")
	a.press("ann", "Rematch").has(capped)
	a.press("bob", "Decline")
	begin("cat").lacks(capped)

	a.in("other")
	finish("bob").has("Ratings")
	a.say("bob", "/forget")
	a.press("bob", "Yes, erase everything")
	begin("bob").has(capped)
	finish("bob").lacks("Ratings")
	w.pass(19 * time.Hour)
	a.press("ann", "Rematch").has("Rated").lacks(capped)
}

func TestChallengesThatComeToNothingPingOnce(t *testing.T) {
	onBothServices(t, func(w *world, a *app) {
		for i := range 15 {
			a.in(fmt.Sprint("group", i%4)).say("ann", "/play kalah @bob").has("challenges")
			if w.pass(time.Minute); i%3 == 0 {
				a.press("ann", "Cancel")
			} else {
				a.press("bob", "Decline")
			}
		}
		w.pinged("bob")
		a.say("ann", "/play kalah @cat")
		a.say("cat", "/play kalah @bob")
		w.pinged("cat", "bob")

		// Playing lifts the limit, and so does a day.
		a.say("ann", "/play oware @bob")
		a.press("bob", "Accept")
		a.say("ann", "/play kalah @bob")
		w.pinged("ann", "bob")
		a.say("ann", "/resign")
		a.press("ann", "Yes, resign")
		w.pass(24 * time.Hour)
		a.say("ann", "/play kalah @bob")
		w.pinged("bob")
	})
}
