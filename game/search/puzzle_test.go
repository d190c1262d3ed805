package search_test

import (
	"slices"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/game/search/internal/timed"
)

// eachKindOfPuzzle runs a benchmark for each game and difficulty, with a function that gives its next puzzle.
func eachKindOfPuzzle(b *testing.B, run func(b *testing.B, next func() coach.Puzzle)) {
	e := search.New(search.Options{})
	defer e.Close()
	for _, v := range game.Variants() {
		for d, name := range coach.Difficulties {
			b.Run(v.String()+"/"+name, func(b *testing.B) {
				seed := uint64(1000 * (d + 1))
				run(b, func() coach.Puzzle {
					seed++
					puzzle, err := coach.NewPuzzle(b.Context(), e, "", v, coach.Difficulty(d), seed)
					if err != nil {
						b.Fatal(err)
					}
					return puzzle
				})
			})
		}
	}
}

// BenchmarkPuzzles reports how long a puzzle takes to make, and how often it is solved by players who look one, two and four moves ahead.
func BenchmarkPuzzles(b *testing.B) {
	eachKindOfPuzzle(b, func(b *testing.B, next func() coach.Puzzle) {
		var puzzles []coach.Puzzle
		var waits []time.Duration
		for b.Loop() {
			began := time.Now()
			puzzles = append(puzzles, next())
			waits = append(waits, time.Since(began))
		}
		slices.Sort(waits)
		b.ReportMetric(waits[(95*len(waits)+99)/100-1].Seconds(), "s-p95")
		for unit, depth := range map[string]int{"%1-ply": 1, "%2-ply": 2, "%4-ply": 4} {
			solved := 0.0
			for _, puzzle := range puzzles {
				solved += chanceOfSolving(puzzle, depth)
			}
			b.ReportMetric(100*solved/float64(b.N), unit)
		}
	})
}

// chanceOfSolving is that of a player who counts the stores, and breaks ties at random.
func chanceOfSolving(puzzle coach.Puzzle, depth int) float64 {
	byLead, most := map[int][]game.Pit{}, -1000
	for _, m := range puzzle.Game.Position().Moves() {
		lead := southLead(m.After, depth-1)
		byLead[lead], most = append(byLead[lead], m.Pit), max(most, lead)
	}
	if !slices.Contains(byLead[most], puzzle.Best()) {
		return 0
	}
	return 1 / float64(len(byLead[most]))
}

func southLead(p game.Position, depth int) int {
	if depth == 0 || p.Over() {
		return p.Score(game.South) - p.Score(game.North)
	}
	var leads []int
	for _, m := range p.Moves() {
		leads = append(leads, southLead(m.After, depth-1))
	}
	if p.Turn() == game.South {
		return slices.Max(leads)
	}
	return slices.Min(leads)
}

// BenchmarkPuzzleAudit counts the answers found by search, and those that are still the one best after fifty times as many boards.
func BenchmarkPuzzleAudit(b *testing.B) {
	deep := timed.New(64 << 20)
	eachKindOfPuzzle(b, func(b *testing.B, next func() coach.Puzzle) {
		var searched, held float64
		for b.Loop() {
			puzzle := next()
			if puzzle.Proved() {
				continue
			}
			moves := deep.Search(b.Context(), puzzle.Game, timed.Limits{Nodes: 50 * coach.PuzzleNodes, EveryMove: true}).Moves
			if searched++; moves[0].Pit == puzzle.Best() && moves[0].Margin > moves[1].Margin {
				held++
			} else {
				b.Logf("%s has the answer %s, but a deeper search gives %v", puzzle.Game.Position(), puzzle.Best(), moves)
			}
		}
		b.ReportMetric(searched, "searched")
		b.ReportMetric(held, "held")
	})
}
