package aliguli

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages spares the search a page-table walk on nearly every look-up.
func adviseHugePages(t table) {
	// A kernel that refuses only makes the search slower.
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&t[0])), len(t)*bucketBytes), unix.MADV_HUGEPAGE)
}
