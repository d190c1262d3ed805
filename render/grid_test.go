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
	"unicode/utf16"

	"mancala/game"
)

var update = flag.Bool("update", false, "rewrite testdata/boards.txt")

func TestDrawnBoards(t *testing.T) {
	boards := extremes(t)
	boards["reaping"] = played(t, "aliguli", "", "D")
	boards["smallest"] = played(t, "kalah pits=4 seeds=2", "", "CA")
	boards["start"] = played(t, "oware", "", "")
	var got strings.Builder
	for _, name := range slices.Sorted(maps.Keys(boards)) {
		b := boards[name]
		fmt.Fprintf(&got, "== %s: %s\n\n%s\n\n%s\n\n", name, b.Position, Text(b), Emoji(b))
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

func TestGridsFitAndReadBack(t *testing.T) {
	check := func(b Board) {
		t.Helper()
		checkText(t, b)
		checkEmoji(t, b)
		for mark := Chosen; mark <= Tuzdik; mark++ {
			listed := slices.Contains(Marks(b), mark)
			if strings.Contains(Text(b), mark.Text()) != listed || strings.Contains(Emoji(b), mark.Emoji()) != listed {
				t.Fatalf("Marks gives %v for\n%s\n%s", Marks(b), Text(b), Emoji(b))
			}
		}
	}
	for _, b := range extremes(t) {
		check(b)
	}
	for seed, rules := range everyRules(t) {
		moves := randomGame(t, rules, uint64(seed), 120)
		for i, m := range moves {
			check(Board{m.Settled, moves[max(i-2, 0) : i+1]})
			if refills(m) {
				check(Board{m.After, moves[i : i+1]})
			}
		}
	}
}

// shown gives what should stand in a pit.
func shown(p game.Position, seat game.Seat, column int, sign func(Mark) string) string {
	switch pit := game.Pit(column); {
	case p.Closed(seat, pit):
		return sign(Closed)
	case p.Tuzdik(seat, pit):
		return sign(Tuzdik)
	default:
		return strconv.Itoa(p.Seeds(seat, pit))
	}
}

func checkText(t *testing.T, b Board) {
	t.Helper()
	text, p := Text(b), b.Position
	lines := strings.Split(text, "\n")
	for _, line := range lines {
		if len(line) > 28 || strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatalf("%q is not 28 columns of ASCII in\n%s", line, text)
		}
	}
	if !strings.HasPrefix(text, fmt.Sprintf("[N %d]  <", p.Score(game.North))) || !strings.HasSuffix(text, fmt.Sprintf(">  [S %d]", p.Score(game.South))) {
		t.Fatalf("the stores of %s are wrong in\n%s", p, text)
	}
	for column := range p.Rules().Pits() {
		end := strings.Index(lines[3], game.Pit(column).String()) + 1
		for seat, line := range [2]string{game.South: lines[4], game.North: lines[2]} {
			if want := " " + shown(p, game.Seat(seat), column, Mark.Text); !strings.HasSuffix(line[:end], want) {
				t.Fatalf("%q of %s is not in line with its letter in\n%s", want, p, text)
			}
		}
	}
}

func checkEmoji(t *testing.T, b Board) {
	t.Helper()
	emoji, p := Emoji(b), b.Position
	if units := len(utf16.Encode([]rune(emoji))); units > 300 {
		t.Fatalf("%d UTF-16 units in\n%s", units, emoji)
	}
	// With the modifiers gone, each emoji is one rune, and a keycap is its digit.
	lines := strings.Split(strings.NewReplacer("\ufe0f", "", "\u20e3", "").Replace(emoji), "\n")
	head, foot := []rune(lines[0]), []rune(lines[len(lines)-1])
	if len(head) > 8 || len(foot) != len(head) || len(lines) != p.Rules().Pits()+2 {
		t.Fatalf("the board is the wrong shape:\n%s", emoji)
	}
	for seat, line := range [2][]rune{game.South: foot, game.North: head} {
		if got := strings.Trim(string(line[1:len(line)-1]), Colour(game.Seat(seat))); got != strconv.Itoa(p.Score(game.Seat(seat))) {
			t.Fatalf("a store of %s reads %q in\n%s", p, got, emoji)
		}
	}
	southEnds := map[int]bool{}
	for column, text := range lines[1 : len(lines)-1] {
		line := []rune(text)
		if len(line) != len(head)+1 || line[len(head)] != '🇦'+rune(column) {
			t.Fatalf("row %d is out of line in\n%s", column, emoji)
		}
		inside := string(line[1 : len(head)-1])
		south, north := shown(p, game.South, column, Mark.Emoji), shown(p, game.North, column, Mark.Emoji)
		if got := strings.Fields(strings.ReplaceAll(inside, timber, " ")); !slices.Equal(got, []string{south, north}) || !strings.HasSuffix(inside, north) {
			t.Fatalf("row %d of %s reads %q in\n%s", column, p, got, emoji)
		}
		southEnds[len([]rune(strings.TrimRight(strings.TrimSuffix(inside, north), timber)))] = true
	}
	if len(southEnds) != 1 {
		t.Fatalf("South's counts are out of line in\n%s", emoji)
	}
}

func TestMarks(t *testing.T) {
	for name, test := range map[string]struct {
		board Board
		want  []Mark
	}{
		"no moves": {played(t, "kalah", "", ""), nil},
		"one lap":  {played(t, "kalah", "", "A"), []Mark{Chosen}},
		"relay":    {played(t, "aliguli", "", "D"), []Mark{Chosen, Lifted, Taken}},
		"tuzdik":   {extremes(t)["nine-pits"], []Mark{Chosen, Tuzdik}},
		"nothing":  {Board{}, nil},
	} {
		if got := Marks(test.board); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
