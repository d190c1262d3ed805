//go:build amd64 || arm64

package kalah

// evaluate is evaluatePortably in SSE2 or NEON, which every such processor has.
//
//go:noescape
func evaluate(n *net, levels *[netInputs]uint8) int
