// Package pages gives large blocks of memory that the garbage collector neither
// counts nor paces itself by, and that go back to the system at once when freed.
package pages

import (
	"fmt"

	"github.com/edsrzf/mmap-go"
)

// New gives zeroed memory, which becomes resident as it is touched. Unmap frees it.
func New(size int) (mmap.MMap, error) {
	block, err := mmap.MapRegion(nil, size, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, fmt.Errorf("reserve %d bytes: %w", size, err)
	}
	preferHuge(block)
	return block, nil
}
