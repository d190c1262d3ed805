package view

import (
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

// Attempt is how far a person has come with a puzzle.
type Attempt struct {
	Seed  uint64
	Daily bool
	// Game is the puzzle played so far, and Recent the moves that the last press brought.
	Game   *game.Game
	Recent []game.Move
	// Wrong is the move just tried, if it does not win.
	Wrong *game.Move
	// Margin is what a solved puzzle is won by, and 0 until then.
	Margin  int
	Puzzles store.Puzzles
}

// Puzzle shows a puzzle as it stands.
func (p Pen) Puzzle(a Attempt) chat.View {
	position := a.Game.Position()
	title := words.Key("puzzle.extra")
	if a.Daily {
		title = "puzzle.daily"
	}
	heading := join(" · ", p.Say(title), p.heading(position))
	another := p.card(p.Text("button.another-puzzle"), button.Turn, "puzzle", "more")
	text := p.story(a.Recent, brief)
	if a.Margin > 0 {
		if text = append(text, p.Say("puzzle.solved", words.Count(a.Margin))); a.Daily {
			text = append(text, p.streak(a.Puzzles))
		}
		return p.practice(position, a.Recent...).page(heading, text, rows(1, toned(another, chat.Success)))
	}
	switch {
	case a.Wrong != nil:
		text = lines(p.Say("learn.would", words.Line("move", p.Sentence(*a.Wrong))), p.Say("puzzle.wrong"))
	case a.Game.Plies() > 0:
		text = append(text, p.Say("puzzle.right"))
	default:
		text = lines(p.Say("puzzle.task"))
	}
	buttons := pits(position, func(label string, pit game.Pit) chat.Button {
		return p.card(label, button.Puzzle, strconv.FormatUint(a.Seed, 36), a.Game.Moves()+pit.String())
	})
	return p.practice(position, a.Recent...).page(heading, text, append(buttons, []chat.Button{another}))
}
