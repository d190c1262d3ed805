package play

import (
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game/match"
)

// suggestion is a challenge that its maker can post in any chat. No match exists
// until a button is pressed, so the renderer's owner is the challenger's ticket.
func suggestion(p view.Renderer, challenger match.Player, s setup.Setup, now time.Time) chat.Suggestion {
	minute := strconv.FormatInt(now.Unix()/60, 36)
	press := func(label string, verb button.Verb, rounds ...string) chat.Button {
		return p.Button(label, button.Inline, append([]string{s.Code(), minute, string(verb)}, rounds...)...)
	}
	opening, opponent := words.Key("challenge.open"), p.Say("player.whoever")
	start := board.AcceptButtons(p, roundsOpen(s), func(label string, rounds ...string) chat.Button { return press(label, button.Accept, rounds...) })
	if s.Level != 0 || s.Shared {
		opening, opponent, start[0].Label = "challenge.named", p.Say("player.guest"), p.Text("button.start")
	}
	if s.Level != 0 {
		opponent = p.CPU(s.Level)
	}
	title := p.Title(s.Rules.Variant())
	return chat.Suggestion{
		Title: view.PresetLabel(p, s.Rules), Description: p.Text(words.Key("goal").With(s.Rules.Variant().String())),
		View: chat.View{
			Lines: view.Paragraphs(
				view.Lines(p.Say(opening, words.Line("name", p.Name(challenger)), words.Line("opponent", opponent), words.Text("game", title))),
				board.Terms(p, s.Rules, view.Starter(s, p.Name(challenger), opponent), 0, s.Rated(), s.Games())),
			Buttons: view.Rows(2, append(start, press(p.Text("button.cancel"), button.Cancel))...),
		},
	}
}
