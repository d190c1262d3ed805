package eval

import (
	"encoding/binary"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"mancala/game"
)

const (
	// Each pass plays games until it has so many fresh examples, and then learns from the most recent.
	freshExamples = 50_000
	batchSize     = 2048
	// playDepth is how many moves ahead the games look.
	playDepth = 4
	// repeats is how often an example is learnt from, on average.
	repeats             = 3
	firstRate, lastRate = 0.004, 0.0001
)

// MakeNet trains a net from nothing, on games that it plays against itself, and gives the contents of its file.
// The games take the deals in turn, which differ only in their seeds. One kind of machine always gives the same net.
func MakeNet(passes int, deals ...game.Rules) ([]byte, error) {
	rules, random, games := deals[0], rand.New(rand.NewPCG(1, 0)), 0
	m, p := newModel(rules, random), &player{rules: rules, random: random}
	p.round.Reset(slices.MaxFunc(deals, func(a, b game.Rules) int { return a.Total() - b.Total() }).Start(game.South))
	var examples []example
	for pass := range passes {
		progress := float64(pass) / float64(passes)
		// A deep search is wasted on a net that knows little.
		p.net, p.depth = m.net(), min(playDepth, 2+int(progress*8))
		for enough := len(examples) + freshExamples; len(examples) < enough; games++ {
			examples = p.play(deals[games%len(deals)], examples)
		}
		// The net changes less and less, so older examples stay useful.
		examples = examples[max(0, len(examples)-(2+pass/6)*freshExamples):]
		const batches = repeats * freshExamples / batchSize
		missed := 0.0
		for range batches {
			for range batchSize {
				missed += float64(m.learn(&examples[random.IntN(len(examples))]))
			}
			m.step(lastRate + (firstRate-lastRate)*(1+math.Cos(math.Pi*progress))/2)
		}
		if pass%10 == 9 {
			log.Printf("pass %d: off by %.3f seeds", pass+1, missed/batches/batchSize)
		}
	}
	return binary.Append(nil, binary.LittleEndian, &m.net().storedNet)
}
