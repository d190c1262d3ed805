package scenario

import (
	"strings"
	"testing"
)

// winAtLast plays rematches until Ann's random taps win one.
func winAtLast(a *app) news {
	a.w.t.Helper()
	ann := player{a, "ann"}
	for range 40 {
		if n := playOut(ann, ann); strings.Contains(n.String(), "Ann wins") {
			return n
		}
		a.press("ann", "Rematch")
	}
	a.w.fatalf("Ann never wins")
	return news{}
}

func TestClimbingTheLadder(t *testing.T) {
	for _, p := range []platform{onDiscord, onTelegram} {
		t.Run(string(p), func(t *testing.T) {
			w, a := onlyOn(t, p)
			a.in("@ann")
			a.say("ann", "/play kalah pits=4 seeds=3").has(`CPU \(level 1\)`)
			winAtLast(a).has("best win yet in Kalah").has(`\[Level 2\]\[Rematch\]`)
			a.press("ann", "Rematch").has(`CPU \(level 1\)`)
			winAtLast(a).lacks("best win").has(`\[Level 2\]\[Rematch\]`)
			a.press("ann", "Level 2").has(`CPU \(level 2\)`)
			winAtLast(a).has("best win yet in Kalah")

			// A win from a given position beats no level.
			a.say("ann", "/play kalah cpu=9 from=1,0,0,0,2,0/0,0,0,0,1,1/30,13/S")
			winAtLast(a).lacks("best win").has(`\[Rematch\]\[Level 10\]`)

			w.restart(0)
			a.say("ann", "/stats").has(`Kalah · beat level 2 · CPU 3-`)
			a.say("ann", "/play oware").has(`CPU \(level 1\)`)
			a.say("ann", "/play kalah").has(`CPU \(level 3\)`)

			// The picker marks the next level in the card's game.
			a.in("group")
			a.say("ann", "/play kalah cpu=easy").has(`CPU \(level 2\)`)
			a.say("ann", "/play")
			a.press("ann", "Options")
			a.press("ann", "Game")
			a.press("ann", "Kalah")
			a.press("ann", "Opponent").has(`\[1\]\[2\]\[3★\]\[4\]\[5\]\n\[6\]\[7\]\[8\]\[9\]\[10\]`)
			a.press("ann", "7").has(`Opponent: CPU \(level 7\)`)
			a.press("ann", "Start").has(`CPU \(level 7\)`)
		})
	}
}
