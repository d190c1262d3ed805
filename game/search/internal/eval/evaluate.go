package eval

// evaluatePortably gives the output before its bias, with wideShift binary places.
func evaluatePortably(n *Net, rows []uint16) (output int32) {
	// Both layers take eight units at a time, so that the sums stay in registers.
	var sums [wide]int16
	for at := 0; at < wide; at += 8 {
		var a, b, c, d, e, f, g, h int16
		for _, row := range rows {
			w := (*[8]int16)(n.First[row][at:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		*(*[8]int16)(sums[at:]) = [8]int16{a, b, c, d, e, f, g, h}
	}
	var active [wide]uint8
	count := 0
	for unit, sum := range &sums {
		if active[count] = uint8(unit); sum > 0 {
			count++
		}
	}
	var hidden [narrow]int32
	for at := 0; at < narrow; at += 8 {
		var a, b, c, d, e, f, g, h int32
		for _, from := range active[:count] {
			x, w, k := int32(sums[from]), (*[8][2]int16)(n.Second[from/2][at:]), from%2
			a, b, c, d = a+x*int32(w[0][k]), b+x*int32(w[1][k]), c+x*int32(w[2][k]), d+x*int32(w[3][k])
			e, f, g, h = e+x*int32(w[4][k]), f+x*int32(w[5][k]), g+x*int32(w[6][k]), h+x*int32(w[7][k])
		}
		*(*[8]int32)(hidden[at:]) = [8]int32{a, b, c, d, e, f, g, h}
	}
	for unit, sum := range hidden {
		output += max(sum+n.SecondBias[unit], 0) >> narrowShift * n.Output[unit]
	}
	return output
}
