package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"mancala/game"
	"mancala/game/search"
)

const (
	mistakesPerSeat = 3
	punishmentTime  = 20 * time.Millisecond
)

// Mistake is one of a seat's costliest moves.
type Mistake struct {
	Verdict MoveReview
	// Better is Verdict.Best, as Advise would give it.
	Better Hint
	// Punishment follows the move played. It starts with the same seat if that
	// moves again, and is empty if the move ended the round.
	Punishment Line
}

// Mistakes gives up to three for each seat, from a review of g made with these options: first any
// proved to give up the whole game's result, and then the costliest. Its background searches take under a second in all.
func Mistakes(ctx context.Context, e *search.Engine, g *game.Game, review Review, options StudyOptions) ([2][]Mistake, error) {
	var mistakes [2][]Mistake
	verdicts := slices.Clone(review.Moves)
	slices.SortStableFunc(verdicts, func(a, b MoveReview) int { return cmp.Compare(b.gravity(), a.gravity()) })
	for _, v := range verdicts {
		if !v.isMistake() || len(mistakes[v.Seat]) == mistakesPerSeat {
			continue
		}
		mistake, err := examine(ctx, e, g, v, options)
		if err != nil {
			return [2][]Mistake{}, fmt.Errorf("examine move %d: %w", v.Ply+1, err)
		}
		mistakes[v.Seat] = append(mistakes[v.Seat], mistake)
	}
	return mistakes, nil
}

// Clear reports whether the better move is so by enough to make a puzzle of it.
func (m Mistake) Clear(rules game.Rules) bool {
	return m.Verdict.Spoilt && m.Verdict.Exact || 2*m.Verdict.Loss > clearGap(rules)
}

// gravity ranks a mistake.
func (v MoveReview) gravity() int {
	if v.Spoilt && v.Exact {
		return math.MaxInt16 + v.Loss
	}
	return v.Loss
}

func examine(ctx context.Context, e *search.Engine, g *game.Game, v MoveReview, options StudyOptions) (Mistake, error) {
	before, err := g.At(v.Ply)
	if err != nil {
		return Mistake{}, err
	}
	best, err := before.Clone().Play(v.Best)
	if err != nil {
		return Mistake{}, err
	}
	better := explain(best)
	better.Margin, better.Exact = forSouth(v.Seat, v.Margin)+v.Loss, v.Exact
	limits := search.Limits{Time: options.divided(punishmentTime), Background: true, Owner: options.Owner}
	punishment, err := lineAfter(ctx, e, before, v.Played, Line{Exact: true}, limits)
	return Mistake{v, better, punishment}, err
}
