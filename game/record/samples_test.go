package record

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("MANCALA_TEST_DATA")
	if dir == "" {
		t.Skip("MANCALA_TEST_DATA is unset, so other programs' records are not at hand")
	}
	data, err := os.ReadFile(filepath.Join(dir, "formats", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// moveWords gives the moves of a record as it spells them.
func moveWords(t *testing.T, e Entry, f Format) []string {
	t.Helper()
	p, err := e.parts()
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	for move := range p.moves.moves(f) {
		words = append(words, move.text)
	}
	return words
}

func TestOtherProgramsRecords(t *testing.T) {
	for line := range strings.Lines(sample(t, "expected.jsonl")) {
		var want struct {
			File, Final string
			Game, Moves int
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		text := sample(t, want.File)
		entry := Split(text)[want.Game-1]
		r, err := entry.Read(Options{})
		if err != nil {
			t.Errorf("%s, game %d: %v", want.File, want.Game, err)
			continue
		}
		final, _, _ := strings.Cut(r.Game.Position().String(), "/quiet=")
		if r.Game.Plies() != want.Moves || final != want.Final || !Detect(text) {
			t.Errorf("%s, game %d: got %s after %d moves, want %+v", want.File, want.Game, r.Game.Position(), r.Game.Plies(), want)
		}
		theirs := moveWords(t, entry, r.Format)[:r.Game.Plies()]
		if ours := moveWords(t, Split(mustWrite(t, r.Game, r.Format))[0], r.Format); !slices.Equal(ours, theirs) {
			t.Errorf("%s, game %d: we write\n%s\nand they\n%s", want.File, want.Game, ours, theirs)
		}
	}
}

func TestAualesGameThatEndsByRepetition(t *testing.T) {
	r, err := Split(sample(t, "auale-repetition.ogn"))[0].Read(Options{})
	if err != nil || r.Game.Plies() != 85 || r.Game.Position().String() != "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-" {
		t.Errorf("got %+v, %v", r, err)
	}
}
