package play

import (
	"slices"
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
		opponent = p.Name(match.Player{CPU: s.Level.String()})
	}
	title := p.Title(s.Rules.Variant())
	return chat.Suggestion{
		Title: view.PresetLabel(p, s.Rules), Description: p.Text(words.Key("goal").With(s.Rules.Variant().String())),
		View: chat.View{
			Lines: view.Paragraphs(
				view.Lines(p.Say(opening, words.Line("name", p.Name(challenger)), words.Line("opponent", opponent), words.Text("game", title))),
				view.Lines(p.Rules(s.Rules), view.Conditions(p, view.Starter(s, p.Name(challenger), opponent), 0, s.Rated()), view.SeriesTerms(p, s.Games()), board.Length(p, s.Rules))),
			Buttons: view.Rows(2, append(start, press(p.Text("button.cancel"), button.Cancel))...),
		},
	}
}

// greetingView welcomes a newcomer with a game in one tap, and offers their unfinished one, if any.
func greetingView(p view.Renderer, s setup.Setup, direct bool, unfinished *match.Match) chat.View {
	others := []chat.Button{
		view.Toned(p.Button(p.Text("button.learn"), button.Open, "learn"), chat.Success),
		p.Button(p.Text("button.more"), button.Setup, s.Code(), view.CustomPage),
	}
	if p.Shown() == view.Emoji && p.Can.Has(chat.CanAttach) {
		others = append(others, p.Button(p.Text("button.pictures"), button.Restyle, string(view.Picture)))
	}
	rest := [][]chat.Button{others}
	if direct && p.Bot.GroupURL != "" {
		friend := p.Button(p.Text("button.friend"), button.Open, "invite")
		if p.Bot.Inline {
			friend = chat.Button{Label: friend.Label, Kind: chat.ShareQuery}
		}
		rest = append(rest, []chat.Button{friend, {Label: p.Text("button.group"), Kind: chat.OpenURL, Target: p.Bot.GroupURL}})
	}
	games := view.PresetButtons(p, s)
	if unfinished != nil {
		games = slices.Insert(games, 0, []chat.Button{view.Toned(p.MatchButton(unfinished, p.Text("button.continue"), button.Which, "board"), chat.Success)})
	}
	// The longest game gives way first.
	for len(games)+len(rest) > chat.MaxRows {
		games = slices.Delete(games, len(games)-2, len(games)-1)
	}
	return chat.View{Lines: view.Paragraphs(p.Lines("greeting"), view.Lines(view.Against(p, s))), Buttons: append(games, rest...)}
}
