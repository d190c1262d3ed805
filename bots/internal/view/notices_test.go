package view_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/hub"
	"mancala/bots/internal/quote"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/search"
	"mancala/store"
)

// counts takes in each plural form, with three digits.
var counts = []int{1, 101, 102, 111}

func fitsNotice(t *testing.T, p view.Pen, line chat.Line) {
	t.Helper()
	length := quote.Length(line.String())
	for _, span := range line {
		if span.Style == chat.Usage {
			length += len("/mancala ")
		}
	}
	if length > chat.MaxNotice || strings.Contains(line.String(), words.Missing) {
		t.Errorf("%s: %d units: %s", p.Language(), length, line)
	}
}

func TestRefusalsFitANotice(t *testing.T) {
	var english yaml.MapSlice
	succeed(t, yaml.Unmarshal(must(os.ReadFile(filepath.Join("..", "words", "locales", "en.yaml"))), &english))
	for _, voice := range catalogue(t).Voices() {
		p := pen(voice, view.Emoji, 0)
		for _, message := range english {
			key := message.Key.(string)
			family, _, _ := strings.Cut(key, ".")
			if !slices.Contains([]string{"refusal", "fault", "pit", "code", "done", "input", "style"}, family) {
				continue
			}
			choices := view.Letters(game.Toguz.Rules().Start(game.South).Legal())
			if family == "input" {
				choices = setup.Games()
			}
			for _, n := range counts {
				fitsNotice(t, p, p.Say(words.Key(key), words.Count(n), words.Text("pit", "A"), words.Text("choices", p.Either(choices)),
					words.Line("word", view.Quote(south.Name)), words.Text("name", "language"), words.Text("game", p.Title(game.AliGuli)),
					words.Text("style", p.Text("style.picture")), words.Line("command", chat.Line{{Text: "settings", Style: chat.Usage}})))
			}
		}
	}
}

func TestHintsFitANotice(t *testing.T) {
	for _, voice := range catalogue(t).Voices() {
		p := pen(voice, view.Emoji, 0)
		for _, reason := range coach.Reasons() {
			for _, n := range counts {
				for _, margin := range []int{-n, 0, n} {
					fitsNotice(t, p, p.Hint(coach.Hint{Reason: reason, Seeds: n, Margin: margin}))
					fitsNotice(t, p, p.Hint(coach.Hint{Reason: reason, Seeds: n, Margin: margin, Exact: true}))
				}
			}
		}
	}
}

func menu(t *testing.T) chat.Menu {
	t.Helper()
	data := must(store.Open(store.Options{Dir: t.TempDir()}))
	t.Cleanup(func() { succeed(t, data.Close()) })
	return must(hub.New(hub.Options{Store: data, Engine: search.New(search.Options{})})).Menu()
}

func TestTheCommandMenuFits(t *testing.T) {
	// Discord counts each description in its longest language.
	const description, wholeCommand = 100, 8000
	m, size := menu(t), 0
	add := func(name string, text chat.Text) {
		longest := 0
		for language, said := range text {
			if said == "" || quote.Length(said) > description || strings.Contains(said, words.Missing) {
				t.Errorf("%s is described in %s as %q", name, language, said)
			}
			longest = max(longest, quote.Length(said))
		}
		size += len(name) + longest
	}
	add("mancala", m.About)
	var names []string
	for _, command := range m.Commands {
		names = append(names, command.Name)
		add(command.Name, command.Description)
		for _, option := range command.Options {
			add(option.Name, option.Description)
			for _, choice := range option.Choices {
				size += quote.Length(choice.Label + choice.Value)
			}
		}
	}
	if t.Logf("the command counts %d of Discord's %d", size, wholeCommand); size > wholeCommand {
		t.Fail()
	}
	proofread(t).somewhere("help", func(p view.Pen) chat.View { return p.Help(slices.Collect(slices.Chunk(names, 4))) })
}
