package scenario

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/testkit/discordtest"
	"mancala/bots/internal/testkit/standin"
)

// tokenLife is how long an interaction can be answered.
const tokenLife = 15 * time.Minute

// visiting runs a test in each kind of place where the app is installed by people, and the bot is no member.
func visiting(t *testing.T, test func(*world, *app)) {
	for name, room := range map[string]func(*discordtest.Server) standin.Room{
		"server": (*discordtest.Server).GroupWithoutBot, "group DM": (*discordtest.Server).GroupDM,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, a := onlyOn(t, onDiscord)
			test(w, a.enter("visited", room(a.discord())))
			calls := a.discord().Stats().Calls
			if n := calls[discordtest.ChannelPost] + calls[discordtest.ChannelEdit] + calls[discordtest.ChannelDelete]; n > 0 {
				t.Errorf("%d calls went to the channel's own routes", n)
			}
		})
	}
}

func TestUserInstallAgainstTheCPU(t *testing.T) {
	t.Parallel()
	visiting(t, func(w *world, a *app) {
		a.say("ann", "/play kalah cpu=easy clock=1h").has(`Ann to move$`)
		a.press("ann", "A").has("^CPU: ")
		w.pass(2 * tokenLife)
		a.press("ann", "B").has("Ann: ")
		w.restart(time.Minute)
		a.press("ann", "Undo").has("taken back")
		w.pass(2 * tokenLife)
		a.say("ann", "/style picture")
		a.say("ann", "/board").has("file board.png")
		a.say("ann", "/style emoji")
		playOut(player{a, "ann"}, player{a, "ann"}).has("Rematch")
		a.press("ann", "Rematch").has("^CPU: ", "Ann to move")
	})
}

func TestUserInstallBetweenPeople(t *testing.T) {
	t.Parallel()
	visiting(t, func(w *world, a *app) {
		ann, bob := player{a, "ann"}, player{a, "bob"}
		a.say("ann", "/invite").refused("cannot update a board here")
		a.say("ann", "/play "+small+" @bob").has("No clock")
		w.restart(time.Hour)
		a.press("bob", "Accept").has("Bob accepted", `Ann to move$`)
		sow(ann, bob, smallWin[:2])
		w.pass(10 * 24 * time.Hour).lacks("ran out|your turn")
		sow(ann, bob, smallWin[2:3])
		w.restart(0)
		sow(ann, bob, smallWin[3:4])

		// A typed move is shown even when no token can reach the old board.
		w.pass(2 * tokenLife)
		a.say("ann", "/move A").has("Ann: A, captured", "Bob to move")
		sow(ann, bob, smallWin[5:]).has("Ann wins, 13–3")
		w.pass(2 * tokenLife)
		a.press("bob", "Rematch").has("Bob challenges Ann")
		a.press("ann", "Accept").has("Bob to move")

		// So is a resignation confirmed on a card.
		w.pass(2 * tokenLife)
		a.say("ann", "/resign")
		a.press("ann", "Yes, resign")
		a.look("bob").has("Cancelled before")
	})
}

func TestUserInstallCatchesUpAtTheNextPress(t *testing.T) {
	t.Parallel()
	visiting(t, func(w *world, a *app) {
		a.say("ann", "/play kalah @bob")
		w.pass(24 * time.Hour)
		w.pass(time.Hour)
		a.press("bob", "Accept").has("no longer open", "has expired")

		a.say("ann", "/play kalah cpu=easy")
		w.pass(30 * 24 * time.Hour)
		w.restart(0)
		a.press("ann", "A").has("put away")
		a.press("ann", "Take it up again").has("Ann to move")
	})
}

func TestArchivedThreadGetsItsBoardAgain(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.in("group/thread").say("ann", "/play kalah first=me @bob")
	a.press("bob", "Accept")
	a.discord().Archive(a.room, false)
	w.pass(time.Hour).has("^--- posted in group/thread\nAnn, it is your turn")
	a.press("ann", "A").has("Bob to move")
}

func TestBoardFollowsTheServersLanguage(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onDiscord)
	a.discord().SetGroupLanguage(a.room, "ru")
	a.say("ann", "/play kalah cpu=easy").has("[а-я]").lacks("to move")
	a.press("bob", "A").refused("You are watching")
}

func TestAnotherBotTakesNoSeat(t *testing.T) {
	t.Parallel()
	_, a := onlyOn(t, onDiscord)
	a.discord().OtherBot("music")
	a.say("ann", "/play kalah @music").refused("cannot take a seat")
	a.say("ann", "/play kalah @"+discordtest.BotName).has(`CPU \(level 1\)`)
}

func TestChannelWhereTheBotMayOnlyAnswer(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.discord().Deny(a.room, discordtest.SendMessages)
	a.say("ann", "/play kalah first=me @bob").has("No clock")
	a.press("bob", "Accept").has(`Ann to move$`)
	w.pinged("bob", "ann")
	w.pass(10 * 24 * time.Hour).lacks("ran out|your turn")
	a.say("ann", "/move A").has("Bob to move")
}

func TestChallengeFromAPersonsMenu(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onDiscord)
	a.say("ann", "/help")
	n, err := a.act(func() (standin.Action, error) {
		return a.discord().UseUserCommand(a.person("ann"), a.room, "Challenge", a.person("bob"))
	})
	w.must(err)
	if raw := n.has("Ann challenges @?Bob").items[0].Raw; !strings.Contains(raw, "<t:") {
		t.Errorf("the deadline is not in the reader's time: %s", raw)
	}
	for path, want := range map[string]string{"play ending": "Fin de ronda", "prefs language": "ಕನ್ನಡ", "play cpu": "CPU (fácil)"} {
		if got := a.discord().Choices("mancala "+path, "es-ES"); !slices.Contains(got, want) {
			t.Errorf("%s offers %q, want %q among them", path, got, want)
		}
	}
}
