package exact

import (
	"fmt"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// Alloc gives zeroed items, which must hold no pointers, outside the Go heap: there a large
// table would let as much garbage pile up again. They become resident as they are touched.
func Alloc[T any](count int) (items []T, free func(), err error) {
	size := count * int(unsafe.Sizeof(items[0]))
	block, err := mmap.MapRegion(nil, size, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, nil, fmt.Errorf("reserve %d bytes: %w", size, err)
	}
	preferHuge(block)
	// Unmapping fails only for a block that is no longer mapped.
	return unsafe.Slice((*T)(unsafe.Pointer(&block[0])), count), func() { _ = block.Unmap() }, nil
}
