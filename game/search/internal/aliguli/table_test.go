package aliguli

import (
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func TestBucketFillsOneCacheLine(t *testing.T) {
	if bucketBytes != 64 {
		t.Errorf("a bucket takes %d bytes", bucketBytes)
	}
}

func TestMemorySizesTheTable(t *testing.T) {
	for memory, want := range map[int]int{0: 4 << 20, -1: 4 << 20, 1: 4 << 20, 9 << 20: 9 << 20} {
		if got := len(New(memory).table()) * bucketBytes; got != want {
			t.Errorf("Memory %d takes %d bytes, want %d", memory, got, want)
		}
	}
}

func TestEverySettingHasItsOwnKey(t *testing.T) {
	table, r, seen := newTable(smallMemory), new(ring), map[key]setting{}
	for closed := range uint16(1 << ringPits) {
		for rules := range uint8(8) {
			set := setting{closed: closed, saadas: 1 + rules/2, emptySideEnds: rules%2 == 1}
			r.lay(set, 0)
			k := table.key(r, 1, 1, 0, 0)
			if other, taken := seen[k]; taken {
				t.Fatalf("%+v and %+v share a key", set, other)
			}
			seen[k] = set
		}
	}
}

func TestEveryHouseHasItsOwnKeys(t *testing.T) {
	table, r, keys, names := newTable(smallMemory), new(ring), map[key]bool{}, map[bookKey]bool{}
	for _, house := range everyHouse() {
		at := stateOf(mustRules(t, "aliguli "+house).Start(game.South))
		r.lay(at.setting, 0)
		k := table.key(r, at.Own, at.Other, 0, 0)
		k.index = 0
		keys[k], names[at.bookKey()] = true, true
	}
	if want := len(everyHouse()); len(keys) != want || len(names) != want {
		t.Errorf("%d keys in the table and %d in the book, want %d", len(keys), len(names), want)
	}
}

// A key that can be read back cannot stand for two boards.
func TestKeyHoldsTheWholeBoard(t *testing.T) {
	table := newTable(smallMemory)
	rapid.Check(t, func(t *rapid.T) {
		want := stateOf(typedPositions(168, rowPits).Draw(t, "position")).board
		k := table.key(new(ring), want.Own, want.Other, want.sown, want.quiet+1)
		got := board{
			Board: exact.Board{Own: exact.Row(k.low) & (0xF * exact.EveryPit), Other: exact.Row(k.low>>4) & (0xF * exact.EveryPit)},
			sown:  uint8(k.low >> 61), quiet: uint8(k.low>>56)&31 - 1,
		}
		for marks := ringPits - 1; k.high != 0; k.high >>= 1 {
			if k.high&1 == 1 {
				marks--
			} else {
				*[]*exact.Row{&got.Own, &got.Other}[marks%2] += 16 << (8 * (marks / 2))
			}
		}
		if got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestOldProofsMakeRoom(t *testing.T) {
	table := make(table, 1)
	for low := range uint64(ways) {
		table.keep(key{low: 1 + low}, proof{share: 1}, true, 20)
	}
	for low := range uint64(100) {
		table.keep(key{low: 10 + low}, proof{share: 1}, true, 2)
	}
	for low := range uint64(ways) {
		if table.find(key{low: 1 + low}) != unknown {
			t.Errorf("proof %d outlasted a hundred newer ones", low)
		}
	}
}
