package kalah

import (
	"context"
	"unsafe"

	"mancala/game/search/internal/exact"
)

// table gives the mover's share of every unfinished board of up to so many seeds.
//
// An entry is four bits, in order of rank. Beyond 15 seeds a share does not fit,
// so the entry counts from a floor, and its two extremes are only bounds.
type table struct {
	kind    *kind
	seeds   int
	entries []byte
	free    func()
	// users counts the searches that have borrowed it from a tableCache.
	users int
}

const (
	topEntry = 15
	// progressSteps is the total that progress counts up to.
	progressSteps = 100
	// bandRows is how many rows are filled side by side: enough to use whole cache lines both ways round.
	bandRows = 64
)

func tableSize(k *kind, seeds int) int { return int((k.Count(seeds) + 1) / 2) }

func emptyTable(k *kind, seeds int) (*table, error) {
	entries, free, err := exact.Alloc[byte](tableSize(k, seeds))
	return &table{kind: k, seeds: seeds, entries: entries, free: free}, err
}

// floor is the share that entry 0 stands for. It rises with the seeds in the mover's row.
func floor(b exact.Board, seeds int) int {
	return min(max(seeds+2*b.Own.Total()-26, 0)>>2, max(seeds-topEntry, 0))
}

func (t *table) prefetch(rank uint64) { exact.Prefetch(unsafe.Pointer(&t.entries[rank>>1])) }

// bounds gives the least and the most that a board's share can be. They are nearly always equal.
func (t *table) bounds(rank uint64, b exact.Board, seeds int) (least, most int) {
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

// makeTable works out a table, calling progress as each hundredth is done.
func makeTable(ctx context.Context, k *kind, seeds int, progress func(done, total int)) (*table, error) {
	t, err := emptyTable(k, seeds)
	if err != nil {
		return nil, err
	}
	rows := make([][]exact.Row, seeds)
	for n := range rows {
		rows[n] = appendRows(nil, 0, k.pits-1, n)
	}
	filled, told := uint64(0), 0
	progress(0, progressSteps)
	// A move either stores a seed or leaves an earlier row facing the same one,
	// so in this order every board comes after all of its successors.
	for total := 2; total <= seeds; total++ {
		for few := 1; few <= total/2; few++ {
			for first := 0; first < len(rows[few]); first += bandRows {
				if err := ctx.Err(); err != nil {
					t.free()
					return nil, err
				}
				filled += t.fillBand(rows[few], rows[total-few], first)
				if done := int(filled * progressSteps / k.Count(seeds)); told < done && done < progressSteps {
					told = done
					progress(done, progressSteps)
				}
			}
		}
	}
	progress(progressSteps, progressSteps)
	return t, nil
}

// appendRows lists the ways to add so many seeds to a row, in the pits up to last.
// Moving seeds towards the store always gives a row that is earlier in the list.
func appendRows(rows []exact.Row, row exact.Row, last uint8, seeds int) []exact.Row {
	if last == 0 {
		return append(rows, row|exact.Row(seeds))
	}
	for here := seeds; here >= 0; here-- {
		rows = appendRows(rows, row|exact.Row(here)<<(8*last), last-1, seeds-here)
	}
	return rows
}

// fillBand sets a band of rows against every facing row, either to move, and counts the boards.
func (t *table) fillBand(rows, facing []exact.Row, first int) (filled uint64) {
	few, many := rows[0].Total(), facing[0].Total()
	end := min(first+bandRows, len(rows))
	for j, other := range facing {
		if few == many {
			// The lists are the same, and each pair is wanted once.
			first = min(max(first, j), end)
		}
		for _, row := range rows[first:end] {
			t.fill(exact.Board{Own: row, Other: other}, few+many)
			t.fill(exact.Board{Own: other, Other: row}, few+many)
		}
		filled += 2 * uint64(end-first)
	}
	return filled
}

func (t *table) fill(b exact.Board, seeds int) {
	base, rank := floor(b, seeds), t.kind.Rank(b)
	share := t.solve(b, seeds, base, base+topEntry)
	t.entries[rank>>1] |= uint8(share-base) << (rank & 1 * 4)
}

// solve gives a board's share, held between low and high, from the entries of its successors.
func (t *table) solve(b exact.Board, seeds, low, high int) int {
	for left := b.Own.Occupied(); left != 0 && low < high; left = left.Rest() {
		after, gain, again := t.kind.sow(b, left.First())
		switch {
		case over(after):
			low = max(low, gain+after.Own.Total())
		case again:
			low = gain + t.share(after, seeds-gain, low-gain, high-gain)
		default:
			low = seeds - t.share(after.Turned(), seeds-gain, seeds-high, seeds-low)
		}
	}
	return min(low, high)
}

// share is solve for a board whose entry is filled.
func (t *table) share(b exact.Board, seeds, low, high int) int {
	least, most := t.bounds(t.kind.Rank(b), b, seeds)
	least, most = min(max(least, low), high), min(max(most, low), high)
	if least == most {
		return least
	}
	return t.solve(b, seeds, least, most)
}
