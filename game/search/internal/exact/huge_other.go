//go:build !linux

package exact

func preferHuge([]byte) {}
