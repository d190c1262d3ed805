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
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// What a phone gives a message, in pixels.
const (
	tallest, usual = 520, 420

	padding, lineHeight, rowHeight = 12, 21, 41
	// blockExtra is a code block's margin, with the blank line that follows it.
	blockExtra, pictureHeight = 22, 128
	// lineLength is about how many letters fit a line. An emoji takes the room of three.
	lineLength = 37
)

// height estimates a message's height on Discord, where the pits take one more row than on Telegram.
func height(v chat.View) int {
	total := padding + rowHeight*viewtest.DiscordRows(v)
	if v.File != nil {
		total += pictureHeight
	}
	for _, line := range v.Lines {
		if len(line) > 0 && line[0].Markup == chat.Block {
			total += blockExtra + lineHeight*(1+strings.Count(line[0].Text, "\n"))
			continue
		}
		length := 0
		for _, r := range line.String() {
			switch {
			case unicode.Is(unicode.So, r), r == '\u20e3':
				length += 2
			case !unicode.In(r, unicode.Mn, unicode.Cf):
				length++
			}
		}
		total += lineHeight * ((max(length, 1) + lineLength - 1) / lineLength)
	}
	return total
}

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
						if heights = append(heights, height(v)); height(v) > tallest || len(story) > 4 || viewtest.DiscordRows(v) > 4 || len(v.Buttons[len(v.Buttons)-1]) > 4 {
							t.Fatalf("%s in %s as %s is about %d pixels tall:\n%s", name, l.Language(), style, height(v), viewtest.Show(v))
						}
					}
					if slices.Sort(heights); heights[len(heights)/2] > usual+lineHeight {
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
