package coach

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/search"
)

func TestAReviewAgreesWithBruteForce(t *testing.T) {
	e, o, proved := newEngine(t), oracle{}, 0
	for _, rules := range []string{"aliguli", "kalah", "kalah capture=occupied", "avalanche"} {
		for seed := range uint64(6) {
			g, played := randomGame(t, rules, seed, 150)
			from := slices.IndexFunc(played, func(m game.Move) bool { return m.Before.InPlay() <= 9 })
			end := slices.IndexFunc(played, func(m game.Move) bool { return m.Ending != game.Unfinished })
			// Odd seeds stop short of the end, as a review of a resigned game does.
			to := end + 1 - int(seed%2)
			if from < 0 || from >= to {
				continue
			}
			review, err := Study(t.Context(), e, g, StudyOptions{From: from, To: to})
			if err != nil || len(review.Moves) != to-from {
				t.Fatalf("%s: %+v, %v", rules, review, err)
			}
			for i, v := range review.Moves {
				if !v.Exact {
					continue
				}
				m := played[from+i]
				best := o.value(m.Before)
				want := MoveReview{from + i, m.Seat, m.Pit, v.Best, forSouth(m.Seat, best-o.after(m)), o.after(m), true, v.Match, v.Spoilt}
				if proved++; v != want || o.after(mustMove(t, m.Before, v.Best)) != best || (v.Best == v.Played) != (v.Loss == 0) {
					t.Errorf("%s: got %+v, want %+v", m.Before, v, want)
				}
			}
		}
	}
	if proved == 0 {
		t.Error("no verdict was proved")
	}
}

func TestAReviewFindsTheLosingMove(t *testing.T) {
	g := gameAt(t, "kalah", "0,0,0,0,1,7/0,0,0,0,1,0/17,22/S", "F")
	var told [][2]int
	review, err := Study(t.Context(), newEngine(t), g, StudyOptions{To: 1, Progress: func(done, total int) { told = append(told, [2]int{done, total}) }})
	want := Review{[]MoveReview{{0, game.South, pitF, pitE, 12, -10, true, search.Unproved, true}}, [2]float64{12, 0}, 0, true}
	if err != nil || !reflect.DeepEqual(review, want) || !slices.Equal(told, [][2]int{{1, 1}}) {
		t.Errorf("got %+v, %v with progress %v, want %+v", review, err, told, want)
	}
}

func TestCostAndTheTurningPoint(t *testing.T) {
	for name, c := range map[string]struct {
		// margins are South's, from before the first move. Whoever a step goes against made it.
		margins []int
		cost    [2]float64
		turning int
	}{
		"the cliff, not the first slip":    {[]int{1, -1, -3, -19, -22}, [2]float64{5.75, 0}, 2},
		"not a game that was already lost": {[]int{4, -3, -11, -20}, [2]float64{8, 0}, 0},
		"a fall that was made up":          {[]int{0, -20, 2, -8}, [2]float64{15, 22}, 2},
		"the loser's, not the winner's":    {[]int{0, 6, 30, 2}, [2]float64{28, 15}, 0},
		"a draw that was thrown away":      {[]int{-6, 0}, [2]float64{0, 6}, 0},
		"an estimate's rounding is free":   {[]int{0, -1, -2}, [2]float64{}, -1},
		"lost from the start, by no move":  {[]int{-8, -4}, [2]float64{0, 4}, -1},
	} {
		var verdicts []MoveReview
		for i, margin := range c.margins[1:] {
			v := MoveReview{Margin: margin, Loss: c.margins[i] - margin}
			if v.Loss < 0 {
				v.Seat, v.Loss = game.North, -v.Loss
			}
			verdicts = append(verdicts, v)
		}
		if got := summarize(slices.Repeat([]game.Move{{Before: game.Kalah.Rules().Start(game.South)}}, len(verdicts)), verdicts); got.Cost != c.cost || got.Turning != c.turning {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	forced := game.Move{Before: gameAt(t, "kalah", "1,0,0,0,0,0/1,0,0,0,0,0/23,23/S", "").Position()}
	if got := summarize([]game.Move{{Before: game.Kalah.Rules().Start(game.South)}, forced}, []MoveReview{{Loss: 4}, {}}); got.Cost[game.South] != 4 {
		t.Errorf("a forced move counts as a choice: %+v", got)
	}
}

func TestALongReviewSharesItsTime(t *testing.T) {
	e := newEngine(t)
	for _, rules := range []string{"oware", "toguz", "kalah pits=7 seeds=8"} {
		g, _ := randomGame(t, rules, 3, 1000)
		ply, checkpoint := g.Checkpoint(g.Plies())
		resumed, err := game.Resume(g.Start(), g.Moves(), ply, checkpoint)
		if err != nil {
			t.Fatal(err)
		}
		done := 0
		options := StudyOptions{To: g.Plies(), Progress: func(n, _ int) { done = n }}
		review, err := (&study{engine: e, StudyOptions: options, left: 200 * time.Millisecond}).run(t.Context(), resumed)
		if err != nil || review.Exact || done != g.Plies() {
			t.Fatalf("%s: exact is %t after %d moves, %v", rules, review.Exact, done, err)
		}
		for i, v := range review.Moves {
			if v.Ply != i || v.Seat != g.Mover(i) || v.Loss < 0 || (v.Loss == 0) != (v.Best == v.Played) {
				t.Errorf("%s: verdict %d is %+v", rules, i, v)
			}
			if i > 0 && !v.Exact && !review.Moves[i-1].Exact && forSouth(v.Seat, review.Moves[i-1].Margin-v.Margin) != v.Loss {
				t.Errorf("%s: the plot steps from %d to %+v", rules, review.Moves[i-1].Margin, v)
			}
		}
	}
}

func TestAReviewRefusesBadPlies(t *testing.T) {
	e := newEngine(t)
	g, _ := randomGame(t, "aliguli rounds=2", 1, 1000)
	for _, c := range []struct {
		from, to int
		want     string
	}{{-1, 2, "cannot review"}, {2, 2, "cannot review"}, {0, g.Plies() + 1, "cannot review"}, {0, g.Plies(), "one round"}} {
		if _, err := Study(t.Context(), e, g, StudyOptions{From: c.from, To: c.to}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("plies %d to %d give %v", c.from, c.to, err)
		}
	}
}
