package kalah

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

func kindWith(t testing.TB, options string) *kind {
	t.Helper()
	rules, err := game.ParseRules("kalah " + options)
	must(t, err)
	return kindOf(rules)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func quiet(int, int) {}

// plainShare is minimax with no bounds.
func plainShare(k *kind, b exact.Board, known map[exact.Board]int) int {
	if over(b) {
		return b.Own.Total()
	}
	best, ok := known[b]
	for pit := uint8(0); pit < k.pits && !ok; pit++ {
		if b.Own.Seeds(pit) == 0 {
			continue
		}
		if after, gain, again := k.sow(b, pit); again {
			best = max(best, gain+plainShare(k, after, known))
		} else {
			best = max(best, b.Total()-plainShare(k, after.Turned(), known))
		}
	}
	known[b] = best
	return best
}

func TestEntriesHoldTheShare(t *testing.T) {
	for _, capture := range []string{"always", "occupied", "none"} {
		k, random, known := kindWith(t, "pits=4 capture="+capture), rand.New(rand.NewPCG(1, 1)), map[exact.Board]int{}
		table, err := makeTable(t.Context(), k, mostTableSeeds, quiet)
		must(t, err)
		samples := 300
		if testing.Short() {
			samples = 20
		}
		loose := 0
		for range samples {
			rank := random.Uint64N(k.Count(mostTableSeeds))
			b := k.Unrank(rank)
			if over(b) {
				continue
			}
			least, most := table.bounds(rank, b, b.Total())
			if want := plainShare(k, b, known); want < least || want > most {
				t.Fatalf("%s, %x: %d to %d; want %d", k.name(), b, least, most, want)
			}
			if least < most {
				loose++
			}
		}
		if loose > samples/5 {
			t.Errorf("%s: %d of %d entries are only bounds", k.name(), loose, samples)
		}
		table.free()
	}
}

// The sums are of files that a release wrote. If they change, every host builds its tables again.
func TestTableFilesKeepTheirFormat(t *testing.T) {
	for _, c := range []struct {
		capture string
		seeds   int
		sum     string
	}{{"always", 10, "6804b8b46930e61b"}, {"occupied", 10, "d4c41aa61ade5cef"}, {"none", 6, "7f64668c9707c713"}} {
		dir := t.TempDir()
		table, err := ensureTable(t.Context(), dir, kindWith(t, "capture="+c.capture), c.seeds, quiet)
		must(t, err)
		table.free()
		data, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("kalah-6-%s-%d.table", c.capture, c.seeds)))
		if sum := sha256.Sum256(data); err != nil || fmt.Sprintf("%x", sum[:8]) != c.sum {
			t.Errorf("%s: the sum is %x: %v", c.capture, sum, err)
		}
	}
}

func TestDamageIsRebuilt(t *testing.T) {
	const seeds = 8
	k, dir := kindWith(t, ""), t.TempDir()
	path := filepath.Join(dir, tableName(k, seeds))
	ensure := func(k *kind) (steps []int, data []byte) {
		table, err := ensureTable(t.Context(), dir, k, seeds, func(done, _ int) { steps = append(steps, done) })
		must(t, err)
		table.free()
		data, err = os.ReadFile(filepath.Join(dir, tableName(k, seeds)))
		must(t, err)
		return steps, data
	}
	steps, intact := ensure(k)
	if len(steps) < 3 || !slices.IsSorted(steps) || steps[len(steps)-1] != progressSteps {
		t.Errorf("progress went %v", steps)
	}
	if steps, _ := ensure(k); steps != nil {
		t.Error("an intact table was built again")
	}
	_, other := ensure(kindWith(t, "capture=none"))
	flipped := slices.Clone(intact)
	flipped[len(flipped)/2] ^= 4
	for name, damaged := range map[string][]byte{"empty": nil, "cut": intact[:100], "longer": append(slices.Clone(intact), 0), "flipped": flipped, "another rule's": other} {
		must(t, os.WriteFile(path, damaged, 0o600))
		if _, data := ensure(k); !slices.Equal(data, intact) {
			t.Errorf("the %s file was not rebuilt", name)
		}
	}
}

func TestCancelledBuildLeavesNoTemporaryFiles(t *testing.T) {
	k, dir := kindWith(t, ""), t.TempDir()
	abandoned := filepath.Join(dir, tableName(k, 10)+tempMark+"1")
	must(t, os.WriteFile(abandoned, nil, 0o600))
	must(t, os.Chtimes(abandoned, time.Time{}, time.Now().Add(-2*time.Hour)))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := ensureTable(ctx, dir, k, 10, func(done, _ int) {
		if done > 10 {
			cancel()
		}
	})
	if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}

// Caches share nothing but the folder, like two processes.
func TestCachesShareAFolder(t *testing.T) {
	k, dir := kindWith(t, ""), t.TempDir()
	var building, all sync.WaitGroup
	building.Add(2)
	for range 2 {
		all.Go(func() {
			cache := newTableCache(dir, 256<<10)
			err := cache.prepare(t.Context(), k, func(done, _ int) {
				if done == 0 {
					building.Done()
					building.Wait()
				}
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTableCacheKeepsToItsBudget(t *testing.T) {
	first, second, third := kindWith(t, ""), kindWith(t, "capture=occupied"), kindWith(t, "capture=none")
	cache := newTableCache(t.TempDir(), 2*tableSize(first, 8))
	if cache.borrow(first) != nil {
		t.Fatal("borrowed a table that was never built")
	}
	for _, k := range []*kind{first, second, third} {
		must(t, cache.prepare(t.Context(), k, quiet))
	}
	a, b := cache.borrow(first), cache.borrow(second)
	if a == nil || b == nil || cache.borrow(third) != nil || len(cache.loaded) != 2 {
		t.Fatalf("with room for two tables, %d are mapped", len(cache.loaded))
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if err := cache.prepare(ended, third, quiet); !errors.Is(err, context.Canceled) {
		t.Errorf("Prepare without room: %v", err)
	}
	prepared := make(chan error)
	go func() { prepared <- cache.prepare(t.Context(), third, quiet) }()
	cache.release(a)
	must(t, <-prepared)
	if len(cache.loaded) != 2 || cache.loaded[0] != b || cache.loaded[1].kind != third {
		t.Error("the idle table was not the one to make room")
	}
	cache.release(b)
}

func BenchmarkTable(b *testing.B) {
	for _, capture := range []string{"always", "occupied"} {
		b.Run(capture, func(b *testing.B) {
			for b.Loop() {
				table, err := makeTable(b.Context(), kindWith(b, "capture="+capture), mostTableSeeds, quiet)
				must(b, err)
				table.free()
			}
		})
	}
}

// An entry that was filled before one of its successors would differ when worked out again.
func TestEveryEntryFollowsFromItsSuccessors(t *testing.T) {
	const seeds = 10
	k := kindWith(t, "")
	table, err := makeTable(t.Context(), k, seeds, quiet)
	must(t, err)
	defer table.free()
	for rank := range k.Count(seeds) {
		if b := k.Unrank(rank); !over(b) {
			if got, _ := table.bounds(rank, b, b.Total()); got != table.solve(b, b.Total(), 0, seeds) {
				t.Fatalf("%x has the wrong share, %d", b, got)
			}
		}
	}
}
