// Package endgame builds, stores and shares Kalah's endgame tables.
package endgame

import (
	"os"
	"unsafe"

	"github.com/edsrzf/mmap-go"

	"mancala/game/search/internal/kalah/board"
	"mancala/game/search/internal/pages"
)

// Table gives the mover's take, which is how many of the seeds in play best play
// wins, for every unfinished board of up to Seeds seeds.
//
// An entry is four bits, in order of rank. Beyond 15 seeds a take does not fit,
// so the entry counts from a floor, and its two extremes are only bounds.
type Table struct {
	Seeds int

	kind    *board.Kind
	entries []byte
	block   mmap.MMap
	// path and file are those of a table that was opened, and not just built.
	path string
	file os.FileInfo
}

const topEntry = 15

// Size gives the bytes that a table takes.
func Size(kind *board.Kind, seeds int) int { return int((kind.Count(seeds) + 1) / 2) }

// floor is the take that entry 0 stands for. It rises with the mover's share of the seeds.
func floor(b board.Board, seeds int) int {
	return min(max(seeds+2*b.Own.Total()-26, 0)>>2, max(seeds-topEntry, 0))
}

// Prefetch starts to fetch the entry for a rank.
func (t *Table) Prefetch(rank uint64) { pages.Prefetch(unsafe.Pointer(&t.entries[rank>>1])) }

// Bounds gives the least and the most that a board's take can be. They are nearly always equal.
func (t *Table) Bounds(rank uint64, b board.Board, seeds int) (least, most int) {
	entry := t.entries[rank>>1] >> (rank & 1 * 4) & topEntry
	least = floor(b, seeds) + int(entry)
	most = least
	if entry == 0 {
		least = 0
	}
	if entry == topEntry {
		most = seeds
	}
	return least, most
}

// Close frees the table, which nothing may then read.
func (t *Table) Close() error { return t.block.Unmap() }
