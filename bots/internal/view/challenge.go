package view

import (
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// Rules gives every option in force in plain words.
func (p Pen) Rules(rules game.Rules) chat.Line {
	var parts []chat.Line
	for _, o := range rules.Variant().Options() {
		key, value := words.Key("rule").With(o.Name()), rules.Value(o)
		if n, err := strconv.Atoi(value); err == nil {
			parts = append(parts, p.Say(key, words.Count(n)))
		} else if key = words.Key("rule-word").With(o.Name()).With(value); p.Has(key) {
			parts = append(parts, p.Say(key))
		}
	}
	return join(" ", parts...)
}

// conditions words what is not a rule of the game: who starts, the clock and rating.
func (p Pen) conditions(starter chat.Line, clock time.Duration, rated bool) chat.Line {
	first, time, rating := p.Say("terms.tossed"), p.Say("terms.no-clock"), p.Say("terms.unrated")
	if starter != nil {
		first = p.Say("terms.first", words.Line("name", starter))
	}
	if clock > 0 {
		time = p.Say("terms.clock", words.Text("time", p.Span(clock)))
	}
	if rated {
		rating = p.Say("terms.rated")
	}
	return join(" ", first, time, rating)
}

// spelled writes a code in groups of four.
func spelled(code store.Code) string {
	var text string
	for group := range slices.Chunk([]byte(code), 4) {
		text += "-" + string(group)
	}
	return text[1:]
}

func (p Pen) challenge(t Table) chat.View {
	m, code := t.Record.Match, t.Record.Code
	names := []words.Arg{
		words.Line("name", p.Name(m.Player(game.South))), words.Line("opponent", p.seated(t, game.North)),
		words.Text("game", p.Title(m.Rules().Variant())),
	}
	if m.Stage() == match.Ended {
		return closed(p.Say(words.Key("challenge").With(string(m.Outcome().Reason)), names...))
	}
	var starter chat.Line
	if !m.Tossed() {
		if starter = p.Name(m.Player(m.Starter())); m.Open() && m.Starter() == game.North {
			starter = p.Say("player.whoever")
		}
	}
	_, due := m.Next()
	expiry := p.Say("challenge.expiry", words.Text("time", p.Span(due.Sub(m.Since()))))
	terms := lines(p.Say(words.Key("goal").With(m.Rules().Variant().String())), p.Rules(m.Rules()), p.conditions(starter, m.Clock(), m.Rated()))

	accept := toned(p.about(m, p.Text("button.accept"), button.Accept), chat.Success)
	decline := p.about(m, p.Text("button.decline"), button.Decline)
	cancel := p.about(m, p.Text("button.cancel"), button.Cancel)
	cancel.For = new(person(m.Player(game.South)))
	v := chat.View{Ping: t.pinged(), Awaits: t.awaited()}
	var buttons []chat.Button
	switch {
	case code != "":
		join := lines(p.Say("challenge.code", words.Line("command", chat.Line{{Text: "join " + spelled(code), Style: chat.Usage}})))
		for _, link := range t.Links {
			join = append(join, chat.Line{{Text: link, Style: chat.Link}})
		}
		v.Lines = paragraphs(lines(p.Say("challenge.invite", names...)), terms, append(join, expiry))
	case m.Open():
		v.Lines, buttons = paragraphs(lines(p.Say("challenge.open", names...)), terms, lines(expiry)), append(buttons, accept)
	default:
		v.Lines = paragraphs(lines(p.Say("challenge.named", names...)), terms, lines(expiry))
		if t.Board.Serves[game.North] {
			buttons = append(buttons, accept, decline)
		}
	}
	if t.Board.Serves[game.South] {
		buttons = append(buttons, cancel)
	}
	v.Buttons = rows(3, buttons...)
	return v
}

// Accepted closes a challenge whose board is posted afresh.
func (p Pen) Accepted(m *match.Match) chat.View {
	return closed(p.Say("challenge.accepted", words.Line("name", p.Name(m.Player(game.South))),
		words.Line("opponent", p.Name(m.Player(game.North))), words.Text("game", p.Title(m.Rules().Variant()))))
}

// closed is what remains of a challenge.
func closed(line chat.Line) chat.View { return chat.View{Lines: lines(line), Final: true} }

// Suggestion is a challenge that its maker can post in any chat. No match exists
// until a button is pressed, so the pen's owner is the challenger's ticket.
func (p Pen) Suggestion(challenger match.Player, s setup.Setup, now time.Time) chat.Suggestion {
	minute := strconv.FormatInt(now.Unix()/60, 36)
	press := func(key words.Key, verb button.Verb) chat.Button {
		return p.card(p.Text(key), button.Inline, s.Code(), minute, string(verb))
	}
	opening, label := words.Key("challenge.open"), words.Key("button.accept")
	if s.Level != 0 {
		opening, label = "challenge.named", "button.start"
	}
	opponent := p.Name(match.Player{CPU: s.Level.String()})
	if s.Level == 0 {
		opponent = p.Say("player.whoever")
	}
	title := p.Title(s.Rules.Variant())
	return chat.Suggestion{
		Title: p.preset(s.Rules), Description: p.Text(words.Key("goal").With(s.Rules.Variant().String())),
		View: chat.View{
			Lines: paragraphs(
				lines(p.Say(opening, words.Line("name", p.Name(challenger)), words.Line("opponent", opponent), words.Text("game", title))),
				lines(p.Rules(s.Rules), p.conditions(starter(s, p.Name(challenger), opponent), 0, s.Level == 0 && !s.Unrated))),
			Buttons: rows(2, toned(press(label, button.Accept), chat.Success), press("button.cancel", button.Cancel)),
		},
	}
}

// starter names who moves first, or gives nil if chance decides.
func starter(s setup.Setup, challenger, opponent chat.Line) chat.Line {
	switch s.Starter() {
	case setup.Me:
		return challenger
	case setup.Them:
		return opponent
	default:
		return nil
	}
}
