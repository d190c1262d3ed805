package view

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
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
