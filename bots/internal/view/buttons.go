package view

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
)

// Buttons makes a message's rows of buttons.
type Buttons func(Renderer) [][]chat.Button

// Button makes a button that carries all it needs.
func (p Renderer) Button(label string, verb button.Verb, args ...string) chat.Button {
	data := button.Data{Verb: verb, Owner: p.Owner, Args: args}
	return chat.Button{Label: chat.Clip(label, chat.MaxLabel), Data: data.Encode()}
}

// MatchButton makes a button that acts on a match as it stands.
func (p Renderer) MatchButton(m *match.Match, label string, verb button.Verb, args ...string) chat.Button {
	data := button.Data{Verb: verb, Match: m.ID(), Revision: m.Revision(), Owner: p.Owner, Args: args}
	return chat.Button{Label: chat.Clip(label, chat.MaxLabel), Data: data.Encode()}
}

// InPrivate makes a row whose one button runs a command in the reader's direct chat. It is empty where no link can do that.
func (p Renderer) InPrivate(label, command string) [][]chat.Button {
	if p.Bot.StartURL == "" {
		return nil
	}
	return Rows(1, chat.Button{Label: chat.Clip(label, chat.MaxLabel), Kind: chat.OpenURL, Target: p.Bot.StartURL + command})
}

// Toned colours a button.
func Toned(b chat.Button, tone chat.Tone) chat.Button {
	b.Tone = tone
	return b
}

// Ticked marks the choice in force, by more than colour.
func Ticked(b chat.Button, chosen bool) chat.Button {
	if chosen {
		b.Label, b.Tone = chat.Clip("✓ "+b.Label, chat.MaxLabel), chat.Primary
	}
	return b
}

// Rows lays buttons out evenly, at most so many to a row.
func Rows(most int, buttons ...chat.Button) [][]chat.Button {
	if len(buttons) == 0 {
		return nil
	}
	needed := (len(buttons) + most - 1) / most
	return slices.Collect(slices.Chunk(buttons, (len(buttons)+needed-1)/needed))
}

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
