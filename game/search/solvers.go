package search

import (
	"context"
	"math"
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
	byGame  map[game.Variant]solver
}

type solver struct {
	*exact.Solver
	// reach is the most seeds in play that it can be expected to solve within a second.
	reach int
	// perfect reports whether master has to play a proved move, however long the proof takes.
	perfect func(game.Rules) bool
}

func newSolvers(open context.Context, o Options, memory int) *solvers {
	s := &solvers{
		kalah:   kalah.New(kalah.Options{Dir: o.Dir, Memory: memory / 6 * 5, Progress: o.Progress}),
		aliGuli: aliguli.New(memory / 9),
	}
	s.tables = newTables(open, s.kalah, o.Dir != "")
	aliGuli := solver{s.aliGuli.Solver, math.MaxInt, aliguli.SolvesInTime}
	s.byGame = map[game.Variant]solver{
		game.AliGuli:     aliGuli,
		game.Pallanguzhi: aliGuli,
		game.Kalah:       {s.kalah.Solver, 51, func(r game.Rules) bool { return kalah.SolvesQuickly(r) && s.tables.ready(r) }},
	}
	return s
}

func (s *solvers) close() {
	s.tables.wait()
	s.kalah.Close()
}

// of gives the solver for a position, or nil.
func (s *solvers) of(p game.Position) *exact.Solver {
	if found, ok := s.byGame[p.Rules().Variant()]; ok && found.Covers(p) {
		return found.Solver
	}
	return nil
}

// proofTime shortens the solver's turn beyond its reach, where it answers some positions and the timed search the rest.
// Like playsPerfectly, it is for games that have a solver.
func (s *solvers) proofTime(p game.Position, usual time.Duration) time.Duration {
	if p.InPlay() > s.byGame[p.Rules().Variant()].reach {
		return usual - min(usual*3/4, time.Second)
	}
	return usual
}

func (s *solvers) playsPerfectly(rules game.Rules) bool {
	return s.byGame[rules.Variant()].perfect(rules)
}

// plansMatch reports whether the position's solver also looks past the end of the round.
func (s *solvers) plansMatch(p game.Position) bool { return s.aliGuli.CoversMatch(p) }

// mayWantFewer reports, where plansMatch holds, whether the best margin in this round may not be best for the game.
func (s *solvers) mayWantFewer(p game.Position) bool { return s.aliGuli.MayWantFewer(p) }

// plan gives the Pit and Match of the move for the whole game where plansMatch holds, given one that is proved the best for the round.
func (s *solvers) plan(ctx context.Context, p game.Position, best Value) Value {
	pit, result := s.aliGuli.Plan(ctx, p, best.Pit, best.Margin)
	return Value{Pit: pit, Match: Result(result)}
}
