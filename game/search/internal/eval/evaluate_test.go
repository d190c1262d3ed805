package eval

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// evaluateUnitByUnit is the net's definition.
func evaluateUnitByUnit(n *Net, rows []uint16) (output int32) {
	hidden := n.SecondBias
	for from := range wide {
		var sum int16
		for _, row := range rows {
			sum += n.First[row][from]
		}
		for unit := range narrow {
			hidden[unit] += int32(max(sum, 0)) * int32(n.Second[from/2][unit][from%2])
		}
	}
	for unit, sum := range hidden {
		output += max(sum, 0) >> narrowShift * n.Output[unit]
	}
	return output
}

func randomRows(random *rand.Rand, inputs int) (rows []uint16) {
	for input := range inputs {
		rows = append(rows, uint16(input*inputLevels+random.IntN(inputLevels)))
	}
	return rows
}

func checkEvaluators(t *testing.T, name string, n *Net, rows []uint16) {
	t.Helper()
	if fastest, portable, want := evaluate(n, rows), evaluatePortably(n, rows), evaluateUnitByUnit(n, rows); fastest != want || portable != want {
		t.Fatalf("%s, rows %v: %d and %d; want %d", name, rows, fastest, portable, want)
	}
}

func TestEvaluatorsAgreeOnEveryEmbeddedNet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, load := range nets {
		for i := range 500 {
			checkEvaluators(t, fmt.Sprint(name), load(), randomRows(random, 1+i%maxInputs))
		}
	}
}

// Each unit's sum gets to both ends of its range, beside every kind of neighbour.
func TestEvaluatorsAgreeOnAnySumsThatFit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for inputs := 1; inputs <= maxInputs; inputs++ {
		net, rows := new(Net), randomRows(random, inputs)
		var hidden [narrow]int
		for from := range wide {
			sum := []int{math.MinInt16, -1, 0, 1, math.MaxInt16, random.IntN(1<<16) + math.MinInt16}[random.IntN(6)]
			for unit := range narrow {
				// The weight's sign keeps the hidden sum within 31 bits.
				weight := random.IntN(1 << 15)
				if hidden[unit] > 0 {
					weight = -weight - 1
				}
				net.Second[from/2][unit][from%2] = int16(weight)
				hidden[unit] += max(sum, 0) * weight
			}
			for input, row := range rows {
				left := inputs - input
				weight := sum / left
				if spread := math.MaxInt16 - max(sum, -sum); left > 1 && spread > 0 {
					weight += random.IntN(spread) - spread/2
				}
				net.First[row][from], sum = int16(weight), sum-weight
			}
		}
		for unit := range narrow {
			net.SecondBias[unit], net.Output[unit] = int32(random.Uint32())>>2, int32(random.Uint32())
		}
		checkEvaluators(t, "made-up weights", net, rows)
	}
}

// The evaluators differ, and are all wrong, on a sum that overflows.
func TestNoBoardOverflowsAnEmbeddedNet(t *testing.T) {
	size := func(weight int32) int64 { return int64(max(weight, -weight)) }
	for name, load := range nets {
		net := load()
		var hidden [narrow]int64
		for from := range wide {
			var largest [maxInputs]int64
			for row := range net.First {
				largest[row/inputLevels] = max(largest[row/inputLevels], size(int32(net.First[row][from])))
			}
			var sum int64
			for _, weight := range largest {
				sum += weight
			}
			if sum > math.MaxInt16 {
				t.Errorf("%v: wide unit %d may reach %d", name, from, sum)
			}
			for unit := range narrow {
				hidden[unit] += sum * size(int32(net.Second[from/2][unit][from%2]))
			}
		}
		for unit, sum := range hidden {
			if sum += size(net.SecondBias[unit]); sum > math.MaxInt32 {
				t.Errorf("%v: narrow unit %d may reach %d", name, unit, sum)
			}
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	for _, v := range []game.Variant{game.Oware, game.Toguz} {
		net := For(v.Rules())
		var all [][]uint16
		randomRings(v, 100, func(ring *board.Ring) { all = append(all, describe(ring, v.Rules().Pits(), new(inputRows))) })
		for name, run := range map[string]func(*Net, []uint16) int32{"fastest": evaluate, "portable": evaluatePortably} {
			b.Run(v.String()+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					run(net, all[i%len(all)])
				}
			})
		}
	}
}
