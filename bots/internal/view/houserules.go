package view

import (
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
)

// questionBoards shows the moment that a question is about, sown from left to right.
var questionBoards = map[setup.Name][]string{
	"facing": {"⚫ ⚫ 5️⃣", "✋ ⚫ 3️⃣"},
	"pasu":   {"3️⃣ ➕ 1️⃣ 🟰 🐄"},
}

// houseRulePage asks one of a setup's Questions. Each answer leads to the next, and the last to CustomPage.
func houseRulePage(p Renderer, verb button.Verb, s setup.Setup, f setup.Field) chat.View {
	// An answer can add or drop a later question.
	pageAfter := func(s setup.Setup, steps int) string {
		questions := s.Questions()
		if i := slices.Index(questions, f.Name) + steps; 0 <= i && i < len(questions) {
			return string(questions[i])
		}
		return CustomPage
	}
	answers, perRow := valueButtons(p, s, f, f.Values, func(label string, changed setup.Setup) chat.Button {
		return p.Button(label, verb, changed.Code(), pageAfter(changed, 1))
	})
	var picture []chat.Line
	for _, row := range questionBoards[f.Name] {
		cells := strings.Fields(row)
		if s.Rules.Clockwise() && f.Name == "facing" {
			slices.Reverse(cells)
		}
		if p.Shown() != Words {
			picture = append(picture, Plain(strings.Join(cells, " ")))
		}
	}
	heading := p.Say("setup.question", words.Int("step", slices.Index(s.Questions(), f.Name)+1), words.Int("steps", len(s.Questions())))
	return chat.View{
		Lines: Paragraphs(Lines(heading), picture, p.Lines(words.Key("explain").With(string(f.Name)))),
		// The last arguments keep these apart from each other, and from the answer in force.
		Buttons: append(Rows(perRow, answers...), []chat.Button{
			p.Button(p.Text("button.back"), verb, s.Code(), pageAfter(s, -1), button.No),
			p.Button(p.Text("button.done"), verb, s.Code(), CustomPage, button.Yes),
		}),
	}
}
