package view

import (
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/game"
)

// mainGames is how many of game.Variants come first in every language.
const mainGames = 2

// Games lists every game: the main ones, then those that the reader's language names, then the rest.
func (p Renderer) Games() []game.Variant {
	games := game.Variants()[:mainGames]
	for _, name := range append(strings.Split(p.Text("game-order"), ","), setup.Games()...) {
		if v, err := game.ParseVariant(name); err == nil && !slices.Contains(games, v) {
			games = append(games, v)
		}
	}
	return games
}

// GameButtons gives two rows, which turn a card to a command's answer for another game.
func GameButtons(p Renderer, command string, shown game.Variant) [][]chat.Button {
	var buttons []chat.Button
	for _, v := range slices.DeleteFunc(p.Games(), func(v game.Variant) bool { return v == shown })[:3] {
		buttons = append(buttons, p.Button(p.Title(v), button.Turn, command, v.String()))
	}
	return Rows(2, append(buttons, p.Button(p.Text("button.more"), button.GameList, command))...)
}

// GameList gives such a button for every game.
func GameList(p Renderer, command string) [][]chat.Button {
	return gameRows(p, func(v game.Variant) chat.Button { return p.Button(p.Title(v), button.Turn, command, v.String()) })
}

// gameRows gives the main games a row of their own, and leaves a last row free.
func gameRows(p Renderer, press func(game.Variant) chat.Button) [][]chat.Button {
	var buttons []chat.Button
	for _, v := range p.Games() {
		buttons = append(buttons, press(v))
	}
	return append(Rows(mainGames, buttons[:mainGames]...), Rows(3, buttons[mainGames:]...)...)
}
