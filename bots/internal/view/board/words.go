package board

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
)

// describe gives a seat's store and row in a sentence, for those who cannot see a grid.
func (g Grid) describe(seat game.Seat) chat.Line {
	p, position := g.p, g.board.Position
	var pits []string
	for _, pit := range g.board.Columns() {
		count := strconv.Itoa(position.Seeds(seat, pit))
		switch {
		case position.Closed(seat, pit) && position.Rules().Mechanics().Burns:
			count = p.Text("mark.burnt")
		case position.Closed(seat, pit):
			count = p.Text("mark.closed")
		case position.Tuzdik(seat, pit):
			count = p.Text("mark.tuzdik")
		}
		pits = append(pits, pit.String()+"\u00a0"+count)
	}
	return p.Say("board.row", words.Line("name", g.names[seat]), words.Text("side", colourName(p, seat)),
		words.Int("store", position.Score(seat)), words.Text("pits", strings.Join(pits, ", ")))
}

func colourName(p view.Renderer, seat game.Seat) string {
	return p.Text(words.Key("colour").With(seat.String()))
}

var (
	colourBeforePit = regexp.MustCompile(`([🟠🔵])([A-Z])`)
	emoji           = regexp.MustCompile(`\p{So} ?`)
)

// Styled suits lines to the reader's style. In words, it names the sides' colours
// and drops every other emoji, but leaves players' own text alone.
func Styled(p view.Renderer, lines ...chat.Line) []chat.Line {
	if p.Shown() != view.Words {
		return lines
	}
	colours := strings.NewReplacer(render.Colour(game.South), colourName(p, game.South), render.Colour(game.North), colourName(p, game.North))
	for i, line := range lines {
		lines[i] = slices.Clone(line)
		for j, span := range line {
			if span.Markup == chat.Plain || span.Markup == chat.Bold {
				lines[i][j].Text = emoji.ReplaceAllString(colours.Replace(colourBeforePit.ReplaceAllString(span.Text, "$1 $2")), "")
			}
		}
	}
	return lines
}
