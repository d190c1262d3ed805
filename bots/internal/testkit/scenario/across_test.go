package scenario

import (
	"strings"
	"testing"
	"time"
)

const (
	// small is a Kalah that South wins 13–3 by the moves of smallWin.
	small    = "kalah pits=4 seeds=2 first=me rated=yes"
	smallWin = "CDcbAa"
	aCode    = `/join (?:code:)?([0-9A-Z-]{14})`
	aPit     = `\[[A-I]·`
)

// across has Ann in a Discord server invite Bob, who follows the link to his Telegram chat with the bot.
func across(t *testing.T, options string) (w *world, ann, bob player) {
	w = newWorld(t, onDiscord, onTelegram)
	ann, bob = player{w.apps[0], "ann"}, player{w.apps[1].in("@bob"), "bob"}
	word := ann.app.say("ann", "/invite "+options).find(`https://t\.me/\w+\?start=(\w+)`)
	bob.app.say("bob", "/start "+word).has("Ann challenges you to Kalah").on(ann.app).lacks(".")
	joined := bob.app.press("bob", "Accept")
	joined.on(ann.app).has(`^--- posted in group\nKalah`, `Bob accepted`, aPit)
	joined.on(bob.app).has(`^--- posted in @bob\nKalah`, `Ann to move`).lacks(aPit)
	w.pinged("ann")
	return w, ann, bob
}

func TestGameBetweenDiscordAndTelegram(t *testing.T) {
	t.Parallel()
	w, ann, bob := across(t, small)
	ann.app.press("cat", "C").refused("You are watching")
	moved := sow(ann, bob, smallWin[:2])
	moved.on(ann.app).has("Bob to move").lacks(aPit)
	moved.on(bob.app).has("D, stored 1", aPit)

	// Each side has its own style and its own questions.
	bob.app.say("bob", "/style text").on(ann.app).lacks(`\|`)
	bob.app.say("bob", "/resign").on(ann.app).lacks("really want")
	bob.app.press("bob", "Keep playing")
	w.pass(5 * time.Minute).has(`^--- posted in @bob\nBob, it is your turn`).on(ann.app).lacks("your turn")

	w.restart(time.Hour)
	over := sow(ann, bob, smallWin[2:])
	over.on(ann.app).has("Ann wins, 13–3", `Ratings: 🟠 1662 \(\+162\)$`)
	over.on(bob.app).has("Ann wins, 13–3", `Ratings: 🔵 1338 \(-162\)$`)

	asked := bob.app.press("bob", "Rematch")
	asked.on(bob.app).has(`^\[Cancel\]$`)
	asked.on(ann.app).has("Bob challenges Ann", `^\[Accept\]\[Decline\]$`)
	ann.app.press("ann", "Accept").on(bob.app).has("🟠 Bob to move", aPit)
	sow(bob, ann, smallWin).on(ann.app).has("Bob wins, 13–3")

	// Only moves and display names cross over.
	for _, pair := range [][2]player{{ann, bob}, {bob, ann}} {
		here, there := pair[0], pair[1]
		for _, i := range here.app.look(here.who).items {
			for _, secret := range []string{string(there.app.person(there.who)), string(there.app.room), there.who} {
				if strings.Contains(i.Raw, secret) {
					t.Errorf("%q reached %s: %s", secret, here.app.platform, i.Raw)
				}
			}
		}
	}
	ann.app.say("cat", "/top kalah").has("1. Ann").lacks("Bob")
}

func TestCodeFromTelegramJoinsOnDiscord(t *testing.T) {
	t.Parallel()
	w := newWorld(t, onTelegram, onDiscord)
	ann, bob := player{w.apps[0], "ann"}, player{w.apps[1], "bob"}
	code := ann.app.say("ann", "/invite "+small).find(aCode)

	bob.app.enter("visited", bob.app.discord().GroupWithoutBot()).say("bob", "/join "+code).refused("cannot update a board here")
	bob.app.in("@bob").say("bob", "/join "+strings.ToLower(strings.ReplaceAll(code, "-", " "))).has("Ann to move")
	ann.app.say("ann", "/draw").on(bob.app).has("Ann offers a draw")
	bob.app.press("bob", "Accept draw").on(ann.app).has("Cancelled before")
}

func TestHandleOnAnotherPlatformIsAnotherPerson(t *testing.T) {
	t.Parallel()
	w := newWorld(t, onTelegram, onDiscord)
	telegram, discord := w.apps[0], w.apps[1]
	telegram.say("ann", "/play kalah @bob")
	discord.say("bob", "/games").has("no games going")
	discord.say("bob", "/forget")
	discord.press("bob", "Yes, erase everything").on(telegram).lacks(".")
	telegram.press("bob", "Accept").has("to move")
}
