//go:build unix

package kalah

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func userTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano())
}

// coldSolve is Best from an empty memo, and its cost.
type coldSolve struct {
	margin int
	nodes  uint64
	cpu    time.Duration
}

func solveCold(b *testing.B, s *Solver, p game.Position) (solve coldSolve) {
	err := withSearch(b.Context(), s, p, func(search *search) {
		clear(search.memo.buckets)
		began := userTime(b)
		_, share := search.Best()
		solve = coldSolve{exact.Margin(p, share), search.nodes, userTime(b) - began}
	})
	if err != nil {
		b.Fatal(err)
	}
	return solve
}

// BenchmarkStart finds the best first move with no book.
func BenchmarkStart(b *testing.B) {
	for _, text := range bookedRules {
		rules := mustRules(b, text)
		b.Run(kindOf(rules).name(), func(b *testing.B) {
			s := newSolver(b, Options{Dir: sharedTables})
			mustPrepare(b, s, rules)
			var cpu time.Duration
			for b.Loop() {
				solve := solveCold(b, s, rules.Start(game.South))
				if want := slices.Max(openingMargins[text]); solve.margin != want {
					b.Fatalf("margin %d; want %d", solve.margin, want)
				}
				cpu += solve.cpu
				b.ReportMetric(float64(solve.nodes), "nodes/op")
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "user-s/op")
		})
	}
}

// trial plays seeded games, and keeps the costliest of our moves.
type trial struct {
	b      *testing.B
	solver *Solver
	random *rand.Rand
	worst  coldSolve
}

// best picks among all of the best pits, as the CPU may.
func (t *trial) best(p game.Position, ours bool) game.Pit {
	pits, _, booked := t.solver.Book(p)
	if booked {
		return anyOf(pits, t.random)
	}
	var margin int
	var err error
	if ours {
		solve := solveCold(t.b, t.solver, p)
		margin, t.worst.nodes, t.worst.cpu = solve.margin, max(t.worst.nodes, solve.nodes), max(t.worst.cpu, solve.cpu)
	} else if _, margin, err = t.solver.Best(t.b.Context(), p); err != nil {
		t.b.Fatal(err)
	}
	pits = p.Legal()
	t.random.Shuffle(len(pits), func(i, j int) { pits[i], pits[j] = pits[j], pits[i] })
	return pits[slices.IndexFunc(pits, func(pit game.Pit) bool {
		reached, err := t.solver.Reaches(t.b.Context(), p, pit, margin)
		if err != nil {
			t.b.Fatal(err)
		}
		return reached
	})]
}

func (t *trial) atRandom(p game.Position) game.Pit { return anyOf(p.Legal(), t.random) }

// nearBest plays at random one time in four. While solving its own move would be slow, it takes the net's guess.
func (t *trial) nearBest(p game.Position) game.Pit {
	const quickSeeds = 38
	if t.random.IntN(4) == 0 {
		return t.atRandom(p)
	}
	if _, _, booked := t.solver.Book(p); booked || p.InPlay() <= quickSeeds {
		return t.best(p, false)
	}
	guesser := search{kind: kindOf(p.Rules()), root: exact.Pack(p)}
	return exact.Pit(p, guesser.ranked(p.InPlay() / 2)[0])
}

// hoarding keeps as many seeds in play as it can, which is what makes a board costly.
func (t *trial) hoarding(p game.Position) game.Pit {
	inPlay := func(pit game.Pit) int { return mustPlay(t.b, p, pit).InPlay() }
	pits := p.Legal()
	t.random.Shuffle(len(pits), func(i, j int) { pits[i], pits[j] = pits[j], pits[i] })
	return slices.MaxFunc(pits, func(x, y game.Pit) int { return inPlay(x) - inPlay(y) })
}

// largestQuickRules lists the largest boards that SolvesQuickly, and 6 pits of 3, which no book helps.
func largestQuickRules() []string {
	all := []string{"kalah seeds=3", "kalah seeds=3 capture=occupied"}
	for capture, most := range mostQuickSeeds {
		for pits, seeds := range most {
			all = append(all, fmt.Sprintf("kalah pits=%d seeds=%d capture=%s", pits, seeds, captureNames[capture]))
		}
	}
	slices.Sort(all)
	return all
}

// BenchmarkWorstMove plays a game for each iteration, swapping seats, until the
// endgame table takes over. It reports the costliest move that the book left to a cold search.
func BenchmarkWorstMove(b *testing.B) {
	for _, text := range largestQuickRules() {
		for _, opponent := range []struct {
			name string
			play func(*trial, game.Position) game.Pit
		}{{"random", (*trial).atRandom}, {"near-best", (*trial).nearBest}, {"hoarding", (*trial).hoarding}} {
			rules := mustRules(b, text)
			b.Run(fmt.Sprintf("%s-%d/%s", kindOf(rules).name(), rules.Seeds(), opponent.name), func(b *testing.B) {
				t := &trial{b: b, solver: newSolver(b, Options{Dir: sharedTables}), random: rand.New(rand.NewPCG(4, 4))}
				mustPrepare(b, t.solver, rules)
				for seat := game.South; b.Loop(); seat = seat.Other() {
					for p := rules.Start(game.South); p.InPlay() > mostTableSeeds; {
						if p.Turn() == seat {
							p = mustPlay(b, p, t.best(p, true))
						} else {
							p = mustPlay(b, p, opponent.play(t, p))
						}
					}
				}
				b.ReportMetric(float64(t.worst.nodes), "worst-nodes")
				b.ReportMetric(t.worst.cpu.Seconds(), "worst-user-s")
			})
		}
	}
}
