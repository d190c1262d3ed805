package search

import (
	"cmp"
	"slices"

	"mancala/game"
	"mancala/game/search/internal/aliguli"
	"mancala/game/search/internal/timed"
)

// Analysis values the moves of a position.
type Analysis struct {
	// Best is in Moves. It has the greatest margin there, unless a pit with less is proved better for the whole game.
	Best game.Pit
	// Exact means that every margin in Moves is proved, and that no pit left out has a greater one.
	Exact bool
	// Moves is in pit order.
	Moves []Value
	// MayWantFewer means that the greatest margin in this round may not be best for the whole game.
	// It is false where no solver looks past the round.
	MayWantFewer bool
}

// Result is how a game of several rounds ends for a seat, with best play. A better one is greater.
type Result uint8

// The results. A game that never ends is Drawn.
const (
	Unproved = Result(aliguli.Unproved)
	Lost     = Result(aliguli.Lost)
	Drawn    = Result(aliguli.Drawn)
	Won      = Result(aliguli.Won)
)

// ResultBy gives the result of a game that ends with a margin.
func ResultBy(margin int) Result { return Result(int(Drawn) + cmp.Compare(margin, 0)) }

// Value is the worth of one move.
type Value struct {
	Pit game.Pit
	// Margin is the mover's seeds less the opponent's when the round ends, stores included.
	Margin int
	// Exact means that Margin is proved for best play on both sides, not estimated.
	Exact bool
	// Match is the mover's result after this move, in a game of several rounds.
	Match Result
}

// Of gives a pit's value, which is zero if the pit is not in Moves.
func (a Analysis) Of(pit game.Pit) Value {
	if i := slices.IndexFunc(a.Moves, func(v Value) bool { return v.Pit == pit }); i >= 0 {
		return a.Moves[i]
	}
	return Value{}
}

// Greediest gives the move with the greatest margin, which is Best if that has it.
func (a Analysis) Greediest() Value {
	most := a.Of(a.Best)
	for _, v := range a.Moves {
		if v.Margin > most.Margin {
			most = v
		}
	}
	return most
}

// Proved reports whether Best is proved the best, for the whole game too where a solver looks so far.
func (a Analysis) Proved() bool {
	return a.Exact && (!a.MayWantFewer || a.Of(a.Best).Match != Unproved)
}

// proofs is what a solver has settled so far.
type proofs struct {
	// best is proved to have the greatest margin if it is Exact.
	best    Value
	margins map[game.Pit]int
	// planned is the pit for the whole game, with its Match alone, where the solver looks so far.
	planned *Value
	results map[game.Pit]Result
}

// combine lays proofs over the timed search's estimates, and makes the estimates agree with the choice of the best.
func combine(estimates timed.Outcome, proved proofs) Analysis {
	a := Analysis{Best: estimates.Moves[0].Pit, Exact: estimates.Exact}
	for _, v := range estimates.Moves {
		if margin, ok := proved.margins[v.Pit]; ok {
			v.Margin, v.Exact = margin, true
		}
		a.Moves = append(a.Moves, Value{Pit: v.Pit, Margin: v.Margin, Exact: v.Exact})
	}
	best := &a.Moves[0]
	if proved.best.Exact {
		a.Best = proved.best.Pit
		if i := slices.IndexFunc(a.Moves, func(v Value) bool { return v.Pit == a.Best }); i >= 0 {
			best = &a.Moves[i]
		}
		*best = proved.best
		a.Exact = !slices.ContainsFunc(a.Moves, func(v Value) bool { return !v.Exact })
	}
	// The search prefers a sure narrow win to a hoped-for wide one, and a doubtful
	// wide loss to a sure narrow one, so its order may not be that of the margins.
	for _, v := range a.Moves {
		if v.Exact && v.Margin > best.Margin {
			best.Margin = v.Margin
		}
	}
	for i := range a.Moves {
		a.Moves[i].Margin = min(a.Moves[i].Margin, best.Margin)
	}
	if proved.planned != nil {
		a.follow(*proved.planned, proved.margins)
	}
	slices.SortFunc(a.Moves, func(v, w Value) int { return int(v.Pit) - int(w.Pit) })
	return a
}

// follow makes the pit that is planned for the whole game the best.
func (a *Analysis) follow(planned Value, margins map[game.Pit]int) {
	i := slices.IndexFunc(a.Moves, func(v Value) bool { return v.Pit == planned.Pit })
	if i < 0 {
		if planned.Margin, planned.Exact = margins[planned.Pit]; !planned.Exact {
			planned.Margin, a.Exact = a.Moves[0].Margin, false
		}
		i, a.Moves = len(a.Moves), append(a.Moves, planned)
	}
	a.Best, a.Moves[i].Match = planned.Pit, planned.Match
}

// addResults gives the moves their results in the whole game, once the best has been planned.
func (a *Analysis) addResults(results map[game.Pit]Result, rules game.Rules) {
	for i := range a.Moves {
		v, best := &a.Moves[i], a.Of(a.Best)
		// With no limit on rounds, the plan has also chosen the win that ends the game soonest.
		if v.Match = results[v.Pit]; v.Match != Unproved && v.Match == best.Match && v.Margin > best.Margin && rules.Rounds() > 0 {
			a.Best = v.Pit
		}
	}
}
