package aliguli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
)

func checkAgainstMinimax(t rapid.TB, solver *Solver, known minimax, p game.Position) {
	t.Helper()
	want := map[string]int{}
	for _, pit := range p.Legal() {
		margin, err := known.margin(p, pit)
		if err != nil {
			t.Skip(err)
		}
		want[pit.String()] = margin
	}
	checkMargins(t, solver, p, want)
}

// One solver takes every position, so a proof that leaked between settings would show.
func TestAgreesWithMinimax(t *testing.T) {
	solver := New(smallMemory)
	for name, positions := range map[string]*rapid.Generator[game.Position]{
		"few seeds": typedPositions(3, rowPits),
		"few pits":  typedPositions(168, 2),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			checkAgainstMinimax(t, solver, minimax{}, positions.Draw(t, "position"))
		}))
	}
}

// The boards are seeded, and have seeds enough for a pasu. Each is also solved under the
// other house rules with the same table, so a proof that leaked between them would show.
func TestHouseRulesAgreeWithMinimax(t *testing.T) {
	solver, pasus := New(smallMemory), 0
	for seed := range 100 {
		drawn := typedPositionsOf([]string{"facing=yes pasu=none"}, 12, 3).Example(seed)
		for _, house := range everyHouse() {
			p := mustPosition(t, rulesText(optionsOf(drawn.Rules()), house+" rounds=1"), drawn.String())
			checkAgainstMinimax(t, solver, minimax{}, p)
			for _, m := range p.Moves() {
				pasus += len(m.Pasus)
			}
		}
	}
	if pasus < 300 {
		t.Errorf("the first sowings made only %d pasus", pasus)
	}
}

func TestAgreesWithMinimaxOnFullerBoards(t *testing.T) {
	skipLongSolve(t)
	solver := New(smallMemory)
	rapid.Check(t, func(t *rapid.T) {
		checkAgainstMinimax(t, solver, minimax{}, typedPositions(6, rowPits).Draw(t, "position"))
	})
}

func TestProofsHoldOnlyAtTheirCountsOfQuietSowings(t *testing.T) {
	for _, rows := range []string{"1,0,0,1,0,0,0/0,1,0,0,0,0,1", "2,0,0,0,0,1,0/0,0,0,1,0,0,0", "1,0,2,0,0,x,x/0,0,0,0,1,0,0"} {
		known := minimax{}
		for _, step := range []int{1, 7, quietLimit - 1} {
			solver := New(smallMemory)
			for i := range quietLimit {
				text := fmt.Sprintf("%s/33,33/S/quiet=%d", rows, (i+1)*step%quietLimit)
				checkAgainstMinimax(t, solver, known, mustPosition(t, "aliguli rounds=1", text))
			}
		}
	}
}

func TestMarginsBeyondOneByte(t *testing.T) {
	solver := New(smallMemory)
	for _, text := range []string{
		"168,0,x,x,x,x,x/x,x,x,x,x,0,0/0,0/S",
		"x,x,x,0,x,x,x/x,x,x,168,x,x,x/0,0/N",
		"1,0,0,0,0,0,1/0,0,1,0,0,0,0/165,0/N",
		"1,0,0,0,0,0,0/150,0,0,0,0,0,0/17,0/S/quiet=19",
	} {
		checkAgainstMinimax(t, solver, minimax{}, mustPosition(t, "aliguli seeds=12 rounds=1", text))
	}
}

func TestSolvesInTime(t *testing.T) {
	for rules, want := range map[string]bool{
		"aliguli seeds=12": true, "pallanguzhi seeds=12": true, "aliguli facing=no": true,
		"aliguli facing=no seeds=6": false, "pallanguzhi pasu=none taker=sower seeds=12": false,
	} {
		if got := SolvesInTime(mustRules(t, rules)); got != want {
			t.Errorf("%s: got %t", rules, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	solver := New(smallMemory)
	over := mustPosition(t, "aliguli rounds=1", "0,0,0,0,0,0,0/0,0,0,0,0,0,0/40,30/-")
	for _, p := range []game.Position{{}, over, game.Kalah.Rules().Start(game.South)} {
		_, _, inBook := solver.Book(p)
		_, _, bestErr := solver.Best(t.Context(), p)
		_, marginErr := solver.Margin(t.Context(), p, 0)
		_, reachesErr := solver.Reaches(t.Context(), p, 0, 0)
		if solver.Covers(p) || inBook || bestErr == nil || marginErr == nil || reachesErr == nil {
			t.Errorf("%s was not refused", p)
		}
	}
	p := mustPosition(t, "aliguli", "1,0,1,0,0,0,x/0,0,0,1,0,0,0/33,34/S")
	for pit, want := range map[game.Pit]game.MoveFault{1: game.EmptyPit, 6: game.ClosedPit, 7: game.NoSuchPit, game.Store: game.NoSuchPit} {
		_, marginErr := solver.Margin(t.Context(), p, pit)
		_, reachesErr := solver.Reaches(t.Context(), p, pit, 0)
		for _, err := range []error{marginErr, reachesErr} {
			if refusal, ok := errors.AsType[*game.MoveError](err); !ok || refusal.Fault != want {
				t.Errorf("pit %s gave %v", pit, err)
			}
		}
	}
}

// rationed is a context that ends after being asked so many times.
type rationed struct {
	context.Context
	polls int
}

func (c *rationed) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

const middleGame = "2,0,3,1,0,4,1/0,3,1,2,0,1,2/26,24/S"

func TestInterruptedSearchesAddUp(t *testing.T) {
	p := mustPosition(t, "aliguli", middleGame)
	_, want, err := New(smallMemory).Best(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	solver := New(smallMemory)
	for calls := 1; calls < 1000; calls++ {
		_, got, err := solver.Best(&rationed{t.Context(), 10}, p)
		if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || got != want || calls == 1 {
			t.Fatalf("call %d gave %d, %v; want %d after several", calls, got, err, want)
		}
		return
	}
	t.Error("the search never finished")
}

func TestEndedContextGetsNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	solver, p := New(smallMemory), mustRules(t, "aliguli seeds=12").Start(game.North)
	_, _, bestErr := solver.Best(ctx, p)
	_, marginErr := solver.Margin(ctx, p, 0)
	reached, reachesErr := solver.Reaches(ctx, p, 0, -168)
	for _, err := range []error{bestErr, marginErr, reachesErr} {
		if !errors.Is(err, context.Canceled) || reached {
			t.Errorf("got %t, %v", reached, err)
		}
	}
}

func TestSearchesShareOneTable(t *testing.T) {
	const text = "2,0,1,1,0,2,1/0,2,1,0,0,1,1/30,28/S"
	shared := New(smallMemory)
	var searches sync.WaitGroup
	defer searches.Wait()
	for _, rules := range []string{"aliguli", "aliguli saadas=1", "aliguli ending=empty-side"} {
		p, alone, want := mustPosition(t, rules, text), New(smallMemory), map[string]int{}
		for _, pit := range p.Legal() {
			margin, err := alone.Margin(t.Context(), p, pit)
			if err != nil {
				t.Fatal(err)
			}
			want[pit.String()] = margin
		}
		for range 3 {
			searches.Go(func() { checkMargins(t, shared, p, want) })
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	s, table := new(search), newTable(smallMemory)
	start := stateOf(mustPosition(t, "aliguli", middleGame))
	allocations := testing.AllocsPerRun(1, func() {
		clear(table)
		s.begin(never, table, start)
		s.Best()
	})
	if allocations > 0 || s.nodes < 1000 {
		t.Errorf("%v allocations for %d nodes", allocations, s.nodes)
	}
}

func TestMemoryIsTakenOnlyToSearch(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	New(48 << 20).Book(game.AliGuli.Rules().Start(game.South))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; taken >= smallMemory {
		t.Errorf("New and Book took %d bytes", taken)
	}
}
