//go:build amd64 || arm64

package exact

import "unsafe"

// Prefetch starts to bring an address into the cache, and does not wait for it.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
