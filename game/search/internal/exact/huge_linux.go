package exact

import "golang.org/x/sys/unix"

// preferHuge spares random access most of its page-table walks. A refusal costs only speed.
func preferHuge(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
