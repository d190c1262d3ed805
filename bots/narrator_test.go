package bots

import (
	"strings"
	"testing"
	"unicode"

	"mancala/game"
)

func TestTheNarratorTellsEveryGameInPlainText(t *testing.T) {
	narrator, err := NewNarrator()
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range game.Presets() {
		g := game.New(rules.Start(game.South))
		for !g.Position().Over() && g.Plies() < 400 {
			legal := g.Position().Legal()
			m, err := g.Play(legal[g.Plies()*g.Plies()%len(legal)])
			if err != nil {
				t.Fatal(err)
			}
			move, laps, ending := narrator.Move(m), narrator.Laps(m), narrator.Ending(m)
			all := move + strings.Join(laps, "\n") + ending
			if !strings.Contains(move, m.Seat.String()) || len(laps) != m.Laps || (ending == "") != (m.Ending == game.Unfinished) ||
				strings.ContainsAny(all, "*{") || strings.ContainsFunc(all, func(r rune) bool { return unicode.Is(unicode.So, r) }) {
				t.Fatalf("%s in %s is told as %q, %q, %q", m.Pit, m.Before, move, laps, ending)
			}
		}
	}
}
