package kalah

import (
	"context"
	"encoding/binary"
	"log"
	"math"
	"math/rand/v2"

	"mancala/game"
)

// MakeNet gives the contents of the net's file for rules with 6 pits. It learns from so many
// nodes of proofs that the embedded net orders, so each run can improve on the last.
func MakeNet(rules game.Rules, tableSeeds int, nodes uint64) ([]byte, error) {
	const epochs = 8
	table, err := makeTable(context.Background(), kindOf(rules), tableSeeds, func(int, int) {})
	if err != nil {
		return nil, err
	}
	defer table.free()
	s := sampler{table: table, random: rand.New(rand.NewPCG(1, 0))}
	examples, err := s.gather(rules, nodes)
	if err != nil {
		return nil, err
	}
	return binary.Append(nil, binary.LittleEndian, train(table.kind, examples, epochs, s.random))
}

type units = [netUnits]float32

// model is a net in training. A level's weights are its own plus its share of
// the input's slope, so that rare levels learn from common ones.
type model struct {
	levels [netInputs][netLevels]units
	slopes [netInputs]units
}

// slopeShare is centred on common levels, which keeps the steps steady.
func slopeShare(input int, level uint8) float32 {
	switch input {
	case needInput, needInput + 1:
		return (float32(level) - 13) / 6
	case needInput + 2, needInput + 3, needInput + 4:
		return float32(level%(netLevels/2)) / 4
	}
	return (float32(level) - 2) / 4
}

// choice is one move of an example.
type choice struct {
	levels [netInputs]uint8
	// target is the chance that the net should give it.
	target float32
}

func choicesOf(k *kind, e example) []choice {
	var choices []choice
	var total float32
	for pit, nodes := range e.nodes {
		if nodes == 0 {
			continue
		}
		m := move{pit: uint8(pit)}
		m.after, m.gain, m.again = k.sow(e.board, m.pit)
		var c choice
		k.describe(&m, e.need, &c.levels)
		if nodes != unproved {
			c.target = float32(math.Pow(float64(nodes+1), -3))
		}
		choices, total = append(choices, c), total+c.target
	}
	for i := range choices {
		choices[i].target /= total
	}
	return choices
}

// train fits a net by stochastic gradient descent on the cross-entropy of each example's choices.
func train(k *kind, examples []example, epochs int, random *rand.Rand) *weights {
	const firstRate = 0.003
	m := new(model)
	for input := range m.levels {
		for unit := range netUnits {
			m.slopes[input][unit] = float32(random.NormFloat64() * 0.05)
			for level := range netLevels {
				m.levels[input][level][unit] = float32(random.NormFloat64() * 0.02)
			}
		}
	}
	all := make([][]choice, len(examples))
	for i, e := range examples {
		all[i] = choicesOf(k, e)
	}
	for epoch := range epochs {
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		loss := 0.0
		for i, choices := range all {
			loss += m.learn(choices, firstRate*(1-float32(epoch*len(all)+i)/float32(epochs*len(all))))
		}
		log.Printf("epoch %d: loss %.4f over %d examples", epoch+1, loss/float64(len(all)), len(all))
	}
	return m.rounded()
}

// learn takes one step, and gives the loss before it.
func (m *model) learn(choices []choice, rate float32) (loss float64) {
	var gradients [maxPits]units
	var odds [maxPits]float64
	total := 0.0
	for i, c := range choices {
		odds[i] = math.Exp(float64(m.rate(c, &gradients[i])))
		total += odds[i]
	}
	for i, c := range choices {
		chance := odds[i] / total
		loss -= float64(c.target) * math.Log(chance)
		miss := c.target - float32(chance)
		if -0.01 < miss && miss < 0.01 {
			continue
		}
		for input, level := range c.levels {
			own, slope := &m.levels[input][level%netLevels], &m.slopes[input]
			step := rate * miss
			slopeStep := step * slopeShare(input, level) / 4
			for unit, gradient := range &gradients[i] {
				own[unit] += step * gradient
				slope[unit] += slopeStep * gradient
			}
		}
	}
	return loss
}

// rate gives a move's rating, and sets how it varies with each unit.
func (m *model) rate(c choice, gradients *units) (rating float32) {
	var sums units
	for input, level := range c.levels {
		own, slope, share := &m.levels[input][level%netLevels], &m.slopes[input], slopeShare(input, level)
		for unit := range sums {
			sums[unit] += own[unit] + share*slope[unit]
		}
	}
	for unit, sum := range sums {
		if sum > 0 {
			gradients[unit] = float32(1 - unit/(netUnits/2)*2)
			rating += gradients[unit] * sum
		}
	}
	return rating
}

func (m *model) rounded() *weights {
	w := new(weights)
	for input := range w {
		for level := range w[input] {
			for unit := range netUnits {
				weight := m.levels[input][level][unit] + slopeShare(input, uint8(level))*m.slopes[input][unit]
				w[input][level][unit] = int16(math.Round(float64(weight) * weightScale))
			}
		}
	}
	return w
}
