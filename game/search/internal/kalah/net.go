package kalah

import (
	"encoding/binary"

	"mancala/game/search/internal/exact"
)

// The shape of a net.
const (
	// netUnits counts the hidden units. The first half add to a rating, and the rest take from it.
	netUnits = 32
	// netInputs counts the things that a move is rated by, and netLevels the values that each can have.
	netInputs = 2*netPits + 6
	netLevels = 32
	// needInput is the first input after the pits of both rows.
	needInput = 2 * netPits
	// weightScale is the weight that stands for 1.
	weightScale = 128

	netPits = 6
	lanes   = 4
	// bias bounds a weight either way.
	bias = 1 << 10
)

// move is a move that does not end the game.
type move struct {
	// after is the board that it leaves, as the same seat sees it.
	after exact.Board
	pit   uint8
	gain  int
	again bool
}

// describe sets each input's level, for a mover who needed so many seeds before the move.
func (k *kind) describe(m *move, need int, levels *[netInputs]uint8) {
	binary.LittleEndian.PutUint64(levels[:], uint64(m.after.Own))
	binary.LittleEndian.PutUint64(levels[netPits:], uint64(m.after.Other))
	need -= m.gain
	again := 0
	if m.again {
		again = netLevels / 2
	}
	rest := (*[netInputs - 2*netPits]uint8)(levels[2*netPits:])
	rest[0] = uint8(min(need, netLevels-1))
	rest[1] = uint8(min(m.after.Total()-need, netLevels-1))
	rest[2] = uint8(again + min(k.exposed(m.after), netLevels/2-1))
	rest[3] = uint8(again + min(k.exposed(m.after.Turned()), netLevels/2-1))
	rest[4] = uint8(again) + m.pit
	rest[5] = uint8(min(m.gain, netLevels-1))
}

// weights is a net as it is trained, and stored little-endian.
type weights [netInputs][netLevels][netUnits]int16

// net is a neural network of one hidden layer, with four units packed in each
// word. It rates moves on boards of 6 pits.
type net [netInputs][netLevels][netUnits / lanes]uint64

// pack readies weights for use.
func (w *weights) pack() *net {
	n := new(net)
	for input := range w {
		for level := range w[input] {
			for unit, weight := range w[input][level] {
				n[input][level][unit/lanes] |= uint64(min(max(weight, -bias), bias)+bias) << (unit % lanes * 16)
			}
		}
	}
	return n
}

// rate is higher for a move that should give a shorter proof, and its size is below 1<<19.
// A bad guess costs time, and never changes a result.
func (k *kind) rate(m *move, need int) int {
	if k.net == nil {
		return k.ruleOfThumb(m)
	}
	var levels [netInputs]uint8
	k.describe(m, need, &levels)
	return evaluate(k.net, &levels)
}

// evaluatePortably runs the net with four units to a word.
func evaluatePortably(n *net, levels *[netInputs]uint8) int {
	// Weights are stored above a bias, so that no lane borrows from the next.
	// The start cancels the biases and sets a lane's top bit unless its sum is negative.
	const (
		everyLane = 0x0001000100010001
		signs     = everyLane << 15
		start     = (1<<15 - netInputs*bias) * everyLane
	)
	var a, b, c, d, e, f, g, h uint64 = start, start, start, start, start, start, start, start
	for input, level := range levels {
		w := &n[input][level%netLevels]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	positive := func(x uint64) uint64 { return x & (x&signs - x&signs>>15) }
	sum := func(x uint64) int { return int(x * everyLane >> 48) }
	return sum(positive(a)+positive(b)+positive(c)+positive(d)) - sum(positive(e)+positive(f)+positive(g)+positive(h))
}

// ruleOfThumb puts extra moves first, then large and safe gains, then pits near the store.
func (k *kind) ruleOfThumb(m *move) int {
	if m.again {
		return 1<<12 + int(m.pit)
	}
	return 9*m.gain + m.after.Own.Total() + 2*int(m.pit) - 4*k.exposed(m.after.Turned())
}
