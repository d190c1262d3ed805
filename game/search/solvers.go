package search

import (
	"context"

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
		aliGuli: aliguli.New(aliguli.Options{Memory: memory / 9}),
	}
	s.tables = newTables(open, s.kalah, o.Dir != "")
	return s
}

func (s *solvers) close() error {
	s.tables.wait()
	return s.kalah.Close()
}

// of gives the solver for a position, or nil.
func (s *solvers) of(p game.Position) exact.Solver {
	for _, solver := range []exact.Solver{s.kalah, s.aliGuli} {
		if solver.Covers(p) {
			return solver
		}
	}
	return nil
}

// inReach reports whether a solver has any hope of finishing within seconds.
// Beyond that the time is better spent on a deeper estimate.
func inReach(p game.Position) bool {
	if p.Rules().Variant() == game.Kalah {
		return p.InPlay() <= 48
	}
	return p.InPlay() <= 98
}

// promises reports whether master has to play a proved move, however long the proof takes.
func (s *solvers) promises(rules game.Rules) bool {
	switch rules.Variant() {
	case game.Kalah:
		return rules.Pits() == 6 && rules.Seeds() == 4 && rules.Capture() != game.CaptureNone && !rules.Dealt() && s.tables.ready(rules)
	case game.AliGuli:
		return rules.Seeds() == 5
	default:
		return false
	}
}
