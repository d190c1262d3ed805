package bots

import (
	"regexp"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/render"
)

// Narrator tells moves as the chat does, in plain English text, with South and
// North in place of the sides' colours.
type Narrator struct{ renderer view.Renderer }

// NewNarrator loads the messages.
func NewNarrator() (Narrator, error) {
	catalogue, err := words.Load()
	if err != nil {
		return Narrator{}, err
	}
	return Narrator{view.Renderer{Localizer: catalogue.Localizer(), Style: view.Words}}, nil
}

// Move tells what was sown, what came of it, and who sows next.
func (n Narrator) Move(m game.Move) string { return withSeatNames(board.Sentence(n.renderer, m)) }

// Laps gives a line for each handful of a move.
func (n Narrator) Laps(m game.Move) []string {
	var laps []string
	for _, line := range board.Laps(n.renderer, m) {
		laps = append(laps, withSeatNames(line))
	}
	return laps
}

// Ending says why a move ended its round, and where the seeds left over went.
func (n Narrator) Ending(m game.Move) string { return withSeatNames(board.Ending(n.renderer, m)) }

// pitAfterColour matches where a pit's name, such as 🟠C, needs a space once its colour is a word.
var pitAfterColour = regexp.MustCompile(`(\p{So})([A-Z])`)

var seatNames = strings.NewReplacer(render.Colour(game.South), game.South.String(), render.Colour(game.North), game.North.String())

func withSeatNames(line chat.Line) string {
	return seatNames.Replace(pitAfterColour.ReplaceAllString(line.String(), "$1 $2"))
}
