package search

import (
	"cmp"
	"math"
	"math/rand/v2"

	"mancala/game"
)

// ladder spaces out the levels below Master in one game.
type ladder struct {
	strengths [Master - 1]strength
	// spread is how much a level's strength varies from game to game: by up to a factor of e^spread.
	// In a long game the slightly stronger side nearly always wins, and without
	// good and bad days nine levels could not reach from a beginner to an expert.
	spread float64
}

// ladderKey is a game and its rounds: 1, 2 for any more, or 0 for no limit.
type ladderKey struct {
	variant game.Variant
	rounds  int
}

// ladders holds what BenchmarkTuneLadder printed.
var ladders = map[ladderKey]ladder{
	{game.AliGuli, 0}:     {[...]strength{1.23, 1.57, 2.04, 2.49, 2.98, 3.70, 4.52, 5.67, 7.83}, 0.60},
	{game.AliGuli, 1}:     {[...]strength{0.40, 0.68, 0.97, 1.38, 1.95, 2.6, 3.2, 3.9, 7.00}, 0.00},
	{game.AliGuli, 2}:     {[...]strength{0.98, 1.23, 1.66, 2.19, 2.72, 3.37, 3.94, 4.85, 7.52}, 0.00},
	{game.Avalanche, 1}:   {[...]strength{0.74, 0.94, 1.19, 1.58, 2.12, 2.75, 3.78, 4.97, 8.00}, 0.00},
	{game.Bestemshe, 1}:   {[...]strength{0.57, 0.73, 0.92, 1.14, 1.43, 1.81, 2.32, 3.16, 4.23}, 0.00},
	{game.Congkak, 1}:     {[...]strength{0.45, 0.72, 1.0, 1.4, 2, 2.8, 4, 5.7, 8}, 0.35},
	{game.Kalah, 1}:       {[...]strength{0.65, 1.08, 1.45, 1.96, 2.53, 3.03, 3.84, 5.17, 8.00}, 0.00},
	{game.Mangala, 1}:     {[...]strength{0.35, 0.8, 1.2, 1.6, 2.15, 2.8, 3.6, 4.8, 7.5}, 0},
	{game.Oware, 1}:       {[...]strength{0.51, 0.78, 1.05, 1.40, 1.79, 2.20, 2.85, 3.61, 4.5}, 0.42},
	{game.Pallanguzhi, 0}: {[...]strength{0.95, 1.25, 1.6, 2.1, 2.7, 3.5, 4.5, 5.9, 7.5}, 0.6},
	{game.Pallanguzhi, 1}: {[...]strength{0.5, 0.8, 1.1, 1.5, 2, 2.7, 3.6, 5, 8}, 0},
	{game.Pallanguzhi, 2}: {[...]strength{0.8, 1.1, 1.5, 2.0, 2.6, 3.3, 4.2, 5.5, 7.5}, 0},
	{game.Sungka, 1}:      {[...]strength{0.6, 0.85, 1.15, 1.55, 2.1, 2.9, 4, 5.7, 8}, 0.35},
	{game.Toguz, 1}:       {[...]strength{0.91, 1.16, 1.41, 1.72, 2.04, 2.61, 3.29, 3.99, 4.89}, 0.35},
}

// untuned serves a game that has no ladder of its own.
var untuned = ladder{[...]strength{0.5, 0.8, 1.1, 1.5, 2, 2.7, 3.6, 4.8, 6.5}, 0}

func ladderOf(rules game.Rules) ladder {
	return cmp.Or(ladders[ladderKey{rules.Variant(), min(rules.Rounds(), 2)}], ladders[ladderKey{rules.Variant(), 1}], untuned)
}

// strength gives a level's strength in the game that has this seed.
func (l ladder) strength(level Level, seed uint64) strength {
	random := rand.New(rand.NewPCG(seed, math.MaxUint64))
	return l.strengths[level-First] * strength(math.Exp(l.spread*(random.Float64()-random.Float64())))
}
