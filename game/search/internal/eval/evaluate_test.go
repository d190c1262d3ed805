package eval

import (
	"testing"

	"mancala/game"
	"mancala/game/search/internal/board"
)

func TestEveryMachineGetsTheSameEstimate(t *testing.T) {
	for _, v := range []game.Variant{game.Oware, game.Toguz} {
		randomRings(v, 20, func(ring *board.Ring) {
			rows := describe(ring, v.Rules().Pits(), new(inputRows))
			if got, want := evaluate(For(v), rows), evaluatePortably(For(v), rows); got != want {
				t.Fatalf("%s, %v: got %d, want %d", v, ring, got, want)
			}
		})
	}
}

func BenchmarkEvaluate(b *testing.B) {
	var all [][]uint16
	randomRings(game.Toguz, 10, func(ring *board.Ring) { all = append(all, describe(ring, game.MaxPits, new(inputRows))) })
	for name, run := range map[string]func(*Net, []uint16) int32{"fastest": evaluate, "portable": evaluatePortably} {
		b.Run(name, func(b *testing.B) {
			net := For(game.Toguz)
			for i := 0; b.Loop(); i++ {
				run(net, all[i%len(all)])
			}
		})
	}
}
