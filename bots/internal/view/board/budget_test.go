package board_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// usual is the height of the median board, in pixels, with a line to spare for the estimate.
const usual = 420 + 21

// wholeGame gives every board that a newcomer sees in a game, with the rules that it explains.
func wholeGame(t *testing.T, rules game.Rules, opponent match.Player, seed uint64) (boards []board.State) {
	random := rand.New(rand.NewPCG(seed, 1))
	m := viewtest.Begin(t, rules.Deal(game.South, random), opponent)
	m.Rename(viewtest.South.ID, "Asha Rao")
	m.Rename(viewtest.North.ID, "Bela")
	for ; ; viewtest.Advance(t, m, random) {
		if m.CPUToMove() {
			continue
		}
		s := viewtest.State(viewtest.Fork(t, m))
		s.Newcomer = true
		if m.Plies()%7 == 6 {
			s.Record.Match.TakeBack()
		}
		if boards = append(boards, s); !m.Live() {
			return boards
		}
	}
}

func TestBoardsKeepToOnePhoneScreen(t *testing.T) {
	for _, name := range []string{"aliguli rounds=2", "aliguli rounds=2 seeds=12 saadas=4", "kalah", "avalanche", "oware", "toguz"} {
		for seed, opponent := range []match.Player{viewtest.North, viewtest.Master} {
			boards := wholeGame(t, viewtest.Must(game.ParseRules(name)), opponent, uint64(seed))
			for _, l := range viewtest.Catalogue(t).Localizers() {
				for _, style := range view.Styles() {
					p := viewtest.Renderer(l, store.Style(style), chat.CanAnswer|chat.CanAttach)
					var heights []int
					for _, s := range boards {
						v := viewtest.Must(board.Draw(p, s))
						story := board.Story(p, viewtest.Must(s.Record.Match.Recent()), board.PracticeNames(p))
						if heights = append(heights, viewtest.Height(v)); viewtest.Height(v) > viewtest.Tallest || len(story) > 4 || viewtest.DiscordRows(v) > 4 || len(v.Buttons[len(v.Buttons)-1]) > 4 {
							t.Fatalf("%s in %s as %s is about %d pixels tall:\n%s", name, l.Language(), style, viewtest.Height(v), viewtest.Show(v))
						}
					}
					if slices.Sort(heights); heights[len(heights)/2] > usual {
						t.Errorf("%s in %s as %s is usually about %d pixels tall", name, l.Language(), style, heights[len(heights)/2])
					}
				}
			}
		}
	}
}

func TestWordsHaveNoEmoji(t *testing.T) {
	for name, m := range viewtest.Stages(t) {
		for _, l := range viewtest.Catalogue(t).Localizers() {
			p := viewtest.Renderer(l, view.Words, chat.CanAnswer|chat.CanAttach)
			for _, v := range []chat.View{viewtest.Must(board.Draw(p, viewtest.State(named(m)))), board.More(p, m, viewtest.Must(m.Recent()), true)} {
				if text := viewtest.Show(v); v.File != nil || strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.So, r) }) {
					t.Errorf("%s in %s:\n%s", name, l.Language(), text)
				}
			}
		}
	}
}

func TestARuleIsExplainedOnlyAFewTimes(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Emoji, chat.CanAnswer)
	shown := map[string]int{}
	for _, s := range wholeGame(t, viewtest.Must(game.ParseRules("aliguli rounds=1 saadas=1")), viewtest.Master, 1) {
		for _, line := range viewtest.Must(board.Draw(p, s)).Lines {
			if strings.HasPrefix(line.String(), "💡") {
				shown[line.String()]++
			}
		}
	}
	if want := map[string]int{p.Text("note.relay.aliguli"): 3, p.Text("note.take.aliguli"): 3}; !maps.Equal(shown, want) {
		t.Errorf("the boards explained %v, want %v", shown, want)
	}
}

func TestARareMoveIsExplainedHoweverLate(t *testing.T) {
	p := viewtest.Renderer(viewtest.Catalogue(t).Localizer(), view.Emoji, chat.CanAnswer)
	for _, c := range []struct {
		variant game.Variant
		result  game.Result
		note    words.Key
	}{
		{game.Toguz, game.MadeTuzdik, "note.tuzdik"}, {game.Oware, game.GrandSlam, "note.grand-slam"}, {game.Oware, game.Captured, "note.take.oware"},
	} {
		// A game puts the move off for 40 plies, and then makes it at the first chance.
		var m *match.Match
		for seed, made := uint64(0), false; !made; seed++ {
			if seed == 2000 {
				t.Fatalf("no game had a late %s", c.note)
			}
			random := rand.New(rand.NewPCG(seed, 1))
			for m = viewtest.Begin(t, c.variant.Rules().Start(game.South), viewtest.North); m.Live() && !made; {
				legal, late := m.Position().Legal(), m.Plies() > 40
				wanted := slices.DeleteFunc(slices.Clone(legal), func(pit game.Pit) bool {
					return (viewtest.Must(game.New(m.Position()).Play(pit)).Result == c.result) != late
				})
				if len(wanted) > 0 {
					legal = wanted
				} else if !late {
					break
				}
				move := viewtest.Must(m.Move(m.Position().Turn(), legal[random.IntN(len(legal))], viewtest.Noon))
				made = move.Result == c.result && m.Live()
			}
		}
		s := viewtest.State(viewtest.Fork(t, m))
		for _, s.Newcomer = range []bool{false, true} {
			if text := viewtest.Show(viewtest.Must(board.Draw(p, s))); strings.Contains(text, p.Text(c.note)) != s.Newcomer {
				t.Errorf("%s at ply %d, for a newcomer: %t\n%s", c.note, m.Plies(), s.Newcomer, text)
			}
		}
	}
}
