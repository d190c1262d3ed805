package view_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
)

func TestRefusalsFitANotice(t *testing.T) {
	var english yaml.MapSlice
	viewtest.Succeed(t, yaml.Unmarshal(viewtest.Must(os.ReadFile(filepath.Join("..", "words", "locales", "en.yaml"))), &english))
	for _, l := range viewtest.Catalogue(t).Localizers() {
		p := viewtest.Renderer(l, view.Emoji, 0)
		for _, message := range english {
			key := message.Key.(string)
			family, _, _ := strings.Cut(key, ".")
			if !slices.Contains([]string{"refusal", "fault", "pit", "code", "done", "input", "style"}, family) {
				continue
			}
			choices := view.Letters(game.Toguz.Rules().Start(game.South).Legal())
			if key == "input.unknown-game" {
				choices = setup.Games()
			}
			for _, n := range viewtest.Counts {
				viewtest.CheckNotice(t, p, p.Say(words.Key(key), words.Count(n), words.Text("pit", "A"), words.Text("choices", p.Either(choices)),
					words.Line("word", view.Quote(viewtest.South.Name)), words.Text("name", "language"), words.Text("game", p.Title(game.AliGuli)),
					words.Text("style", p.Text("style.picture")), words.Text("now", "2030-12-28 23:59"), words.Line("command", chat.Line{{Text: "settings", Markup: chat.Usage}})))
			}
		}
	}
}
