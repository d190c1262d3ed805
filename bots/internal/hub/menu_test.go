package hub

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
)

func TestTheCommandMenuFits(t *testing.T) {
	const description, wholeCommand = 100, 8000
	h := newRig(t, Options{}).hub
	m, size := h.Menu(), 0
	add := func(name string, text chat.Text) {
		for language, said := range text {
			if said == "" || chat.Length(said) > description || strings.Contains(said, words.Missing) {
				t.Errorf("%s is described in %s as %q", name, language, said)
			}
		}
		// Discord counts each text in the longest of the languages that it has.
		longest := chat.Length(text["id"]) // the library's list lacks Indonesian
		for locale := range discordgo.Locales {
			language, _, _ := strings.Cut(string(locale), "-")
			longest = max(longest, chat.Length(text[chat.Language(language)]))
		}
		size += chat.Length(name) + longest
	}
	add("mancala", m.About)
	for _, command := range m.Commands {
		add(command.Name, command.Description)
		for _, option := range command.Options {
			add(option.Name, option.Description)
			for _, choice := range option.Choices {
				add(choice.Value, choice.Label)
			}
		}
	}
	if t.Logf("the command counts %d of Discord's %d", size, wholeCommand); size > wholeCommand {
		t.Fail()
	}
	r := viewtest.NewChecker(t)
	for page := range h.routes.groups {
		for _, direct := range []bool{false, true} {
			r.Somewhere("help", func(p view.Renderer) chat.View { return helpView(p, h.routes.groups, page, direct) })
		}
	}
}
