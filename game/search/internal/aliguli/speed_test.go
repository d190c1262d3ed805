//go:build unix

package aliguli

import (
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
		solver := New(Options{})
		for _, pit := range p.Legal() {
			if margin, err := solver.Margin(b.Context(), p, pit); err != nil || margin != openingMargins["aliguli"][pit.String()] {
				b.Fatalf("%s: got %d, %v", pit, margin, err)
			}
		}
	}
	b.ReportMetric((cpuTime(b)-start).Seconds()/float64(b.N), "cpu-s/op")
}

// BenchmarkDearestMove plays seeded rounds, one an iteration, against an opponent
// who sows at random. It times each move by Book or else Best, from an empty table.
func BenchmarkDearestMove(b *testing.B) {
	random, rules, solver := rand.New(rand.NewPCG(1, 2)), everyFiveSeedRules(b), New(Options{})
	var times []time.Duration
	for round := 0; b.Loop(); round++ {
		// Rounds with more closed pits are far cheaper, so most here have none or one.
		pits := []int{7, 7, 7, 7, 6, 6, 5, 1 + random.IntN(4)}[random.IntN(8)]
		p := mustPosition(b, rules[round%len(rules)].String(), fmt.Sprintf("5%s%s/5,5,5,5,5,5,5/0,%d/%s",
			strings.Repeat(",5", pits-1), strings.Repeat(",x", rowPits-pits), bookSeeds*(rowPits-pits), game.Seat(random.IntN(2))))
		for seat := game.Seat(random.IntN(2)); !p.Over() && p.Round() == 1; {
			choices := p.Legal()
			if p.Turn() == seat {
				clear(solver.table())
				start := cpuTime(b)
				choices = bestPits(b, solver, p)
				times = append(times, cpuTime(b)-start)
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
