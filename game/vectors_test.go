package game_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/game"
)

type vector struct {
	Rules, Moves, Final string
	Positions           []string
}

func readVectors(t *testing.T, path string) []vector {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var vectors []vector
	for line := range strings.Lines(string(data)) {
		var v vector
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, v)
	}
	return vectors
}

func mustRules(t testing.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func board(p game.Position) string { return strings.Join(strings.Split(p.String(), "/")[:4], "/") }

func checkVectors(t *testing.T, path string) {
	t.Helper()
	for line, v := range readVectors(t, path) {
		g := game.New(mustRules(t, v.Rules).Start(game.South))
		for i, letter := range v.Moves {
			if err := g.PlayAll(string(letter)); err != nil {
				t.Fatalf("%s:%d: %v", path, line+1, err)
			}
			if got := board(g.Position()); v.Positions != nil && got != v.Positions[i] {
				t.Fatalf("%s:%d: move %d gives %s, want %s", path, line+1, i+1, got, v.Positions[i])
			}
		}
		if got := board(g.Position()); v.Final != "" && got != v.Final {
			t.Errorf("%s:%d: ends at %s, want %s", path, line+1, got, v.Final)
		}
		if g.Moves() != v.Moves {
			t.Errorf("%s:%d: moves are written %s, want %s", path, line+1, g.Moves(), v.Moves)
		}
	}
}

func TestSampleGames(t *testing.T) { checkVectors(t, "testdata/games.jsonl") }

func TestAllVectorGames(t *testing.T) {
	folder := os.Getenv("MANCALA_TEST_DATA")
	if folder == "" {
		t.Skip("set MANCALA_TEST_DATA to play the full set of games")
	}
	for _, v := range game.Variants() {
		checkVectors(t, filepath.Join(folder, "vectors", "games-"+v.String()+".jsonl"))
	}
	checkVectors(t, filepath.Join(folder, "vectors", "games-aliguli-house.jsonl"))
	checkVectors(t, filepath.Join(folder, "vectors", "public-games.jsonl"))
}

func countSequences(t *testing.T, p game.Position, counts []int) {
	for _, pit := range p.Legal() {
		counts[0]++
		if len(counts) == 1 {
			continue
		}
		next, err := p.Play(pit)
		if err != nil {
			t.Fatal(err)
		}
		countSequences(t, next, counts[1:])
	}
}

// The counts come from the engines credited in testdata/README.md.
func TestMoveCounts(t *testing.T) {
	for rules, want := range map[string][]int{
		"aliguli rounds=1":          {7, 36, 184, 845, 4208, 18309, 80504},
		"aliguli rounds=1 saadas=1": {7, 35, 181, 858, 4107, 18795},
		"kalah":                     {6, 35, 185, 942, 4685, 23169, 113959, 559885, 2743126, 13394138},
		"kalah capture=occupied":    {6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490, 13519607},
		"kalah capture=none":        {6, 35, 185, 949, 4782, 23964},
		"avalanche":                 {6, 31, 156, 796, 3969, 19789, 97805},
		"oware":                     {6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872},
		"toguz":                     {9, 73, 613, 5199, 43184},
		"bestemshe":                 {5, 21, 91, 407, 1761},
		"pallanguzhi rounds=1":      {7, 37, 198, 934, 4136},
		"congkak":                   {7, 36, 230, 1406, 8293},
		"sungka":                    {7, 36, 230, 1406, 8295},
		"mangala":                   {6, 36, 213, 1233, 6956},
	} {
		if testing.Short() {
			want = want[:min(len(want), 6)]
		}
		got := make([]int, len(want))
		countSequences(t, mustRules(t, rules).Start(game.South), got)
		for depth := range want {
			if got[depth] != want[depth] {
				t.Errorf("%s has %d sequences of depth %d, want %d", rules, got[depth], depth+1, want[depth])
			}
		}
	}
}
