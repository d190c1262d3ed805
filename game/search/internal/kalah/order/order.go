// Package order guesses which move will give the shortest proof. A bad guess
// costs time, and never changes a result.
package order

import (
	"embed"
	"encoding/binary"
	"fmt"
	"sync"

	"mancala/game/search/internal/kalah/board"
)

// The shape of a Net.
const (
	// Units counts the hidden units. The first half add to a rating, and the rest take from it.
	Units = 32
	// Inputs counts the things that a move is rated by, and Levels the values that each can have.
	Inputs = 2*netPits + 6
	Levels = 32
	// NeedInput is the first input after the pits of both rows.
	NeedInput = 2 * netPits
	// Scale is the weight that stands for 1.
	Scale = 128

	netPits = 6
	lanes   = 4
	// bias bounds a weight either way.
	bias = 1 << 10
)

// Move is a move that does not end the game.
type Move struct {
	// After is the board that it leaves, as the same seat sees it.
	After board.Board
	Pit   int
	Gain  int
	Again bool
}

// Describe sets each input's level, for a mover who needed so many seeds before the move.
func Describe(kind *board.Kind, m *Move, need int, levels *[Inputs]uint8) {
	binary.LittleEndian.PutUint64(levels[:], uint64(m.After.Own))
	binary.LittleEndian.PutUint64(levels[netPits:], uint64(m.After.Other))
	need -= m.Gain
	again := 0
	if m.Again {
		again = Levels / 2
	}
	rest := (*[Inputs - 2*netPits]uint8)(levels[2*netPits:])
	rest[0] = uint8(min(need, Levels-1))
	rest[1] = uint8(min(m.After.Total()-need, Levels-1))
	rest[2] = uint8(again + min(kind.Exposed(m.After), Levels/2-1))
	rest[3] = uint8(again + min(kind.Exposed(m.After.Turned()), Levels/2-1))
	rest[4] = uint8(again + m.Pit)
	rest[5] = uint8(min(m.Gain, Levels-1))
}

// Weights is a Net as it is trained and stored.
type Weights [Inputs][Levels][Units]int16

// Net is a neural network of one hidden layer, with four units packed in each
// word. A nil Net rates by rule of thumb.
type Net [Inputs][Levels][Units / lanes]uint64

// Pack readies weights for use.
func (w *Weights) Pack() *Net {
	net := new(Net)
	for input := range w {
		for level := range w[input] {
			for unit, weight := range w[input][level] {
				net[input][level][unit/lanes] |= uint64(min(max(weight, -bias), bias)+bias) << (unit % lanes * 16)
			}
		}
	}
	return net
}

//go:embed nets
var files embed.FS

var nets [board.Kinds]struct {
	once sync.Once
	net  *Net
}

// FileName names the file of a kind's Weights, which is little-endian.
func FileName(kind *board.Kind) string { return kind.Name() + ".net" }

// For gives the net trained for a kind, or nil.
func For(kind *board.Kind) *Net {
	slot := &nets[kind.ID]
	slot.once.Do(func() {
		data, err := files.ReadFile("nets/" + FileName(kind))
		if err != nil {
			return
		}
		weights := new(Weights)
		if _, err := binary.Decode(data, binary.LittleEndian, weights); err != nil {
			panic(fmt.Sprintf("embedded %s: %v", FileName(kind), err))
		}
		slot.net = weights.Pack()
	})
	return slot.net
}

// Rate is higher for a move that should be tried sooner. Its size is below 1<<19.
func (n *Net) Rate(kind *board.Kind, m *Move, need int) int {
	if n == nil {
		return ruleOfThumb(kind, m)
	}
	var levels [Inputs]uint8
	Describe(kind, m, need, &levels)
	return evaluate(n, &levels)
}

// evaluatePortably runs the net with four units to a word.
func evaluatePortably(n *Net, levels *[Inputs]uint8) int {
	// Weights are stored above a bias, so that no lane borrows from the next.
	// The start cancels the biases and sets a lane's top bit unless its sum is negative.
	const (
		everyLane = 0x0001000100010001
		signs     = everyLane << 15
		start     = (1<<15 - Inputs*bias) * everyLane
	)
	var a, b, c, d, e, f, g, h uint64 = start, start, start, start, start, start, start, start
	for input, level := range levels {
		w := &n[input][level%Levels]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	positive := func(x uint64) uint64 { return x & (x&signs - x&signs>>15) }
	sum := func(x uint64) int { return int(x * everyLane >> 48) }
	return sum(positive(a)+positive(b)+positive(c)+positive(d)) - sum(positive(e)+positive(f)+positive(g)+positive(h))
}

// ruleOfThumb puts extra moves first, then large and safe gains, then pits near the store.
func ruleOfThumb(kind *board.Kind, m *Move) int {
	if m.Again {
		return 1<<12 + m.Pit
	}
	return 9*m.Gain + m.After.Own.Total() + 2*m.Pit - 4*kind.Exposed(m.After.Turned())
}
