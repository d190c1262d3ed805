package game_test

import (
	"testing"

	"mancala/game"
)

func FuzzParseRules(f *testing.F) {
	for _, text := range []string{"kalah", "Ali Guli Mane saadas = 3 rounds=2", "avalanche board=random pits=7", "oware =", "agm seeds=256"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := game.ParseRules(text)
		if err != nil {
			return
		}
		if again := mustRules(t, rules.String()); again != rules || len(rules.Start(game.South).Legal()) != rules.Pits() {
			t.Fatalf("%s reads back as %s, or cannot be played", rules, again)
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add("kalah", "4,4,0,5,5,5/4,4,4,4,4,4/1,0/S")
	f.Add("aliguli", "1,0,0,3,x,x,x/0,2,0,0,0,0,0/29,35/N/saadas=1/quiet=3/round=2/starter=N")
	f.Add("aliguli", "1,0,1,0,1,0,1/1,2,0,1,0,1,0/30,31/S")
	f.Add("aliguli", "0,0,0,0,0,0,0/0,0,0,0,0,0,0/66,4/-/round=9")
	f.Add("oware", "0,0,0,0,0,2/0,0,0,0,0,0/22,24/S")
	f.Add("toguz", "t,9,9,9,9,9,9,9,9/9,t,9,9,9,9,9,9,9/9,9/N/quiet=199")
	f.Fuzz(func(t *testing.T, rulesText, text string) {
		rules, err := game.ParseRules(rulesText)
		if err != nil {
			return
		}
		p, err := rules.ParsePosition(text)
		if err != nil {
			return
		}
		if again := mustPosition(t, rulesText, p.String()); again != p || p.Over() != (len(p.Legal()) == 0) {
			t.Fatalf("%s reads back as %s, and has the moves %v", p, again, p.Legal())
		}
		for _, pit := range p.Legal() {
			if after, err := p.Play(pit); err != nil || allSeeds(after) != rules.Total() {
				t.Fatalf("%s in %s gives %s, %v", pit, p, after, err)
			}
		}
	})
}
