// Package eval estimates boards: those of five games with a small
// neural network, and Oware's endings from a table. It works in whole numbers,
// so every machine gets the same estimate.
package eval

import (
	"embed"
	"encoding/binary"
	"fmt"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// The shape of a Net.
const (
	// maxInputs counts each pit and the two rows' totals, and inputLevels the values that each can have.
	maxInputs   = 2*game.MaxPits + 2
	inputLevels = 64
	// wide and narrow count the units of the two hidden layers.
	wide   = 128
	narrow = 16
	// wideShift and narrowShift are the binary places in each layer's weights.
	wideShift   = 8
	narrowShift = 10
)

// Net is a trained network. Its weights must not change once it has been used.
type Net struct {
	storedNet
	// packed is made on first use, and only where there is no vector code.
	packed  *packedNet
	packing sync.Once
}

// storedNet is the weights as they are stored, little-endian, and as the vector code uses them.
type storedNet struct {
	// First has a row for each level of each input.
	First [maxInputs * inputLevels][wide]int16
	// Second has the weights of two wide units side by side, as the vector instructions take them.
	Second     [wide / 2][narrow][2]int16
	SecondBias [narrow]int32
	// Output and OutputBias give units of board.Seed.
	Output     [narrow]int32
	OutputBias int32
}

// inputRows names the row of Net.First for each input.
type inputRows [maxInputs]uint16

// tuzdikLevel is the level of a tuzdik. Those below it stand for so many seeds.
const tuzdikLevel = inputLevels - 1

// pitLevels folds a large pit onto a smaller one whose last seed falls in the same place in Toguz Kumalak.
var pitLevels = func() (levels [256]uint8) {
	for seeds := range levels {
		level := seeds
		for level >= tuzdikLevel {
			level -= 2 * game.MaxPits
		}
		levels[seeds] = uint8(level)
	}
	levels[board.Tuzdik] = tuzdikLevel
	return levels
}()

// describe gives the rows for a board with so many pits a side.
func describe(ring *board.Ring, pits int, rows *inputRows) []uint16 {
	own, other := 0, 0
	for i := range pits {
		a, b := pitLevels[ring[i]], pitLevels[ring[pits+i]]
		rows[i], rows[pits+i] = uint16(i*inputLevels)+uint16(a), uint16((pits+i)*inputLevels)+uint16(b)
		own, other = own+seedsAt(a), other+seedsAt(b)
	}
	rows[2*pits] = uint16(2*pits*inputLevels + min(own, tuzdikLevel-1))
	rows[2*pits+1] = uint16((2*pits+1)*inputLevels + min(other, tuzdikLevel-1))
	return rows[:2*pits+2]
}

func seedsAt(level uint8) int {
	if level == tuzdikLevel {
		return 0
	}
	return int(level)
}

// Margin estimates how much more of the seeds in play the seat to move will get than the other, in units of board.Seed.
func (n *Net) Margin(ring *board.Ring, pits int) int {
	var rows inputRows
	return int(evaluate(n, describe(ring, pits, &rows))>>wideShift + n.OutputBias)
}

//go:embed data/*.net
var files embed.FS

// kind is the rules that a net is trained for. The deal does not matter to it.
type kind struct {
	variant game.Variant
	pits    int
	capture game.Capture
}

var nets = map[kind]func() *Net{
	{game.Oware, 6, game.CaptureNone}:       loader("oware"),
	{game.Toguz, 9, game.CaptureNone}:       loader("toguz"),
	{game.Bestemshe, 5, game.CaptureNone}:   loader("bestemshe"),
	{game.Mangala, 6, game.CaptureOccupied}: loader("mangala"),
	{game.Kalah, 6, game.CaptureAlways}:     loader("kalah-always"),
	{game.Kalah, 6, game.CaptureOccupied}:   loader("kalah-occupied"),
}

// For gives the net trained for some rules, or nil.
func For(rules game.Rules) *Net {
	if load := nets[kind{rules.Variant(), rules.Pits(), rules.Capture()}]; load != nil {
		return load()
	}
	return nil
}

func loader(name string) func() *Net {
	return sync.OnceValue(func() *Net {
		net := new(Net)
		data, err := files.ReadFile("data/" + name + ".net")
		if err == nil {
			_, err = binary.Decode(data, binary.LittleEndian, &net.storedNet)
		}
		if err != nil {
			panic(fmt.Sprintf("the embedded net of %s: %v", name, err))
		}
		return net
	})
}
