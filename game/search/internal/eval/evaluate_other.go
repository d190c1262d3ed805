//go:build !amd64 && !arm64

package eval

func evaluate(n *Net, rows []uint16) int32 { return evaluatePortably(n, rows) }
