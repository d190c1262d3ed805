package setup

import (
	"testing"

	"mancala/game"
)

func TestAGameThatOneTurnCanWinIsUnratedAndLimitedInTournaments(t *testing.T) {
	for text, rated := range map[string]bool{"congkak": false, "sungka": false, "congkak rated": true, "congkak sowings=3": true, "avalanche": true} {
		if s, err := Parse(text, Setup{Rules: game.AliGuli.Rules()}, false); err != nil || s.Rated() != rated {
			t.Errorf("%s: rated is %v, %v", text, s.Rated(), err)
		}
	}
	for text, want := range map[string]string{"": "sungka sowings=3", "congkak": "congkak sowings=3", "congkak sowings=all": "congkak", "name=Cup house=sowings=2": "sungka sowings=2"} {
		s, _, err := ParseTournament(text, game.Sungka.Rules())
		if pressed, _ := FromCode(s.Code()); err != nil || pressed.Rules.String() != want {
			t.Errorf("%q gives %s, %v, want %s", text, pressed.Rules, err, want)
		}
	}
}
