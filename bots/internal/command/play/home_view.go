package play

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/game/match"
)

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
