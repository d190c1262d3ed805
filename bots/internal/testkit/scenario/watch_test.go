package scenario

import (
	"testing"
	"time"
)

func TestACopyFollowsItsGame(t *testing.T) {
	t.Parallel()
	onBoth(t, func(w *world, a *app) {
		a.signUpFor(oneShortGame, "ann", "bob")
		a.press("ann", "Start")
		for _, who := range []string{"cat", "dan"} {
			a.press(who, "Watch").has("Ann – Bob")
			a.press(who, "1").has("to move", "Refresh")
		}
		if a.platform == onTelegram {
			w.restart(time.Minute)
		}
		copies := 0
		for _, i := range a.playOn("ann", "bob").items {
			if _, isCopy := i.button("Refresh"); isCopy && compile("wins|draw").MatchString(i.Text) {
				copies++
			}
		}
		// A Telegram group has one copy for everyone.
		if want := map[platform]int{onDiscord: 2, onTelegram: 1}[a.platform]; copies != want {
			t.Errorf("%d copies showed the end, want %d", copies, want)
		}
	})
}

func TestATelegramGroupSeesItsFinal(t *testing.T) {
	t.Parallel()
	w, a := onlyOn(t, onTelegram)
	a.signUpFor("knockout "+oneShortGame, "ann", "bob", "cat")
	a.press("ann", "Start").lacks("Refresh")
	a.playOn("bob", "cat")
	a.look("dan").last("Refresh")
	w.restart(time.Minute)
	end := a.playOn("ann", "bob", "cat").last(`(?s)in group.*Refresh`)
	if end.change != edited || !compile("wins|draw").MatchString(end.Text) {
		t.Errorf("the group was left with:\n%s", end)
	}
}
