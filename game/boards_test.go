package game_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/game"
)

func mustPosition(t testing.TB, rules, text string) game.Position {
	t.Helper()
	p, err := mustRules(t, rules).ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TestDrawnBoards plays the cases in testdata/boards, whose form testdata/boards/README.md gives.
func TestDrawnBoards(t *testing.T) {
	for _, v := range game.Variants() {
		data, err := os.ReadFile(filepath.Join("testdata", "boards", v.String()+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		for text := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n\n") {
			lines := strings.Split(text, "\n")
			t.Run(v.String()+"/"+strings.TrimPrefix(lines[0], "# "), func(t *testing.T) { playDrawn(t, lines[1:]) })
		}
	}
}

func playDrawn(t *testing.T, lines []string) {
	if len(lines) != 5 {
		t.Fatalf("a case has a title and five lines, not %d", len(lines))
	}
	var drawn [2][3]string
	for row := range 3 {
		drawn[0][row], drawn[1][row], _ = strings.Cut(lines[1+row], "|")
	}
	notation := func(rows [3]string) string {
		commas := func(row string) string { return strings.Join(strings.Fields(row), ",") }
		return commas(rows[1]) + "/" + commas(rows[0]) + "/" + strings.Join(strings.Fields(rows[2]), "/")
	}
	moves, want, _ := strings.Cut(lines[4], ": ")
	g := game.New(mustPosition(t, lines[0], notation(drawn[0])))
	if err := g.PlayAll(moves); err != nil {
		t.Fatal(err)
	}
	if got := g.Position().String(); got != notation(drawn[1]) {
		t.Errorf("gives %s, want %s", got, notation(drawn[1]))
	}
	last, err := g.Since(g.Plies() - 1)
	if err != nil {
		t.Fatal(err)
	}
	if got := account(last[0]); got != want {
		t.Errorf("tells %q, want %q", got, want)
	}
}

// account writes a move's fields, leaving out those that say nothing.
func account(m game.Move) string {
	spot := func(s game.Spot) string {
		if s.Seat == game.North {
			return strings.ToLower(s.Pit.String())
		}
		return s.Pit.String()
	}
	parts := []string{[]string{"sown", "in store", "captured", "reaped", "barren", "grand slam", "tuzdik"}[m.Result]}
	add := func(says bool, format string, values ...any) {
		if says {
			parts = append(parts, fmt.Sprintf(format, values...))
		}
	}
	lifted := ""
	for _, step := range m.Steps() {
		if step.Kind == game.Lift && !strings.Contains(lifted, spot(step.Spot)) {
			lifted += spot(step.Spot)
		}
	}
	add(m.Laps > 1, "%d laps %s", m.Laps, lifted)
	add(true, "last %s", spot(m.Last))
	add(m.Result == game.Reaped || m.Result == game.Barren, "saada %s", spot(m.Saada))
	for _, take := range m.Taken {
		add(true, "took %s%d", spot(take.Spot), take.Seeds)
	}
	for _, pasu := range m.Pasus {
		add(true, "pasu %s", spot(pasu))
	}
	add(m.Stored != [2]int{}, "stored %v", m.Stored)
	add(m.Passed, "passed")
	add(m.Again(), "again")
	add(m.Ending != game.Unfinished, "%s", []string{"", "cleared", "stalled", "empty row", "unfed", "outright", "repeated", "overlong"}[m.Ending])
	add(m.Swept != [2]int{}, "swept %v", m.Swept)
	return strings.Join(parts, ", ")
}

func TestRepetitionSurvivesResuming(t *testing.T) {
	g := game.New(mustPosition(t, "oware", "0,0,0,0,0,1/1,0,0,0,0,0/23,23/S"))
	if err := g.PlayAll("FaAfBeCdDcEb"); err != nil || !g.Position().Over() {
		t.Fatalf("the chase gives %s, %v", g.Position(), err)
	}
	for saved := range g.Plies() + 1 {
		for keep := range saved + 1 {
			sameGame(t, resumeAt(t, g, saved, keep), g)
		}
	}
}

func TestWhatAPositionTellsThePlayer(t *testing.T) {
	for _, c := range []struct{ rules, position, want string }{
		{"aliguli", "0,0,1,0,0,0,0/0,0,0,3,0,0,0/34,32/S/quiet=9", "forced C;"},
		{"aliguli", "0,0,1,0,0,0,0/0,0,0,4,0,0,0/33,32/S/quiet=10", "10 left;North leads;"},
		{"aliguli", "1,0,1,0,0,0,0/0,0,0,1,0,0,0/34,33/S", "South leads;"},
		{"kalah", "0,0,1,0,0,0/0,0,0,1,0,0/23,23/S", ""},
		{"oware", "0,0,0,0,0,2/0,0,0,0,0,0/22,24/S", "must feed;"},
	} {
		p, got := mustPosition(t, c.rules, c.position), ""
		if pit, ok := p.Forced(); ok {
			got += "forced " + pit.String() + ";"
		}
		if left, near := p.Countdown(); near {
			got += fmt.Sprint(left, " left;")
		}
		if p.MustFeed() {
			got += "must feed;"
		}
		if seat, ok := p.Leader(); ok {
			got += seat.String() + " leads;"
		}
		if got != c.want {
			t.Errorf("%s tells %q, want %q", p, got, c.want)
		}
	}
}
