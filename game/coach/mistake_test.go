package coach

import (
	"slices"
	"testing"

	"mancala/game"
)

func TestMistakesAreTheCostliestMoves(t *testing.T) {
	e, o, named := newEngine(t), oracle{}, 0
	for seed := range uint64(8) {
		g, played := randomGame(t, "kalah", seed, 150)
		from := slices.IndexFunc(played, func(m game.Move) bool { return m.Before.InPlay() <= 11 })
		if from < 0 {
			continue
		}
		review, err := Study(t.Context(), e, g, StudyOptions{From: from, To: len(played)})
		if err != nil || !review.Exact {
			t.Fatalf("%+v, %v", review, err)
		}
		mistakes, err := Mistakes(t.Context(), e, g, review, StudyOptions{Owner: "student"})
		if err != nil {
			t.Fatal(err)
		}
		for _, mistake := range slices.Concat(mistakes[:]...) {
			named++
			m := played[mistake.Verdict.Ply]
			best := mustMove(t, m.Before, mistake.Better.Pit)
			if o.after(best) != o.value(m.Before) || mistake.Better.Margin != forSouth(m.Seat, o.after(best)) || mistake.Better.Reason != explain(best).Reason {
				t.Errorf("%+v is wrong in %s", mistake, m.Before)
			}
			checkBestPlay(t, game.New(m.After), mistake.Punishment)
		}
	}
	if named == 0 {
		t.Error("random play made no mistake")
	}
}

func TestEachSeatHasThreeMistakesAtMost(t *testing.T) {
	g := gameAt(t, "kalah", "1,0,1,0,1,0/0,0,0,1,0,1/21,22/S", "Af")
	south := func(loss int) MoveReview { return MoveReview{Played: pitA, Best: pitC, Loss: loss, Exact: true} }
	north := func(loss int, exact bool) MoveReview {
		return MoveReview{Ply: 1, Seat: game.North, Played: pitF, Best: pitD, Loss: loss, Exact: exact}
	}
	review := Review{Moves: []MoveReview{south(2), north(1, false), south(6), north(0, true), south(1), north(1, true), south(4)}}
	mistakes, err := Mistakes(t.Context(), newEngine(t), g, review, StudyOptions{Owner: "student"})
	var got []MoveReview
	for _, mistake := range slices.Concat(mistakes[:]...) {
		got = append(got, mistake.Verdict)
	}
	if want := []MoveReview{south(6), south(4), south(2), north(1, true)}; err != nil || len(mistakes[game.North]) != 1 || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", mistakes, err)
	}
}
