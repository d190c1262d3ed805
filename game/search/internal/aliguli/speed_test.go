//go:build unix

package aliguli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mancala/game"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkOpening proves all seven opening margins with a new solver.
func BenchmarkOpening(b *testing.B) {
	p, start := game.AliGuli.Rules().Start(game.South), cpuTime(b)
	for b.Loop() {
		solver := New(48 << 20)
		for _, pit := range p.Legal() {
			if margin, err := solver.Margin(b.Context(), p, pit); err != nil || margin != openingMargins["aliguli"][pit.String()] {
				b.Fatalf("%s: got %d, %v", pit, margin, err)
			}
		}
	}
	b.ReportMetric((cpuTime(b)-start).Seconds()/float64(b.N), "cpu-s/op")
}

// BenchmarkAnyRound plays seeded rounds, one an iteration, against an opponent who sows at random or
// takes as little as it can. It times each move by Book or else Best, from an empty table.
func BenchmarkAnyRound(b *testing.B) {
	b.Run("usual", func(b *testing.B) { benchmarkRounds(b, optionsWith(2, 12), everyHouse()[:1]) })
	b.Run("pasu", func(b *testing.B) { benchmarkRounds(b, optionsWith(2, 12), everyHouse()[2:]) })
	b.Run("facing-no", func(b *testing.B) { benchmarkRounds(b, optionsWith(5, 5), everyHouse()[1:2]) })
}

func benchmarkRounds(b *testing.B, options []matchOptions, houses []string) {
	random, solver := rand.New(rand.NewPCG(1, 2)), New(24<<20)
	var times []time.Duration
	for round := 0; b.Loop(); round++ {
		// Rounds with more closed pits are far cheaper, so most here have none or one.
		o, pits := options[round%len(options)], []int{7, 7, 7, 7, 6, 6, 5, 1 + random.IntN(4)}[random.IntN(8)]
		p := roundStart(b, o, houses[round/len(options)%len(houses)], pits*int(o.seeds), game.Seat(random.IntN(2)))
		// Boards of fewer seeds take no time worth measuring.
		for seat, hoards := game.Seat(random.IntN(2)), random.IntN(2) == 0; p.InPlay() > 20 && p.Round() == 1 && !p.Over(); {
			choices := p.Legal()
			if p.Turn() == seat {
				clear(solver.table())
				start := cpuTime(b)
				choices = bestPits(b, solver, p)
				times = append(times, cpuTime(b)-start)
			} else if hoards {
				choices = []game.Pit{slices.MinFunc(choices, func(x, y game.Pit) int { return captured(p, x) - captured(p, y) })}
			}
			var err error
			if p, err = p.Play(choices[random.IntN(len(choices))]); err != nil {
				b.Fatal(err)
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "moves")
	b.ReportMetric(times[len(times)*99/100].Seconds(), "p99-cpu-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "worst-cpu-s")
}

// roundStart begins a round of an unlimited match, in which South holds so many seeds and North no fewer.
func roundStart(b *testing.B, o matchOptions, house string, held int, starter game.Seat) game.Position {
	full, pits := fmt.Sprint(",", o.seeds), held/int(o.seeds)
	return mustPosition(b, rulesText(o, house),
		fmt.Sprintf("%s%s/%s/%d,%d/%s/starter=%[6]s", strings.Repeat(full, pits)[1:], strings.Repeat(",x", rowPits-pits),
			strings.Repeat(full, rowPits)[1:], held%int(o.seeds), o.total()/2-held, starter))
}

// BenchmarkPlan plays a round an iteration from a random holding, under the options where the most seeds are not
// always best. One move in four is random. It counts the moves whose search of the match outlasts a second.
func BenchmarkPlan(b *testing.B) {
	random, solver := rand.New(rand.NewPCG(1, 2)), New(24<<20)
	options := slices.DeleteFunc(optionsWith(2, 12), func(o matchOptions) bool {
		return slices.IsSorted(worths(outlookOf(o, -1), true, 0, o.total()))
	})
	moves, late := 0, 0
	for round := 0; b.Loop(); round++ {
		o := options[round%len(options)]
		p := roundStart(b, o, "", int(o.seeds)+random.IntN(6*int(o.seeds)+1), game.Seat(random.IntN(2)))
		for ; p.Round() == 1 && !p.Over(); moves++ {
			ctx, cancel := context.WithTimeout(b.Context(), 950*time.Millisecond)
			pit, margin, err := solver.Best(b.Context(), p)
			if pit, _ = solver.Plan(ctx, p, pit, margin); ctx.Err() != nil {
				late++
			}
			if cancel(); random.IntN(4) == 0 {
				pit = p.Legal()[random.IntN(len(p.Legal()))]
			}
			if err == nil {
				p, err = p.Play(pit)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(moves), "moves")
	b.ReportMetric(float64(late), "late-moves")
}

func captured(p game.Position, pit game.Pit) int {
	m, _ := p.Move(pit)
	return m.Captures()
}

func bestPits(b *testing.B, solver *Solver, p game.Position) []game.Pit {
	if pits, _, ok := solver.Book(p); ok {
		return pits
	}
	pit, _, err := solver.Best(b.Context(), p)
	if err != nil {
		b.Fatal(err)
	}
	return []game.Pit{pit}
}
