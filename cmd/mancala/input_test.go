package main

import (
	"io"
	"strings"
	"testing"

	"mancala/bots"
	"mancala/game/record"
)

func TestARecordHasASizeLimit(t *testing.T) {
	_, err := gameInput{File: "-"}.read(strings.NewReader("rules: kalah\n" + strings.Repeat("#\n", recordLimitMB<<19)))
	if err == nil || !strings.Contains(err.Error(), "over the limit of 10 MB") {
		t.Errorf("got %v", err)
	}
}

// Whatever is read as a game can be drawn, and reads the same from its own record.
func FuzzGameInput(f *testing.F) {
	f.Add("kalah", "", "CFfD", "")
	f.Add("“aliguli saadas=3”", "1,0,1,0,1,0,1/1,2,0,1,0,1,0/30,31/S", "A", "")
	f.Add("", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", "1... a 2. F", "")
	f.Add("avalanche board=random", "", "", "")
	f.Add("", "", "a", "\ufeffRules: Oware\r\nmoves:\r\nA\r\n")
	f.Add("", "", "", "\xff\xfer\x00u\x00")
	narrator, err := bots.NewNarrator()
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, rules, from, moves, file string) {
		input := gameInput{Rules: rules, From: from, Moves: []string{moves}}
		if file != "" {
			input.File = "-"
		}
		given, err := input.read(strings.NewReader(file))
		if err != nil {
			return
		}
		g := given.Game
		played, err := g.Since(0)
		if err != nil {
			t.Fatal(err)
		}
		replayCommand{Laps: true}.draw(io.Discard, narrator, g, played)
		if twin, err := (gameInput{File: "-"}).read(strings.NewReader(record.Text(g))); err != nil || twin.Game.Position() != g.Position() {
			t.Errorf("the record\n%s\nreads differently: %v", record.Text(g), err)
		}
	})
}
