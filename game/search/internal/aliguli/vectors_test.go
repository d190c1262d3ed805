package aliguli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
)

func TestSampleMargins(t *testing.T) { checkVectors(t, filepath.Join("testdata", "values.jsonl")) }

func TestAllMargins(t *testing.T) {
	skipLongSolve(t)
	folder := os.Getenv("MANCALA_TEST_DATA")
	if folder == "" {
		t.Skip("set MANCALA_TEST_DATA to check the full set of margins")
	}
	checkVectors(t, filepath.Join(folder, "vectors", "values-aliguli.jsonl"))
}

func checkVectors(t *testing.T, path string) {
	lines, err := os.ReadFile(path)
	if err != nil || len(lines) == 0 {
		t.Fatalf("no margins in %s: %v", path, err)
	}
	solver := New(smallMemory)
	for line := range bytes.Lines(lines) {
		var vector struct {
			Rules, Moves string
			Margins      map[string]int
		}
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		g := game.New(mustRules(t, vector.Rules).Start(game.South))
		if err := g.PlayAll(vector.Moves); err != nil {
			t.Fatal(err)
		}
		checkMargins(t, solver, g.Position(), vector.Margins)
	}
}

var openingMargins = map[string]map[string]int{
	"aliguli":          {"A": 16, "B": 2, "C": 8, "D": 18, "E": 8, "F": 14, "G": 14},
	"aliguli saadas=1": {"A": 6, "B": -8, "C": -4, "D": 10, "E": 12, "F": 0, "G": 0},
	"aliguli saadas=3": {"A": 24, "B": 26, "C": 20, "D": 34, "E": 16, "F": 28, "G": 32},
	"aliguli saadas=4": {"A": 44, "B": 64, "C": 66, "D": 44, "E": 44, "F": 48, "G": 60},
}

func TestOpeningMargins(t *testing.T) {
	skipLongSolve(t)
	solver := New(48 << 20)
	for rules, margins := range openingMargins {
		checkMargins(t, solver, mustRules(t, rules).Start(game.South), margins)
	}
}

func TestPallanguzhiOpeningMargins(t *testing.T) {
	checkMargins(t, New(smallMemory), game.Pallanguzhi.Rules().Start(game.South), map[string]int{"A": 6, "B": 0, "C": 8, "D": 10, "E": 14, "F": 12, "G": 2})
}

// The rules in the docs list these.
func TestPallanguzhiOpeningsBySeeds(t *testing.T) {
	solver := New(smallMemory)
	for i, want := range []int{6, 2, 4, 14, 2, 16, -2, 8, -8, -12, 10} {
		p := mustRules(t, fmt.Sprint("pallanguzhi seeds=", 2+i)).Start(game.South)
		if _, got, err := solver.Best(t.Context(), p); err != nil || got != want {
			t.Errorf("%s: got %d, %v, want %d", p.Rules(), got, err, want)
		}
	}
}

// checkMargins asks Best, Reaches and Margin about every legal pit.
func checkMargins(t rapid.TB, solver *Solver, p game.Position, want map[string]int) {
	t.Helper()
	ctx := context.Background()
	pit, margin, err := solver.Best(ctx, p)
	if best := slices.Max(slices.Collect(maps.Values(want))); err != nil || margin != best || want[pit.String()] != best {
		t.Errorf("%s, %s: Best = %s, %d, %v; the margins are %v", p.Rules(), p, pit, margin, err, want)
	}
	got := map[string]int{}
	for _, pit := range p.Legal() {
		for _, more := range []int{1, -1, 0, 2, math.MaxInt / 2, math.MinInt / 2} {
			margin := want[pit.String()] + more
			if reached, err := solver.Reaches(ctx, p, pit, margin); err != nil || reached != (more <= 0) {
				t.Errorf("%s, %s: Reaches(%s, %d) = %t, %v; the margins are %v", p.Rules(), p, pit, margin, reached, err, want)
			}
		}
		if got[pit.String()], err = solver.Margin(ctx, p, pit); err != nil {
			t.Errorf("%s, %s: %v", p.Rules(), p, err)
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("%s, %s: got margins %v, want %v", p.Rules(), p, got, want)
	}
}
