package hub

import (
	"testing"
	"time"

	"mancala/game/match"
)

// awaited reports whether somebody waits for a match's lock.
func (r *rig) awaited(id match.ID) bool {
	r.hub.matches.mu.Lock()
	defer r.hub.matches.mu.Unlock()
	return r.hub.matches.held[id].wanted > 1
}

func TestARematchAskedForDuringForgetKeepsNothingOfThePerson(t *testing.T) {
	r := newRig(t, Options{})
	finished := r.duel("ann", "bo")
	r.press("ann", finished, "Draw")
	r.press("bo", finished, "Accept draw")
	r.duel("ann", "cy")
	live, card := r.games("cy")[0].Match.ID(), r.say("ann", "forget")

	unlock, yes, forgotten := r.hub.matches.lock(live), r.data(card, "Yes"), make(chan struct{})
	go func() {
		defer close(forgotten)
		r.send("ann", hall, card, yes)
	}()
	for !r.awaited(live) {
		time.Sleep(time.Millisecond)
	}
	r.send("bo", hall, finished, r.data(finished, "Rematch"))
	unlock()
	<-forgotten

	r.shows(card, "I have forgotten you")
	if left := r.games("ann"); len(left) > 0 {
		t.Errorf("%d matches still name her", len(left))
	}
}
