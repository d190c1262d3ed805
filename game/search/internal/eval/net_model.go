package eval

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"mancala/game"
	"mancala/game/search/internal/board"
)

const (
	rowCount = maxInputs * inputLevels
	// traits counts what levels have in common: see traitsOf.
	traits = 4
)

// weights is a net in training, or a value for each of its weights.
type weights struct {
	first [rowCount][wide]float32
	// shared is added to an input's rows in proportion to their traits, so that rare levels learn from common ones.
	shared     [maxInputs][traits][wide]float32
	second     [wide][narrow]float32
	secondBias [narrow]float32
	output     [narrow]float32
	outputBias float32
}

func (w *weights) all() []float32 {
	return unsafe.Slice(&w.first[0][0], unsafe.Sizeof(*w)/unsafe.Sizeof(float32(0)))
}

// traitsOf gives a constant, the seeds, whether they are odd, and whether they are many.
func traitsOf(level int) [traits]float32 {
	if level == tuzdikLevel {
		return [traits]float32{}
	}
	return [traits]float32{0.25, float32(level-5) / 16, float32(level%2) - 0.5, float32(min(level, 12)-5) / 8}
}

// model learns by Adam, on the Huber loss.
type model struct {
	weights, gradient, mean, square weights
	// rows is first with shared added.
	rows  [rowCount][wide]float32
	pits  int
	steps int
	// unit is the margin that an output of 1 stands for.
	unit float32
}

func newModel(rules game.Rules, random *rand.Rand) *model {
	m := &model{pits: rules.Pits(), unit: float32(board.Seed*rules.Total()) / 12}
	fill := func(values []float32, spread float64) {
		for i := range values {
			values[i] = float32(random.NormFloat64() * spread)
		}
	}
	for input := range m.inputs() {
		for level := range inputLevels {
			fill(m.weights.first[input*inputLevels+level][:], 0.03)
		}
		for trait := range traits {
			fill(m.weights.shared[input][trait][:], 0.1)
		}
	}
	for unit := range wide {
		fill(m.weights.second[unit][:], 0.1)
	}
	for unit := range narrow {
		m.weights.secondBias[unit], m.weights.output[unit] = 0.3, 0.2*float32(1-unit%2*2)
	}
	m.addShared()
	return m
}

func (m *model) inputs() int { return 2*m.pits + 2 }

func (m *model) addShared() {
	for row := range m.inputs() * inputLevels {
		t, shared, own, sum := traitsOf(row%inputLevels), &m.weights.shared[row/inputLevels], &m.weights.first[row], &m.rows[row]
		for unit := range wide {
			sum[unit] = own[unit] + t[0]*shared[0][unit] + t[1]*shared[1][unit] + t[2]*shared[2][unit] + t[3]*shared[3][unit]
		}
	}
}

// learn adds one example to the gradient, and gives by how many seeds the model missed it.
func (m *model) learn(e *example) float32 {
	const huber = 0.5
	w, g := &m.weights, &m.gradient
	var names inputRows
	rows := describe(&e.ring, m.pits, &names)
	var sums [wide]float32
	for i := 0; i < len(rows); i += 2 {
		a, b := &m.rows[rows[i]], &m.rows[rows[i+1]]
		for unit := range wide {
			sums[unit] += a[unit] + b[unit]
		}
	}
	var active [wide]uint8
	count := 0
	for unit, sum := range &sums {
		active[count%wide] = uint8(unit)
		count += int(^math.Float32bits(sum) >> 31)
	}
	hidden := w.secondBias
	for _, from := range active[:count] {
		sum, links := sums[from%wide], &w.second[from%wide]
		for unit := range narrow {
			hidden[unit] += sum * links[unit]
		}
	}
	output := w.outputBias
	for unit, sum := range hidden {
		output += max(sum, 0) * w.output[unit]
	}

	miss := output - float32(e.margin)/m.unit
	slope := min(max(miss, -huber), huber)
	g.outputBias += slope
	var slopes [narrow]float32
	for unit, sum := range hidden {
		if sum > 0 {
			slopes[unit] = slope * w.output[unit]
			g.output[unit] += slope * sum
			g.secondBias[unit] += slopes[unit]
		}
	}
	var wideSlopes [wide]float32
	for i, from := range active[:count] {
		sum, links, change, total := sums[from%wide], &w.second[from%wide], &g.second[from%wide], float32(0)
		for unit := range narrow {
			change[unit] += sum * slopes[unit]
			total += links[unit] * slopes[unit]
		}
		wideSlopes[i%wide] = total
	}
	for i := 0; i < len(rows); i += 2 {
		a, b := &g.first[rows[i]], &g.first[rows[i+1]]
		for j, from := range active[:count] {
			a[from%wide] += wideSlopes[j%wide]
			b[from%wide] += wideSlopes[j%wide]
		}
	}
	return max(miss, -miss) * m.unit / board.Seed
}

// step applies the gradient and clears it.
func (m *model) step(rate float64) {
	const (
		meanDecay, squareDecay = 0.9, 0.999
		// floor keeps a rare level from leaping, and tiny keeps the averages from becoming slow denormals.
		floor, tiny = 0.01, 1e-12
		weightDecay = 0.01
	)
	for row := range m.inputs() * inputLevels {
		t, shared := traitsOf(row%inputLevels), &m.gradient.shared[row/inputLevels]
		for unit, slope := range &m.gradient.first[row] {
			shared[0][unit] += t[0] * slope
			shared[1][unit] += t[1] * slope
			shared[2][unit] += t[2] * slope
			shared[3][unit] += t[3] * slope
		}
	}
	m.steps++
	size, kept := float32(rate*math.Sqrt(1-math.Pow(squareDecay, float64(m.steps)))), float32(1-rate*weightDecay)
	values, mean, square := m.weights.all(), m.mean.all(), m.square.all()
	for i, slope := range m.gradient.all() {
		mean[i] = meanDecay*mean[i] + (1-meanDecay)*slope + tiny
		square[i] = squareDecay*square[i] + (1-squareDecay)*slope*slope + tiny
		values[i] = kept*values[i] - size*mean[i]/(float32(math.Sqrt(float64(square[i])))+floor)
	}
	m.gradient = weights{}
	m.addShared()
}

// net rounds the weights.
func (m *model) net() *Net {
	round := func(weight float32, shift int) int32 { return int32(math.Round(math.Ldexp(float64(weight), shift))) }
	n := &Net{storedNet: storedNet{OutputBias: round(m.weights.outputBias*m.unit, 0)}}
	for row := range m.inputs() * inputLevels {
		for unit, weight := range &m.rows[row] {
			n.First[row][unit] = int16(round(weight, wideShift))
		}
	}
	for unit := range narrow {
		for from := range wide {
			n.Second[from/2][unit][from%2] = int16(round(m.weights.second[from][unit], narrowShift))
		}
		n.SecondBias[unit] = round(m.weights.secondBias[unit], wideShift+narrowShift)
		n.Output[unit] = round(m.weights.output[unit]*m.unit, 0)
	}
	return n
}
