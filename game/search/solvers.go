package search

import (
	"context"
	"time"

	"mancala/game"
	"mancala/game/search/internal/aliguli"
	"mancala/game/search/internal/exact"
	"mancala/game/search/internal/kalah"
)

// solvers knows which games have an exact solver, and what can be asked of each.
type solvers struct {
	kalah   *kalah.Solver
	aliGuli *aliguli.Solver
	tables  *tables
}

func newSolvers(open context.Context, o Options, memory int) *solvers {
	s := &solvers{
		kalah:   kalah.New(kalah.Options{Dir: o.Dir, Memory: memory / 6 * 5, Progress: o.Progress}),
		aliGuli: aliguli.New(memory / 9),
	}
	s.tables = newTables(open, s.kalah, o.Dir != "")
	return s
}

func (s *solvers) close() {
	s.tables.wait()
	s.kalah.Close()
}

// of gives the solver for a position, or nil.
func (s *solvers) of(p game.Position) *exact.Solver {
	for _, solver := range []*exact.Solver{s.kalah.Solver, s.aliGuli.Solver} {
		if solver.Covers(p) {
			return solver
		}
	}
	return nil
}

// plan plays for a match of Ali Guli Mane, given a move that is proved the best for the round.
func (s *solvers) plan(ctx context.Context, p game.Position, best Value, limit time.Duration) MatchValue {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	pit, result := s.aliGuli.Plan(ctx, p, best.Pit, best.Margin)
	return MatchValue{Result(result), pit, s.aliGuli.MayWantFewer(p)}
}

// inReach reports whether a solver has any hope of finishing within seconds.
// Beyond that the time is better spent on a deeper estimate.
func inReach(p game.Position) bool {
	return p.Rules().Variant() != game.Kalah || p.InPlay() <= 48
}

// playsPerfectly reports whether master has to play a proved move, however long the proof takes.
func (s *solvers) playsPerfectly(rules game.Rules) bool {
	switch rules.Variant() {
	case game.Kalah:
		return kalah.SolvesQuickly(rules) && s.tables.ready(rules)
	case game.AliGuli:
		return true
	default:
		return false
	}
}
