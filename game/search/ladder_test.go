package search

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/timed"
)

// tunedRules is every game as it is dealt, and the shorter forms of those that have no set number of rounds.
func tunedRules(t testing.TB) (all []game.Rules) {
	for _, v := range game.Variants() {
		if all = append(all, v.Rules()); v.Rules().Rounds() == 0 {
			all = append(all, mustRules(t, v.String()+" rounds=1"), mustRules(t, v.String()+" rounds=2"))
		}
	}
	return all
}

// shortName names rules by their game and rounds.
func shortName(r game.Rules) string { return fmt.Sprintf("%s-%d", r.Variant(), r.Rounds()) }

// player plays as Choose would with this ladder.
func (l ladder) player(level Level) player {
	searcher := timed.New(smallTable)
	return func(g *game.Game, seed uint64) game.Pit {
		s := l.strength(level, seed)
		moves := s.sporting(g, g.Position().Moves())
		if len(moves) == 1 {
			return moves[0].Pit
		}
		return s.pick(context.Background(), searcher, g, moves, chance(g, seed))
	}
}

// Every player here is bounded by boards and not by the clock, so the scores are the same on any machine.
func TestTheLadderRises(t *testing.T) {
	e := newEngine(t, Options{})
	for _, rules := range tunedRules(t) {
		l := ladderOf(rules)
		if !slices.IsSorted(l.strengths[:]) {
			t.Errorf("%s has the ladder %v", rules, l)
		}
		check := func(name string, a, b player, games int, least float64) {
			if got := score(t, rules, a, b, freshGames, games); got < least {
				t.Errorf("%s, %s: %.0f%% of %d games, want %.0f%%", rules, name, got, games, least)
			}
		}
		// A few games show only who is stronger, and only some levels apart.
		check("4 v 1", atLevel(t, e, 4), atLevel(t, e, 1), 20, 60)
		check("8 v 4", atLevel(t, e, 8), atLevel(t, e, 4), 12, 60)
		// Only the usual rules: in one round of Pallanguzhi the start counts for too much.
		if !testing.Short() && rules == rules.Variant().Rules() {
			check("learner v 1", learner, atLevel(t, e, First), 200, 70)
			check("master v 7", hurriedMaster(t), atLevel(t, e, 7), 20, 60)
		}
	}
}

func TestRulesWithNoLadderOfTheirOwnTakeTheNearest(t *testing.T) {
	for text, nearest := range map[string]string{"aliguli rounds=9": "aliguli rounds=2", "congkak rounds=all": "congkak", "kalah seeds=6": "kalah"} {
		if l := ladderOf(mustRules(t, text)); l == untuned || l != ladderOf(mustRules(t, nearest)) {
			t.Errorf("%s has the ladder %v", text, l)
		}
	}
}

// retuned plays a batch of games at every step, and corrects the ladder by a share of what they show to be wrong.
// The ends are set by the learner and the six-ply player, the levels between are
// spaced evenly by the log of the odds, and the spread grows if the steps are too steep, or the ends move apart if too shallow.
func (l ladder) retuned(t testing.TB, rules game.Rules, first, games int, share float64) ladder {
	const (
		learnerScore, sixPlyScore, stepScore = 80, 25, 70
		weakest, strongest                   = 0.3, 8
		top                                  = len(l.strengths) - 1
	)
	var height [top + 1]float64
	for i := range top {
		level := First + Level(i)
		won := min(max(score(t, rules, l.player(level+1), l.player(level), first, games), 51), 97)
		height[i+1] = height[i] + math.Log(won/(100-won))
	}
	tooSteep := 100/(1+math.Exp(-height[top]/float64(top))) - stepScore
	var shifts [top + 1]float64
	shifts[0] = (score(t, rules, learner, l.player(First), first, games) - learnerScore) / 60
	shifts[top] = (score(t, rules, materialist(6), l.player(Master-1), first, games/4) - sixPlyScore) / 100
	least := ladderOf(rules).spread
	if l.spread == least {
		shifts[0], shifts[top] = min(shifts[0], max(tooSteep/30, -0.1)), max(shifts[top], -tooSteep/20)
	}
	for i, below := 1, 0; i < top; i++ {
		part := float64(i) / float64(top)
		for height[below+1] < part*height[top] {
			below++
		}
		along := (part*height[top] - height[below]) / (height[below+1] - height[below])
		even := float64(l.strengths[below]) * math.Pow(float64(l.strengths[below+1]/l.strengths[below]), along)
		shifts[i] = math.Log(even / float64(l.strengths[i]))
	}
	for i, shift := range shifts {
		l.strengths[i] = min(max(l.strengths[i]*strength(math.Exp(share*shift)), weakest), strongest)
	}
	l.spread = max(least, l.spread+share*tooSteep/25)
	return l
}

// BenchmarkTuneLadder prints a row for ladders, starting from the one there, whose spread it never lowers:
// raise that by hand if BenchmarkLadder shows a big drop. Each step gets b.N games, in twelve batches.
func BenchmarkTuneLadder(b *testing.B) {
	for _, rules := range tunedRules(b) {
		b.Run(shortName(rules), func(b *testing.B) {
			const batches = 12
			l, games := ladderOf(rules), b.N/batches/8*8
			if games == 0 {
				return
			}
			for i := range batches {
				l = l.retuned(b, rules, tunedGames+i*games, games, 2/float64(i+3))
			}
			fmt.Printf("{%s, %d}: {[...]strength{%s}, %.2f},\n", rules.Variant(), rules.Rounds(),
				strings.ReplaceAll(strings.Trim(fmt.Sprintf("%.2f", l.strengths), "[]"), " ", ", "), l.spread)
		})
	}
}

// BenchmarkLadder prints each level's score against the one under it over b.N games, and each simulated
// player's against every level over half as many. Master gets 20,000 boards a move, and no solver.
func BenchmarkLadder(b *testing.B) {
	houseRules := []game.Rules{mustRules(b, "kalah seeds=6"), mustRules(b, "congkak sowings=3"), mustRules(b, "avalanche board=random")}
	for i, rules := range append(tunedRules(b), houseRules...) {
		name := shortName(rules)
		if i >= len(tunedRules(b)) {
			name = "house-" + name
		}
		b.Run(name, func(b *testing.B) {
			if b.N < 20 {
				return
			}
			var levels []player
			for level := First; level < Master; level++ {
				levels = append(levels, ladderOf(rules).player(level))
			}
			var steps []float64
			for i, level := range levels[1:] {
				steps = append(steps, score(b, rules, level, levels[i], freshGames, b.N))
			}
			fmt.Printf("%s: steps %.0f, learner %.0f\n", name, steps, score(b, rules, learner, levels[0], freshGames, b.N))
			for i, simulated := range []player{randomPlayer, materialist(1), materialist(2), materialist(4), materialist(6)} {
				scores, drop := descent(b, rules, simulated, levels, b.N/2)
				fmt.Printf("\t%d plies: %.0f, drop %.0f\n", max(i, 2*i-2), scores, drop)
			}
		})
	}
}

// descent scores a player against each level, and gives the biggest drop across a step.
// It stops once the player has too little left to drop by much, and counts all of that as lost at the next.
func descent(t testing.TB, rules game.Rules, p player, levels []player, games int) (scores []float64, drop float64) {
	const little = 20
	last := 0.0
	for i, level := range append(levels[:len(levels):len(levels)], hurriedMaster(t)) {
		if i == len(levels) {
			games /= 2
		}
		got := score(t, rules, p, level, freshGames, games)
		scores, drop, last = append(scores, got), max(drop, last-got), got
		if got < little {
			return scores, max(drop, got)
		}
	}
	return scores, drop
}
