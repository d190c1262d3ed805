//go:build !amd64

package order

func evaluate(n *Net, levels *[Inputs]uint8) int { return evaluatePortably(n, levels) }
