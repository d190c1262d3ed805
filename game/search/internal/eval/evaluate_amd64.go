package eval

import "golang.org/x/sys/cpu"

func evaluate(n *Net, rows []uint16) int32 {
	if cpu.X86.HasAVX2 {
		return evaluateAVX2(&n.storedNet, rows)
	}
	return evaluatePortably(n, rows)
}

// evaluateAVX2 is evaluatePortably for one row or more.
//
//go:noescape
func evaluateAVX2(n *storedNet, rows []uint16) int32
