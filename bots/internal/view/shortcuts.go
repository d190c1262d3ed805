package view

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
)

// NewGameButton starts a game or a challenge in a new message, and leaves its own card as it is.
func NewGameButton(p Renderer, label string, s setup.Setup) chat.Button {
	return p.Button(label, button.NewGame, s.Code())
}

// PeopleButtons offers a short game with a friend, unrated, or with a stranger, where an opponent can only be in another chat.
func PeopleButtons(p Renderer, rules game.Rules) [][]chat.Button {
	if !p.playsAcrossChats() {
		return nil
	}
	return Rows(2, NewGameButton(p, p.Text("button.friend"), setup.Setup{Rules: rules, Invited: true, Unrated: true}.Short()),
		NewGameButton(p, p.Text("button.find"), setup.Setup{Rules: rules}.Short()))
}

// playsAcrossChats reports whether nobody else can play here, but a board can follow moves made elsewhere.
func (p Renderer) playsAcrossChats() bool {
	return !p.Can.Has(chat.CanShare) && p.Can.Has(chat.CanPost|chat.CanEdit)
}

// BoardButton offers to bring a match's board to the foot of the chat. A nil match has no button.
func BoardButton(m *match.Match) Buttons {
	return func(p Renderer) [][]chat.Button {
		if m == nil {
			return nil
		}
		return Rows(1, Toned(p.MatchButton(m, p.Text("button.show-game"), button.Which, "board"), chat.Primary))
	}
}
