package view

import (
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
)

// games gives a button for each game that turns the card to a command's answer for it.
func (p Pen) games(command string, shown game.Variant) [][]chat.Button {
	var buttons []chat.Button
	for _, v := range game.Variants() {
		if v != shown {
			buttons = append(buttons, p.card(p.Title(v), button.Turn, command, v.String()))
		}
	}
	return rows(2, buttons...)
}

// Help lists commands, in groups.
func (p Pen) Help(groups [][]string) chat.View {
	text := lines(p.Say("help.title"))
	for _, group := range groups {
		text = append(text, nil)
		for _, name := range group {
			text = append(text, join(" – ", chat.Line{{Text: name, Style: chat.Usage}}, p.Say(words.Key("command").With(name))))
		}
	}
	return chat.View{
		Lines: paragraphs(text, p.Lines("help.examples")),
		Buttons: rows(3,
			toned(p.card(p.Text("button.learn"), button.Open, "learn"), chat.Success),
			toned(p.card(p.Text("button.play"), button.Open, "play"), chat.Primary),
			p.card(p.Text("button.rules"), button.Open, "rules")),
	}
}

// HowToPlay gives a game's rules and options.
func (p Pen) HowToPlay(v game.Variant) chat.View {
	var options []chat.Line
	for _, o := range v.Options() {
		options = append(options, p.Say("rules.option",
			words.Line("name", chat.Line{{Text: o.Name(), Style: chat.Code}}),
			words.Text("choices", strings.Join(setup.Choices(o), ", ")), words.Text("default", o.Default())))
	}
	if options != nil {
		options = append(lines(p.Say("rules.options")), options...)
	}
	return chat.View{
		Lines:   paragraphs(lines(bold(p.Title(v))), p.Lines(words.Key("rules").With(v.String())), options),
		Buttons: p.games("rules", v),
	}
}
