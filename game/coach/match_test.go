package coach

import (
	"testing"

	"mancala/game"
	"mancala/game/search"
)

// Here the starter wins only by ending the first round on exactly 14 seeds, though 16 are there to take.
const fewerSeedsWin = "aliguli seeds=2 saadas=1 rounds=3"

// followHints plays the first round by the hints, and gives the game as it stood when one first passed up seeds.
func followHints(t *testing.T, e *search.Engine) (whole, atNextRound *game.Game) {
	t.Helper()
	g := game.New(mustRules(t, fewerSeedsWin).Start(game.South))
	for g.Position().Round() == 1 {
		hint, err := Advise(t.Context(), e, g, "")
		if want := resultForSouth(g.Position().Turn(), search.Won); err != nil || hint.Match != want {
			t.Fatalf("after %s got %+v, %v", g.Moves(), hint, err)
		}
		if hint.Reason == nextRound && atNextRound == nil {
			atNextRound = g.Clone()
		}
		if _, err := g.Play(hint.Pit); err != nil {
			t.Fatal(err)
		}
	}
	if atNextRound == nil {
		t.Fatalf("no hint passed up seeds in %s", g.Moves())
	}
	return g, atNextRound
}

func TestFewerSeedsThatWinTheMatchAreNoMistake(t *testing.T) {
	e := newEngine(t)
	g, _ := followHints(t, e)
	review, err := Study(t.Context(), e, g, StudyOptions{To: g.Plies()})
	if err != nil || review.Cost != [2]float64{} {
		t.Fatalf("got %+v, %v", review, err)
	}
	for _, v := range review.Moves {
		if v.Match != resultForSouth(v.Seat, search.Won) {
			t.Errorf("got %+v, want South to win", v)
		}
	}
}

func TestMoreSeedsThatGiveUpTheMatchAreAMistake(t *testing.T) {
	e := newEngine(t)
	_, g := followHints(t, e)
	a, err := e.Analyze(t.Context(), g, search.Limits{BestOnly: true})
	if err == nil {
		_, err = g.Play(a.Greediest().Pit)
	}
	if err != nil {
		t.Fatal(err)
	}
	review, err := Study(t.Context(), e, g, StudyOptions{From: g.Plies() - 1, To: g.Plies()})
	if err != nil {
		t.Fatal(err)
	}
	if v := review.Moves[0]; v.Best != a.Best || v.Loss != 0 || v.Match == search.Won || !v.Spoilt || review.Turning != 0 {
		t.Errorf("after %s got %+v, want %s in its place", g.Moves(), review, a.Best)
	}
}

// With ten seeds a pit some holdings are unproved, so a move's result may be known while the best one's is not.
func TestAVerdictClaimsNoMoreThanIsProvedOfTheMatch(t *testing.T) {
	e := newEngine(t)
	for _, c := range []struct{ position, played, best string }{
		{"1,0,1,0,1,0,1/0,0,0,0,1,1,1/97,36/N", "E", "F"},
		{"1,0,1,0,1,0,1/0,0,0,0,1,1,1/97,36/N", "F", "F"},
		{"4,1,0,1,0,1,0/1,1,0,0,0,0,0/98,33/S", "B", "F"},
	} {
		review, err := Study(t.Context(), e, gameAt(t, "aliguli seeds=10", c.position, c.played), StudyOptions{To: 1})
		if err != nil || review.Exact || review.Moves[0].Best.String() != c.best {
			t.Errorf("%+v: got %+v, %v", c, review, err)
		}
	}
}

func TestAllAdviceKeepsAWonGame(t *testing.T) {
	e, g := newEngine(t), game.New(mustRules(t, "aliguli saadas=3 rounds=2").Start(game.South))
	if err := g.PlayAll("EGAADCBCACCED"); err != nil {
		t.Fatal(err)
	}
	if found, err := Explore(t.Context(), e, g, ""); err != nil || found.Line.Pits[0] != pitF {
		t.Errorf("the study board has %+v, %v", found, err)
	}
	if _, err := g.Play(pitE); err != nil {
		t.Fatal(err)
	}
	review, err := Study(t.Context(), e, g, StudyOptions{From: g.Plies() - 4, To: g.Plies()})
	if err != nil || review.Turning != 3 {
		t.Fatalf("the review is %+v, %v", review, err)
	}
	if mistakes, err := Mistakes(t.Context(), e, g, review, StudyOptions{}); err != nil || mistakes[game.South][0].Better.Pit != pitF {
		t.Errorf("the mistakes are %+v, %v", mistakes, err)
	}
}
