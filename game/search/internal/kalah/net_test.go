package kalah

import (
	"math/rand/v2"
	"testing"

	"mancala/game"
)

// Node counts, which decide what the books hold, must not depend on the processor.
func TestEvaluatorsAgreeWithPlainArithmetic(t *testing.T) {
	random, weights := rand.New(rand.NewPCG(1, 1)), new(weights)
	for input := range weights {
		for level := range netLevels * netUnits {
			weights[input][level/netUnits][level%netUnits] = int16(random.IntN(2*bias+1) - bias)
		}
	}
	net := weights.pack()
	for range 1000 {
		var levels [netInputs]uint8
		for input := range levels {
			levels[input] = uint8(random.IntN(maxSeeds))
		}
		want := 0
		for unit := range netUnits {
			sum := 0
			for input, level := range levels {
				sum += int(weights[input][level%netLevels][unit])
			}
			want += max(sum, 0) * (1 - unit/(netUnits/2)*2)
		}
		if fast, portable := evaluate(net, &levels), evaluatePortably(net, &levels); fast != want || portable != want {
			t.Fatalf("%v: %d and %d; want %d", levels, fast, portable, want)
		}
	}
}

func TestBookedRulesHaveNets(t *testing.T) {
	for text, want := range map[string]bool{"kalah": true, "kalah capture=occupied": true, "kalah pits=4": false} {
		rules, err := game.ParseRules(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := kindOf(rules).net != nil; got != want {
			t.Errorf("%s has a net: %t", text, got)
		}
	}
}
