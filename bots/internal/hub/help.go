package hub

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
)

func (t *routes) help(*request.Request) (request.Response, error) {
	return request.Whisper(func(p view.Renderer) chat.View { return helpView(p, t.groups) }), nil
}

func helpView(p view.Renderer, groups [][]command) chat.View {
	text := view.Lines(p.Say("help.title"))
	for _, group := range groups {
		text = append(text, nil)
		for _, c := range group {
			text = append(text, view.Join(" – ", chat.Line{{Text: c.name, Markup: chat.Usage}}, p.Say(words.Key("command").With(c.name))))
		}
	}
	return chat.View{
		Lines: view.Paragraphs(text, p.Lines("help.examples")),
		Buttons: view.Rows(2,
			view.Toned(p.Button(p.Text("button.learn"), button.Open, "learn"), chat.Success),
			view.Toned(p.Button(p.Text("button.play"), button.Open, "play"), chat.Primary),
			p.Button(p.Text("button.rules"), button.Open, "rules"),
			p.Button(p.Text("button.privacy"), button.Open, "privacy")),
	}
}
