package render

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"mancala/game"
)

var update = flag.Bool("update", false, "rewrite testdata/boards.txt")

func TestDrawnBoards(t *testing.T) {
	boards := extremes(t)
	boards["reaping"] = played(t, "aliguli", "", "D")
	boards["smallest"] = played(t, "kalah pits=4 seeds=2", "", "CA")
	boards["start"] = played(t, "oware", "", "")
	boards["pasu"] = played(t, "pallanguzhi", "1,0,0,0,0,3,3/1,0,0,0,0,0,3/30,29/S", "F")
	boards["clockwise"] = played(t, "congkak rounds=2", "x,x,7,7,7,7,7/7,7,7,7,7,7,7/2,12/S/round=2", "C")
	boards["turned"] = Diagram{Position: boards["reaping"].Position, Moves: boards["reaping"].Moves, Near: game.North}
	var got strings.Builder
	for _, name := range slices.Sorted(maps.Keys(boards)) {
		b := boards[name]
		far, _, near := Emoji(b)
		fmt.Fprintf(&got, "== %s: %s\n\n%s\n\n%s\n%s\n\n", name, b.Position, Text(b), strings.Join(far, " "), strings.Join(near, " "))
	}
	const golden = "testdata/boards.txt"
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the boards differ from %s:\n%s", golden, &got)
	}
}

// everyBoard visits the hardest boards, and those of a random game under every option, from both sides.
func everyBoard(t *testing.T, visit func(Diagram)) {
	t.Helper()
	boards := slices.Collect(maps.Values(extremes(t)))
	for seed, rules := range everyRules(t) {
		moves := randomGame(t, rules, uint64(seed), 120)
		for i, m := range moves {
			boards = append(boards, Diagram{Position: m.Settled, Moves: moves[max(i-2, 0) : i+1]})
			if refills(m) {
				boards = append(boards, Diagram{Position: m.After, Moves: moves[i : i+1]})
			}
		}
	}
	for _, b := range boards {
		for _, b.Near = range seats {
			visit(b)
		}
	}
}

func TestGridsFitAndReadBack(t *testing.T) {
	everyBoard(t, func(b Diagram) {
		checkText(t, b)
		checkEmoji(t, b)
	})
}

// place gives how far from the left a pit should be.
func place(b Diagram, column int) int {
	if (b.Near == game.North) != b.Position.Rules().Clockwise() {
		return b.Position.Rules().Pits() - 1 - column
	}
	return column
}

// shown gives what should stand in a pit.
func shown(p game.Position, seat game.Seat, column int, sign func(Mark) string, empty string) string {
	switch pit := game.Pit(column); {
	case p.Closed(seat, pit) && p.Rules().Mechanics().Burns:
		return sign(Burnt)
	case p.Closed(seat, pit):
		return sign(Closed)
	case p.Tuzdik(seat, pit):
		return sign(Tuzdik)
	case p.Seeds(seat, pit) == 0:
		return empty
	default:
		return strconv.Itoa(p.Seeds(seat, pit))
	}
}

func checkText(t *testing.T, b Diagram) {
	t.Helper()
	text, p := Text(b), b.Position
	lines := strings.Split(text, "\n")
	for _, line := range lines {
		if len(line) > 28 || strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatalf("%q is not 28 columns of ASCII in\n%s", line, text)
		}
	}
	left, right, leftRim, rightRim := b.Near.Other(), b.Near, lines[0], lines[4]
	if p.Rules().Clockwise() {
		left, right, leftRim, rightRim = right, left, rightRim, leftRim
	}
	if !strings.HasPrefix(leftRim, fmt.Sprintf("[%d]<", p.Score(left))) || !strings.HasSuffix(rightRim, fmt.Sprintf(">[%d]", p.Score(right))) {
		t.Fatalf("the stores of %s are wrong in\n%s", p, text)
	}
	for column := range p.Rules().Pits() {
		if strings.Fields(strings.Trim(lines[2], "|"))[place(b, column)] != game.Pit(column).String() {
			t.Fatalf("the letters are out of order in\n%s", text)
		}
		end := strings.Index(lines[2], game.Pit(column).String()) + 1
		for seat, line := range map[game.Seat]string{b.Near: lines[3], b.Near.Other(): lines[1]} {
			if want := shown(p, seat, column, Mark.Text, "."); line[strings.LastIndexAny(line[:end], " *xp")+1:end] != want {
				t.Fatalf("%q of %s is not in line with its letter in\n%s", want, p, text)
			}
		}
	}
}

// checkEmoji reads every count back. Only an empty pit may have a move's mark.
func checkEmoji(t *testing.T, b Diagram) {
	t.Helper()
	far, letters, near := Emoji(b)
	farStore, nearStore := 0, len(near)-1
	if b.Position.Rules().Clockwise() {
		farStore, nearStore = nearStore, farStore
	}
	if far[farStore] != Colour(b.Near.Other()) || near[nearStore] != Colour(b.Near) {
		t.Fatalf("the stores are misplaced in %v and %v", far, near)
	}
	const emptyEmoji, keycap = "⚫", "\ufe0f\u20e3"
	read := strings.NewReplacer(keycap, "", "🔟", "10", Chosen.Emoji(), emptyEmoji, Taken.Emoji(), emptyEmoji, Pasu.Emoji(), emptyEmoji)
	for column := range b.Position.Rules().Pits() {
		at := 1 + place(b, column)
		for seat, row := range map[game.Seat][]string{b.Near: near, b.Near.Other(): far} {
			if want := shown(b.Position, seat, column, Mark.Emoji, emptyEmoji); read.Replace(row[at]) != want || letters[at] != string(rune('🇦'+column)) {
				t.Fatalf("%s's pit %d of %s should read %q in %v under %v", seat, column, b.Position, want, row, letters)
			}
		}
	}
}

func TestMarks(t *testing.T) {
	reaped := played(t, "aliguli", "", "D")
	for name, test := range map[string]struct {
		board Diagram
		want  []Mark
	}{
		"no moves":                     {played(t, "kalah", "", ""), nil},
		"one lap":                      {played(t, "kalah", "", "A"), []Mark{Chosen}},
		"relay":                        {played(t, "aliguli", "", "D"), []Mark{Chosen, Taken}},
		"an earlier capture":           {Diagram{Position: reaped.Position, Moves: append(reaped.Moves, game.Move{})}, []Mark{Chosen}},
		"a taken pit that holds seeds": {Diagram{Position: reaped.Moves[0].Before, Moves: reaped.Moves}, []Mark{Chosen}},
		"the next round":               {played(t, "aliguli", "1,0,1,0,0,0,0/0,0,0,0,0,0,0/33,35/S/quiet=19", "C"), nil},
		"tuzdik":                       {extremes(t)["nine-pits"], []Mark{Chosen, Tuzdik}},
	} {
		got := slices.DeleteFunc([]Mark{Chosen, Taken, Closed, Tuzdik}, func(m Mark) bool { return !strings.Contains(Text(test.board), m.Text()) })
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestChoicesAreMarkedInEveryStyle(t *testing.T) {
	plain := Diagram{Position: game.Kalah.Rules().Start(game.North)}
	b := Diagram{Position: plain.Position, Choices: map[game.Pit]Mark{0: Chosen, 2: Better}}
	if got := strings.Split(Text(b), "\n")[1]; got != "| *4  4 !4  4  4  4 |" {
		t.Errorf("North's row is %q", got)
	}
	if _, letters, _ := Emoji(b); letters[1] != "✋" || letters[3] != "⭐" {
		t.Errorf("the letters are %q", letters)
	}
	if letters := TileRows(b)[1]; letters[1] != choiceTile(Chosen) || letters[3] != choiceTile(Better) {
		t.Errorf("the letters' tiles are %q", letters)
	}
	marked, err := Picture(b)
	if unmarked, _ := Picture(plain); err != nil || slices.Equal(marked, unmarked) {
		t.Errorf("the picture has no marks: %v", err)
	}
}
