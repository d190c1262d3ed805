package order

// evaluate is evaluatePortably in SSE2, which every amd64 has.
//
//go:noescape
func evaluate(n *Net, levels *[Inputs]uint8) int
