package eval

// evaluate is evaluatePortably for one row or more, in NEON, which every arm64 has.
//
//go:noescape
func evaluate(n *Net, rows []uint16) int32
