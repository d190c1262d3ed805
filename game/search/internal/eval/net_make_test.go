package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// The rounded net is the one judged, so this also holds it to the model.
func TestTheNetLearnsItsExamples(t *testing.T) {
	for _, v := range []game.Variant{game.Oware, game.Toguz, game.Kalah} {
		rules, random := v.Rules(), rand.New(rand.NewPCG(1, 2))
		m := newModel(rules, random)
		p := &player{rules: rules, net: m.net(), depth: 3, random: random}
		p.round.Reset(rules.Start(game.South))
		examples := p.play(rules, nil)
		missed := func() (seeds float64) {
			net := m.net()
			for _, e := range examples {
				seeds += math.Abs(float64(net.Margin(&e.ring, rules.Pits())-int(e.margin))) / board.Seed
			}
			return seeds / float64(len(examples))
		}
		before := missed()
		for range 60 {
			for i := range examples {
				m.learn(&examples[i])
			}
			m.step(firstRate)
		}
		if after := missed(); after > before/3 {
			t.Errorf("%s: off by %.2f seeds before, and %.2f after", v, before, after)
		}
	}
}
