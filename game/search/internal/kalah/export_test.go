package kalah

import (
	"testing"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// NewAuditor gives a function that proves the mover's result, as -1, 0 or 1, unless that takes over so many nodes.
// It has 1 GB of memo and an endgame table of 24 seeds, which takes minutes to build.
func NewAuditor(b *testing.B, rules game.Rules, nodes float64) func(game.Position) (result int, ok bool) {
	k := kindOf(rules)
	table, err := ensureTable(b.Context(), sharedTables, k, 24, func(int, int) {})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(table.free)
	memo, err := newMemo(1 << 30)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(memo.free)
	return func(p game.Position) (int, bool) {
		s := &search{kind: k, memo: memo, table: table, root: exact.Pack(p)}
		s.limit(nodes)
		result := -1
		for ; result < 1; result++ {
			// need is the least share that gives a margin above this result.
			if need := (result + 2 - exact.Margin(p, 0)) >> 1; s.testBoard(s.root, need) < need {
				break
			}
		}
		return result, s.err == nil
	}
}
