package board_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/game"
	"mancala/game/match"
	"mancala/game/search"
)

func verbOf(b chat.Button) button.Verb {
	data, _ := button.Decode(b.Data)
	return data.Verb
}

// places names the buttons row by row, whatever their counts.
func places(rows [][]chat.Button) (names []string) {
	for _, row := range rows {
		var labels []string
		for _, b := range row {
			label, _, _ := strings.Cut(b.Label, "·")
			labels = append(labels, label)
		}
		names = append(names, strings.Join(labels, " "))
	}
	return names
}

// checkDoubleTap fails if a second tap on a button of one keyboard could undo, stop, draw or resign on the next.
// A chat may hold either end of a keyboard still.
func checkDoubleTap(t *testing.T, before, after [][]chat.Button, pressed button.Verb) {
	t.Helper()
	harmful := []button.Verb{button.Undo, button.Stop, button.Resign, button.Draw, button.Agree}
	for i, row := range before {
		for j, b := range row {
			for _, k := range []int{i, i + len(after) - len(before)} {
				if verbOf(b) != pressed || k < 0 || k >= len(after) {
					continue
				}
				for n, under := range after[k] {
					overlaps := j*len(after[k]) < (n+1)*len(row) && n*len(row) < (j+1)*len(after[k])
					if overlaps && slices.Contains(harmful, verbOf(under)) {
						t.Fatalf("%q comes under %q, from %q to %q", under.Label, b.Label, places(before), places(after))
					}
				}
			}
		}
	}
}

func TestButtonsStayPut(t *testing.T) {
	english := viewtest.Catalogue(t).Localizer()
	for _, rules := range []string{"aliguli rounds=3", "oware", "toguz"} {
		for _, c := range []struct {
			opponent match.Player
			serves   [2]bool
			can      chat.Abilities
		}{
			{viewtest.Master, [2]bool{true, true}, chat.CanAnswer}, {viewtest.Master, [2]bool{true, true}, 0},
			{viewtest.North, [2]bool{true, true}, 0}, {viewtest.North, [2]bool{false, true}, chat.CanAnswer},
		} {
			m, random := viewtest.Begin(t, viewtest.Must(game.ParseRules(rules)).Start(game.South), c.opponent), rand.New(rand.NewPCG(1, 1))
			keys := func(s board.State) [][]chat.Button {
				s.Board.Serves = c.serves
				return viewtest.Must(board.Draw(viewtest.Renderer(english, view.Emoji, c.can), s)).Buttons
			}
			first := keys(viewtest.State(m))
			for before, pressed := first, button.Sow; m.Live(); viewtest.Advance(t, m, random) {
				now, asked := keys(viewtest.State(m)), keys(crowded(t, m))
				for _, rows := range [][][]chat.Button{now, asked} {
					if len(rows) > len(first)+1 || !slices.Equal(places(rows[:len(first)]), places(first)) {
						t.Fatalf("%s, move %d: %q became %q", rules, m.Plies(), places(first), places(rows))
					}
				}
				checkDoubleTap(t, before, now, pressed)
				checkDoubleTap(t, now, asked, button.AskResign)
				mine := m.Phase() == match.Playing && !m.CPUToMove() && c.serves[m.Position().Turn()]
				for _, b := range slices.Concat(now[:len(first)-1]...) {
					live := mine && slices.Contains(m.Position().Legal(), viewtest.Must(game.ParsePit(b.Label[:1])))
					if live != (b.Kind == chat.Action) || live != (len(b.Label) > 1) {
						t.Fatalf("%s: %+v on %s", rules, b, m.Position())
					}
				}
				if before, pressed = now, button.Sow; m.Phase() == match.Paused {
					pressed = button.NextRound
				}
			}
		}
	}
}

func TestTheEndOfAGameOffersTheRightNextStep(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Emoji, chat.CanAnswer)
	// South's one seed ends the game, and adds one to their store.
	for _, c := range []struct {
		stores   string
		level    search.Level
		assisted bool
		want     string
	}{
		{"33,13", search.Medium, false, "[Level 5][Rematch][Review][More]"},
		{"33,13", search.Medium, true, "[Rematch][Level 5][Review][More]"},
		{"24,22", search.Medium, false, "[Level 5][Rematch][Review][More]"},
		{"23,23", search.Medium, false, "[Rematch][Replay][Review][More]"},
		{"22,24", search.Medium, false, "[Rematch][Level 3][Review][More]"},
		{"13,33", search.Medium, false, "[Rematch][Level 3][Review][More]"},
		{"13,33", search.First, false, "[Rematch][Replay][Review][More]"},
		{"33,13", search.Master - 1, false, "[Level 10][Rematch][Review][More]"},
		{"33,13", search.Master, false, "[Rematch][Replay][Review][More]"},
	} {
		start := viewtest.Must(game.Kalah.Rules().ParsePosition("0,0,0,0,0,1/1,0,0,0,0,0/" + c.stores + "/S"))
		m := viewtest.Begin(t, start, match.Player{CPU: c.level.String()})
		viewtest.Must(m.Move(game.South, 5, viewtest.Noon))
		s := viewtest.State(m)
		s.Record.Assisted = c.assisted
		// The dead pits are where a second tap on the last pit lands.
		if got := viewtest.Show(viewtest.Must(board.Draw(p, s))); !strings.HasSuffix(got, "[A][B][C][D][E][F]\n"+c.want+"\n") {
			t.Errorf("%+v:\n%s", c, got)
		}
	}
}
