//go:build !amd64 && !arm64

package kalah

func evaluate(n *net, levels *[netInputs]uint8) int { return evaluatePortably(n, levels) }
