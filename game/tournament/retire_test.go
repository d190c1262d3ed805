package tournament

import (
	"testing"

	"mancala/game/match"
)

func TestARetiringPlayerFinishesOnlyWhatIsOpen(t *testing.T) {
	judge := match.Player{ID: "judge"}
	for format, open := range map[Format]int{Swiss: 1, Knockout: 1, League: openAtOnce} {
		state, err := New(Terms{Format: format, Games: 1})
		for _, id := range "abcdefgh" {
			if err == nil {
				err = state.Join(match.Player{ID: match.PlayerID(id)}, 0)
			}
		}
		if err != nil || state.Start() != nil {
			t.Fatal(format, err)
		}
		state.Retire("a")
		played, all := 0, 0
		for ; len(state.Due()) > 0; all++ {
			g := state.Due()[0]
			if g.Players[0].ID == "a" || g.Players[1].ID == "a" {
				played++
			}
			if err := state.Settle(g.Pairing, SouthWins, judge); err != nil {
				t.Fatal(err)
			}
		}
		if played != open || state.Phase() != Finished || state.Entrants()[0].Status != Left {
			t.Errorf("%s: played %d, want %d; it is %s", format, played, open, state.Phase())
		}
		if state.RulingsBy(judge.ID) != all || state.RulingsBy("b") != 0 {
			t.Errorf("%s: %d rulings, want %d", format, state.RulingsBy(judge.ID), all)
		}
	}
}
