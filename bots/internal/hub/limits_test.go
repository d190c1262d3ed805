package hub

import (
	"strings"
	"testing"
)

func TestARefusedPressPutsNoGameAway(t *testing.T) {
	r := newRig(t, Options{GamesPerPerson: 2})
	shelved := r.say("ann", "play kalah cpu=easy")
	if err := r.hub.change(r.games("ann")[0].Match.ID(), func(d *draft) error { return d.Match.Shelve(d.now) }); err != nil {
		t.Fatal(err)
	}
	finished := r.say("bo", "play kalah cpu=easy")
	r.say("bo", "draw")
	r.press("bo", finished, "Rematch")
	r.say("bo", "play oware cpu=easy")
	r.ahead.Add(int64(spareAfter))

	for _, c := range []struct{ notice, want string }{
		{r.press("bo", shelved, "Take it up"), "watching"},
		{r.press("bo", finished, "Rematch"), "set up already"},
	} {
		if !strings.Contains(c.notice, c.want) {
			t.Errorf("the press is told %q, want %q", c.notice, c.want)
		}
	}
	if games := r.games("bo"); !games[0].Match.Live() || !games[1].Match.Live() {
		t.Error("a game was put away to make room for nothing")
	}
}
