// Package exact is what the solvers share: the questions that the CPU asks of
// them, boards packed into words, and memory for their tables.
//
// A solver ignores stores and seats. It proves the mover's share, which is how many of
// the seeds in play they end up with, and names a pit by its place in sowing order.
package exact

import (
	"context"
	"errors"
	"slices"

	"mancala/game"
)

var errUncovered = errors.New("the position is finished, or is of another game")

// Search proves things about one board. Its results mean nothing once it has failed.
type Search interface {
	// Best gives the greatest share, and the first place found that gets it.
	Best() (place uint8, share int)
	// Share gives the share of a place that holds seeds.
	Share(place uint8) int
	// Reaches reports whether a place that holds seeds gets at least a share.
	Reaches(place uint8, need int) bool
}

// Answer is an entry in an opening book: the best share, and a bit for each place known to get it.
type Answer struct{ Share, Places uint8 }

// Has reports whether a place is among the best.
func (a Answer) Has(place uint8) bool { return a.Places>>place&1 == 1 }

// Solver proves margins: the mover's seeds less the opponent's when the round
// ends, stores included. Its methods are safe for concurrent use. Each runs on
// the caller's goroutine, returns the context's error soon after it ends, and
// keeps what it has learnt so that a later call gets further.
type Solver struct {
	variants []game.Variant
	book     func(game.Position) (Answer, bool)
	search   func(context.Context, game.Position, func(Search)) error
}

// New makes the Solver of some games. search calls a function with a Search of a position, and says why that failed, if it did.
func New(variants []game.Variant, book func(game.Position) (Answer, bool), search func(context.Context, game.Position, func(Search)) error) *Solver {
	return &Solver{variants, book, search}
}

// Covers reports whether the other methods take a position. A large one may still take for ever.
func (s *Solver) Covers(p game.Position) bool {
	return slices.Contains(s.variants, p.Rules().Variant()) && !p.Over() && p.Row(p.Turn()) > 0
}

// Book gives the best margin and one or more pits that reach it, from A, if the opening book has them.
func (s *Solver) Book(p game.Position) (pits []game.Pit, margin int, ok bool) {
	if !s.Covers(p) {
		return nil, 0, false
	}
	answer, ok := s.book(p)
	for pit := range game.Pit(p.Rules().Pits()) {
		if answer.Has(Place(p, pit)) {
			pits = append(pits, pit)
		}
	}
	return pits, Margin(p, int(answer.Share)), ok
}

// Best proves the best margin and gives a pit that reaches it, without the book.
func (s *Solver) Best(ctx context.Context, p game.Position) (pit game.Pit, margin int, err error) {
	if !s.Covers(p) {
		return 0, 0, errUncovered
	}
	err = s.search(ctx, p, func(search Search) {
		place, share := search.Best()
		pit, margin = Pit(p, place), Margin(p, share)
	})
	return pit, margin, err
}

// Margin proves the margin of one pit. An illegal one gives a *game.MoveError.
func (s *Solver) Margin(ctx context.Context, p game.Position, pit game.Pit) (margin int, err error) {
	err = s.searchPit(ctx, p, pit, func(search Search) { margin = Margin(p, search.Share(Place(p, pit))) })
	return margin, err
}

// Reaches proves whether one pit gets at least a margin. It is cheaper than Margin.
func (s *Solver) Reaches(ctx context.Context, p game.Position, pit game.Pit, margin int) (reached bool, err error) {
	err = s.searchPit(ctx, p, pit, func(search Search) {
		worst, best := Margin(p, 0), Margin(p, p.InPlay())
		reached = search.Reaches(Place(p, pit), (min(max(margin, worst), best+1)-worst+1)/2)
	})
	return reached && err == nil, err
}

func (s *Solver) searchPit(ctx context.Context, p game.Position, pit game.Pit, run func(Search)) error {
	if !s.Covers(p) {
		return errUncovered
	}
	if int(pit) >= p.Rules().Pits() || p.Seeds(p.Turn(), pit) == 0 {
		_, refusal := p.Play(pit)
		return refusal
	}
	return s.search(ctx, p, run)
}

// Margin gives the final margin if the mover gets a share.
func Margin(p game.Position, share int) int {
	return p.Score(p.Turn()) - p.Score(p.Turn().Other()) + 2*share - p.InPlay()
}

// Pit gives the mover's pit at a place in sowing order.
func Pit(p game.Position, place uint8) game.Pit {
	if p.Turn() == game.North {
		return game.Pit(p.Rules().Pits() - 1 - int(place))
	}
	return game.Pit(place)
}

// Place is the inverse of Pit.
func Place(p game.Position, pit game.Pit) uint8 { return uint8(Pit(p, uint8(pit))) }
