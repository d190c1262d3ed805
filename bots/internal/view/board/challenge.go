package board

import (
	"slices"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/render"
	"mancala/store"
)

// spelled writes a code in groups of four.
func spelled(code store.Code) string {
	var text string
	for group := range slices.Chunk([]byte(code), 4) {
		text += "-" + string(group)
	}
	return text[1:]
}

func challenge(p view.Renderer, s State) chat.View {
	m, code := s.Record.Match, s.Record.Code
	names := []words.Arg{
		words.Line("name", p.Name(m.Player(game.South))), words.Line("opponent", mention(p, s, game.North)),
		words.Text("game", p.Title(m.Rules().Variant())),
	}
	if m.Phase() == match.Ended {
		return closed(p.Say(words.Key("challenge").With(string(m.Outcome().Reason)), names...))
	}
	var starter chat.Line
	if !m.Tossed() {
		if starter = p.Name(m.Player(m.Starter())); m.Open() && m.Starter() == game.North {
			starter = p.Say("player.whoever")
		}
	}
	_, due := m.NextAlarm()
	expiry := p.Say("challenge.expiry", view.Deadline(due))
	terms := view.Lines(p.Rules(m.Rules()), view.Conditions(p, starter, m.Clock(), m.Rated()), view.SeriesTerms(p, s.Record.Series.Games), Length(p, m.Rules()))

	if s.Record.FromPosition {
		// The rules in words would push the position off the screen.
		terms = view.Lines(p.HouseRules(m.Rules()), view.Conditions(p, starter, m.Clock(), m.Rated()), view.SeriesTerms(p, s.Record.Series.Games))
		terms = givenStart(p, m).Page(nil, terms, nil).Lines
	}

	accept := AcceptButtons(p, s.Record.RoundsOpen, func(label string, rounds ...string) chat.Button {
		return p.MatchButton(m, label, button.Accept, rounds...)
	})
	decline := p.MatchButton(m, p.Text("button.decline"), button.Decline)
	cancel := p.MatchButton(m, p.Text("button.cancel"), button.Cancel)
	cancel.For = new(person(m.Player(game.South)))
	v := chat.View{Ping: s.pinged(), Awaits: s.awaited()}
	var buttons []chat.Button
	switch {
	case code != "":
		join := view.Lines(p.Say("challenge.code", words.Line("command", chat.Line{{Text: "join " + spelled(code), Markup: chat.Usage}})))
		for _, link := range s.Links {
			join = append(join, chat.Line{{Text: link, Markup: chat.Link}})
			buttons = []chat.Button{{Label: p.Text("button.copy-link"), Kind: chat.CopyText, Target: link}}
		}
		buttons = append(buttons, chat.Button{Label: p.Text("button.copy-code"), Kind: chat.CopyText, Target: spelled(code)})
		v.Lines = view.Paragraphs(view.Lines(p.Say("challenge.invite", names...)), terms, append(join, expiry))
	case m.Open():
		v.Lines, buttons = view.Paragraphs(view.Lines(p.Say("challenge.open", names...)), terms, view.Lines(expiry)), accept
	default:
		v.Lines = view.Paragraphs(view.Lines(p.Say("challenge.named", names...)), terms, view.Lines(expiry))
		if s.Board.Serves[game.North] {
			buttons = slices.Concat(accept, []chat.Button{decline})
		}
	}
	if s.Board.Serves[game.South] {
		buttons = append(buttons, cancel)
	}
	if v.Buttons = view.Rows(3, buttons...); len(accept) > 1 && len(buttons) > 2 {
		v.Buttons = [][]chat.Button{buttons[:2], buttons[2:]}
	}
	return v
}

// givenStart draws the position that a challenge is from. It is never a picture, since a challenge ends as plain text.
func givenStart(p view.Renderer, m *match.Match) Grid {
	names := ShortNames(p, m)
	if p.Can &^= chat.CanAttach; m.Open() {
		names[game.North] = p.Say("player.whoever")
	}
	return NewGrid(p, render.Diagram{Position: m.Position()}, names)
}

// ShortRounds is the length of the short match that a challenge may be accepted for.
const ShortRounds = "2"

// Length warns of a game that has no set number of rounds.
func Length(p view.Renderer, rules game.Rules) chat.Line {
	if rules.Rounds() != 0 {
		return nil
	}
	return p.Say("challenge.length")
}

// AcceptButtons gives one button or, if the challenger left the length open, two. The short match's has ShortRounds as its argument.
func AcceptButtons(p view.Renderer, roundsOpen bool, press func(label string, rounds ...string) chat.Button) []chat.Button {
	if !roundsOpen {
		return []chat.Button{view.Toned(press(p.Text("button.accept")), chat.Success)}
	}
	return []chat.Button{view.Toned(press(p.Text("button.accept-short"), ShortRounds), chat.Success), view.Toned(press(p.Text("button.accept-full")), chat.Success)}
}

// Accepted closes a challenge whose board is posted afresh.
func Accepted(p view.Renderer, m *match.Match) chat.View {
	return closed(p.Say("challenge.accepted", words.Line("name", p.Name(m.Player(game.South))),
		words.Line("opponent", p.Name(m.Player(game.North))), words.Text("game", p.Title(m.Rules().Variant()))))
}

// closed is what remains of a challenge.
func closed(line chat.Line) chat.View { return chat.View{Lines: view.Lines(line), Final: true} }
