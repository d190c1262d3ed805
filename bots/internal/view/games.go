package view

import (
	"slices"
	"strconv"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/game"
)

// GamesPerPage is two games to a row, and leaves a row for turning the pages.
const GamesPerPage = 2 * (chat.MaxRows - 1)

// GameButtons gives two rows at most, which turn a card to a command's answer for another game.
func GameButtons(p Renderer, command string, shown game.Variant) [][]chat.Button {
	const most = 4
	buttons := gameButtons(p, command, slices.DeleteFunc(game.Variants(), func(v game.Variant) bool { return v == shown }))
	if len(buttons) > most {
		buttons = append(buttons[:most-1], p.Button(p.Text("button.more"), button.GameList, command, "0"))
	}
	return Rows(2, buttons...)
}

// GameList gives a page of such buttons for every game, the last if there are too few.
func GameList(p Renderer, command string, page int) [][]chat.Button {
	pages := slices.Collect(slices.Chunk(game.Variants(), GamesPerPage))
	page = min(page, len(pages)-1)
	turns := PageTurns(page, len(pages), func(label string, to int) chat.Button {
		return p.Button(label, button.GameList, command, strconv.Itoa(to))
	})
	return append(Rows(2, gameButtons(p, command, pages[page])...), Rows(2, turns...)...)
}

func gameButtons(p Renderer, command string, games []game.Variant) (buttons []chat.Button) {
	for _, v := range games {
		buttons = append(buttons, p.Button(p.Title(v), button.Turn, command, v.String()))
	}
	return buttons
}

// PageTurns gives a button for the page before and for the one after, where there are such.
func PageTurns(page, pages int, turn func(label string, to int) chat.Button) (buttons []chat.Button) {
	if page > 0 {
		buttons = append(buttons, turn("◀", page-1))
	}
	if page+1 < pages {
		buttons = append(buttons, turn("▶", page+1))
	}
	return buttons
}
