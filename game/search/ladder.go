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

// ladders come from BenchmarkTuneLadder, with some smoothed afterwards. BenchmarkLadder checks them.
var ladders = map[ladderKey]ladder{
	{game.AliGuli, 0}:     {[...]strength{1.23, 1.57, 2.04, 2.49, 2.98, 3.70, 4.52, 5.67, 7.83}, 0.60},
	{game.AliGuli, 1}:     {[...]strength{0.40, 0.68, 0.97, 1.38, 1.95, 2.60, 3.20, 3.90, 7.00}, 0.00},
	{game.AliGuli, 2}:     {[...]strength{0.99, 1.43, 1.91, 2.40, 3.01, 3.64, 4.33, 6.09, 7.50}, 0.25},
	{game.Avalanche, 1}:   {[...]strength{0.37, 0.63, 0.85, 1.17, 1.69, 2.45, 3.54, 4.72, 8.00}, 0.00},
	{game.Bestemshe, 1}:   {[...]strength{0.50, 0.68, 0.85, 1.09, 1.34, 1.71, 2.11, 2.85, 4.55}, 0.30},
	{game.Congkak, 1}:     {[...]strength{0.45, 0.73, 0.97, 1.30, 1.86, 2.54, 3.55, 4.77, 8.00}, 0.42},
	{game.Kalah, 1}:       {[...]strength{0.60, 1.08, 1.47, 1.96, 2.53, 3.10, 3.95, 5.25, 7.40}, 0.20},
	{game.Mangala, 1}:     {[...]strength{0.33, 0.94, 1.41, 1.76, 2.27, 3.11, 3.97, 4.92, 7.51}, 0.02},
	{game.Oware, 1}:       {[...]strength{0.51, 0.78, 1.05, 1.40, 1.79, 2.20, 2.85, 3.61, 4.50}, 0.42},
	{game.Pallanguzhi, 0}: {[...]strength{0.79, 1.16, 1.54, 1.97, 2.47, 3.07, 4.00, 5.31, 8.00}, 0.64},
	{game.Pallanguzhi, 1}: {[...]strength{0.30, 0.78, 1.22, 1.65, 2.16, 2.88, 3.65, 4.48, 8.00}, 0.00},
	{game.Pallanguzhi, 2}: {[...]strength{0.33, 0.80, 1.19, 1.57, 2.01, 2.59, 3.56, 4.43, 8.00}, 0.00},
	{game.Sungka, 1}:      {[...]strength{0.66, 0.92, 1.21, 1.54, 2.01, 2.88, 3.86, 4.83, 8.00}, 0.35},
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
