package eval

import "math/bits"

const (
	wordBits = bits.UintSize
	// A word has a 16-bit lane for each of several wide units, or a 32-bit lane for each narrow one.
	wideWords, narrowWords = wide * 16 / wordBits, narrow * 32 / wordBits
	// signs has the top bit of each 16-bit lane.
	signs = ^uint(0) / 0xffff << 15
)

// packedNet has several weights in each word, so that one addition or multiplication serves them all.
// A negative weight borrows from the next lane, which cancels out in any total that fits its own.
type packedNet struct {
	// first has each run of wordBits units in 16 words: 16 units in their lowest lanes, the next 16 above, and so on.
	first  [maxInputs * inputLevels][wideWords]uint
	second [wide][narrowWords]uint
}

func (n *Net) pack() {
	n.packed = new(packedNet)
	for from := range wide {
		for row := range n.First {
			n.packed.first[row][from/wordBits*16+from%16] += uint(n.First[row][from]) << (from % wordBits &^ 15)
		}
		for unit := range narrow {
			n.packed.second[from][unit%narrowWords] += uint(n.Second[from/2][unit][from%2]) << (unit / narrowWords * 32)
		}
	}
}

// evaluatePortably gives the output before its bias, with wideShift binary places.
func evaluatePortably(n *Net, rows []uint16) (output int32) {
	n.packing.Do(n.pack)
	// Eight words at a time stay in registers.
	var sums [wideWords]uint
	for at := 0; at < wideWords; at += 8 {
		// From this start, a lane's top bit is set unless its sum is negative.
		a, b, c, d, e, f, g, h := signs, signs, signs, signs, signs, signs, signs, signs
		for _, row := range rows {
			w := (*[8]uint)(n.packed.first[row][at:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		*(*[8]uint)(sums[at:]) = [8]uint{a, b, c, d, e, f, g, h}
	}
	var hidden [narrowWords]uint
	for run := range wide / wordBits {
		words, second := (*[16]uint)(sums[run*16:]), (*[wordBits][narrowWords]uint)(n.packed.second[run*wordBits:])
		// active has a bit for each unit of the run that is not negative, which is about one in four.
		var active uint
		for _, word := range words {
			active = active>>1 | word&signs
		}
		for ; active != 0; active &= active - 1 {
			from := uint(bits.TrailingZeros(active)) % wordBits
			x := words[from%16] >> (from &^ 15) & 0x7fff
			for at := 0; at < narrowWords; at += 8 {
				h, w := (*[8]uint)(hidden[at:]), (*[8]uint)(second[from][at:])
				h[0], h[1], h[2], h[3] = h[0]+x*w[0], h[1]+x*w[1], h[2]+x*w[2], h[3]+x*w[3]
				h[4], h[5], h[6], h[7] = h[4]+x*w[4], h[5]+x*w[5], h[6]+x*w[6], h[7]+x*w[7]
			}
		}
	}
	// Each unit takes its word's low lane, and leaves the next lane there.
	for unit, bias := range &n.SecondBias {
		word := hidden[unit%narrowWords] + uint(bias)
		sum := int32(word)
		hidden[unit%narrowWords] = uint(uint64(word-uint(sum)) >> 32)
		output += max(sum, 0) >> narrowShift * n.Output[unit]
	}
	return output
}
