package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mancala/game"
)

func wantRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q gives error %v, want one with %q", input, err, want)
	}
}

func TestRulesAreReadLeniently(t *testing.T) {
	for text, want := range map[string]string{
		"  Ali  Guli Mane ":                 "aliguli",
		"AGM rounds = 2 SAADAS=3":           "aliguli saadas=3 rounds=2",
		"ali-guli_mane rounds=all":          "aliguli",
		"Mancala capture=Occupied seeds=4":  "kalah capture=occupied",
		"kalaha pits=5 pits=5":              "kalah pits=5",
		"Toguz\u00a0Kumalak":                "toguz",
		"Bantumi seeds=3":                   "kalah seeds=3",
		"dakon direction=Counter-clockwise": "congkak direction=anticlockwise",
		"pallanguzhi pasu=no facing=on":     "pallanguzhi facing=yes pasu=none",
		"awélé":                             "oware",
		"toguz korgol":                      "toguz",
		"Тоғыз құмалақ":                     "toguz",
		"aliguḷi mane":                      "aliguli",
		"AWALÉ":                             "oware",
		"avalanche\tboard\u00a0=\nrandom\n": "avalanche board=random",
	} {
		if got := mustRules(t, text).String(); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestBadRules(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"chess", `"chess" is not a game: choose aliguli, kalah, avalanche, oware`},
		{"", "choose aliguli"},
		{"kalah saadas=2", `"saadas" is not an option of kalah: choose pits, seeds, capture or board`},
		{"oware seeds=3", "which has none"},
		{"kalah pits=8", `pits cannot be "8" in kalah: choose 4 to 7`},
		{"kalah seeds=260", "choose 2 to 8"},
		{"kalah seeds=", "choose 2 to 8"},
		{"kalah capture=0", "choose always, occupied or none"},
		{"aliguli rounds=0", "choose all or 1 to 99"},
		{"aliguli seeds=3 SEEDS=4", "seeds is given two different values"},
	} {
		_, err := game.ParseRules(c.text)
		wantRefusal(t, c.text, err, c.want)
	}
}

func TestBadPositions(t *testing.T) {
	const kalah, aliGuli = "4,4,4,4,4,4/4,4,4,4,4,4/", "5,5,5,5,5,5,5/5,5,5,5,5,5,5/0,0/S/"
	for _, c := range []struct{ rules, text, want string }{
		{"kalah", "4,4,4", "as in " + kalah + "0,0/S"},
		{"kalah", "4,4,4,4,4/4,4,4,4,4,4/4,0/S", "South's row has 5 pits, but kalah has 6"},
		{"kalah", "4,4,4,4,4,4/4,x,4,4,4,4/4,0/S", `North's B holds "x"`},
		{"kalah", "260,4,4,4,4,4/4,4,4,4,4,4/0,0/S", "a number from 0 to 48"},
		{"kalah", kalah + "0/S", "South's, a comma, then North's"},
		{"kalah", kalah + "-1,1/S", `South's store holds "-1"`},
		{"kalah", kalah + "1,0/S", "has 49 seeds, stores included, but kalah has 48"},
		{"kalah", kalah + "0,0/E", "write S, N, or -"},
		{"kalah", kalah + "0,0/-", "seeds are still in play"},
		{"kalah", kalah + "0,0/S/round=2", "from 1 to 1"},
		{"kalah", "1,0,0,0,0,0/0,0,0,0,0,0/24,23/S", "already over"},
		{"oware", "1,0,0,0,0,0/1,0,0,0,0,0/25,21/S", "already over"},
		{"aliguli", aliGuli + "saadas=2", "from 0 to 1"},
		{"aliguli", aliGuli + "quiet=20", "from 0 to 19"},
		{"aliguli", aliGuli + "starter=W", "write S or N"},
		{"aliguli", aliGuli + "lap=1", "only saadas=, sowings=, quiet=, round= and starter="},
		{"aliguli", "x,x,x,x,x,x,x/5,5,5,5,5,5,5/0,35/N", "every pit of South's is closed"},
		{"aliguli", "0,0,0,0,0,0,0/5,5,5,5,5,5,5/35,0/S", "the turn would pass to North"},
		{"aliguli", "1,0,1,0,1,0,1/1,2,0,1,0,1,0/30,31/S", "South's A would be sown for ever"},
		{"toguz", "9,9,9,9,9,9,9,9,t/9,9,9,9,9,9,9,9,9/0,9/S", "South's I cannot be a tuzdik"},
		{"toguz", "t,t,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9/0,18/S", "South's B cannot be a tuzdik"},
		{"toguz", "t,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,t/9,9/S", "North's I cannot be a tuzdik"},
	} {
		_, err := mustRules(t, c.rules).ParsePosition(c.text)
		wantRefusal(t, c.text, err, c.want)
	}
}

func TestBadMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		rules, position, move string
		fault                 game.MoveFault
		want                  string
	}{
		{"kalah", "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-", "A", game.GameOver, "the game is over"},
		{"kalah", "1,0,2,0,0,1/4,0,0,0,0,0/20,20/S", "G", game.NoSuchPit, "South's pit G is not on this board: choose A, C or F"},
		{"kalah", "1,0,2,0,0,1/4,0,0,0,0,0/20,20/N", "C", game.EmptyPit, "North's pit C is empty: choose A"},
		{"aliguli", "5,5,x,x,x,x,x/5,5,5,5,5,5,5/0,25/S", "C", game.ClosedPit, "is closed for this round: choose A or B"},
		{"toguz", "t,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9/0,9/S", "A", game.TuzdikPit, "is a tuzdik"},
		{"oware", "5,0,0,0,2,0/0,0,0,0,0,0/21,20/S", "A", game.NotFeeding, "must be fed: choose E"},
	} {
		start := mustPosition(t, c.rules, c.position)
		g := game.New(start)
		err := g.PlayAll(c.move)
		wantRefusal(t, c.position, err, c.want)
		if refusal := new(game.MoveError); !errors.As(err, &refusal) || refusal.Fault != c.fault || !slices.Equal(refusal.Legal, start.Legal()) {
			t.Errorf("%s in %s gives %#v, want fault %d", c.move, start, err, c.fault)
		}
		sameGame(t, g, game.New(start))
	}
}

func TestPliesOutsideTheGame(t *testing.T) {
	g := game.New(game.Kalah.Rules().Start(game.South))
	for _, ply := range []int{-1, 1} {
		_, err := g.At(ply)
		wantRefusal(t, "At", err, "has no ply")
		_, err = g.Since(ply)
		wantRefusal(t, "Since", err, "has no ply")
		_, err = game.Resume(g.Start(), "", ply, g.Start())
		wantRefusal(t, "Resume", err, "the checkpoint is at ply")
	}
}
