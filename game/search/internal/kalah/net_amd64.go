package kalah

// evaluate is evaluatePortably in SSE2, which every amd64 has.
//
//go:noescape
func evaluate(n *net, levels *[netInputs]uint8) int
