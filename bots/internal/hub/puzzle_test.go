package hub

import (
	"strings"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
)

func TestAnEarlierReleasesPuzzleButtonGivesAFreshPuzzle(t *testing.T) {
	r := newRig(t, Options{})
	for _, data := range []chat.ButtonData{"pz::::g2x:FE", "ps::::g2x", "pz::::1k3f9a0zq:A"} {
		card := r.say("ann", "rules")
		r.send("ann", hall, card, data)
		r.settle()
		r.shows(card, "Find the best move")
	}
}

func TestAPuzzlesButtonGivesNoHelpInAGameInPlay(t *testing.T) {
	r := newRig(t, Options{})
	r.duel("ann", "bo")
	position := button.PackPosition(r.games("ann")[0].Match.Position())
	a := r.send("ann", hall, r.say("ann", "rules"), button.Data{Verb: button.Puzzle, Args: []string{position, "0", "?"}}.Encode())
	if r.settle(); !strings.Contains(a.notice(), "too close to a game") {
		t.Errorf("the answer is %q", a.notice())
	}
}
