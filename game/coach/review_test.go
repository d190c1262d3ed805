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
				want := MoveReview{from + i, m.Seat, m.Pit, v.Best, forSouth(m.Seat, best-o.after(m)), o.after(m), true, v.Match, v.SpoiltMatch}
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
	want := Review{[]MoveReview{{0, game.South, pitF, pitE, 12, -10, true, search.Unproved, false}}, [2]int{0, 100}, 0, true}
	if err != nil || !reflect.DeepEqual(review, want) || !slices.Equal(told, [][2]int{{1, 1}}) {
		t.Errorf("got %+v, %v with progress %v, want %+v", review, err, told, want)
	}
}

func TestAccuracyAndTheTurningMove(t *testing.T) {
	choice := game.Move{Before: game.Kalah.Rules().Start(game.South)}
	forced := game.Move{Before: gameAt(t, "kalah", "1,0,0,0,0,0/1,0,0,0,0,0/23,23/S", "").Position()}
	played := []game.Move{choice, choice, choice, forced, choice}
	verdicts := []MoveReview{
		{Seat: game.South, Margin: 6, Loss: 4, Exact: true},
		{Seat: game.South, Margin: -2, Loss: 8, Exact: true},
		{Seat: game.North, Margin: 0, Loss: 2, Exact: true},
		{Seat: game.North, Exact: true},
		{Seat: game.South},
	}
	for moves, want := range map[int]Review{
		1: {verdicts[:1], [2]int{0, 100}, -1, true},
		2: {verdicts[:2], [2]int{0, 100}, 1, true},
		5: {verdicts, [2]int{33, 0}, 2, false},
	} {
		if got := summarize(played[:moves], verdicts[:moves]); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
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
