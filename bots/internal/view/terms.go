package view

import (
	"slices"
	"strconv"
	"time"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
)

// takenAsRead lists the values that go without saying in a game whose default they are.
var takenAsRead = []string{"facing=yes", "pasu=none", "next=alternate", "direction=anticlockwise"}

// Rules gives the options in force in plain words.
func (p Renderer) Rules(rules game.Rules) chat.Line {
	return p.options(rules, slices.DeleteFunc(rules.Options(), func(o game.Option) bool {
		return rules.Value(o) == o.Default() && slices.Contains(takenAsRead, o.Name()+"="+o.Default())
	}))
}

// HouseRules is Rules for the options that differ from the usual.
func (p Renderer) HouseRules(rules game.Rules) chat.Line {
	return p.options(rules, slices.DeleteFunc(rules.Options(), func(o game.Option) bool { return rules.Value(o) == o.Default() }))
}

func (p Renderer) options(rules game.Rules, options []game.Option) chat.Line {
	var parts []chat.Line
	for _, o := range options {
		key, value := words.Key("rule").With(o.Name()), rules.Value(o)
		if n, err := strconv.Atoi(value); err == nil {
			parts = append(parts, p.Say(key, words.Count(n)))
		} else if key = words.Key("rule-word").With(o.Name()).With(value); p.Has(key) {
			parts = append(parts, p.Say(key))
		}
	}
	return Join(" ", parts...)
}

// Conditions words what is not a rule of the game: who starts unless chance decides, the clock and rating.
func Conditions(p Renderer, starter chat.Line, clock time.Duration, rated bool) chat.Line {
	var first chat.Line
	time, rating := p.Say("terms.no-clock"), p.Say("terms.unrated")
	if starter != nil {
		first = p.Say("terms.first", words.Line("name", starter))
	}
	if clock > 0 {
		time = p.Say("terms.clock", words.Text("time", p.Duration(clock)))
	}
	if rated {
		rating = p.Say("terms.rated")
	}
	return Join(" ", first, time, rating)
}

// Starter names who moves first, or gives nil if chance decides.
func Starter(s setup.Setup, challenger, opponent chat.Line) chat.Line {
	switch s.Starter() {
	case setup.Me:
		return challenger
	case setup.Them:
		return opponent
	default:
		return nil
	}
}

// HasHouseRules reports whether rules differ from the usual in more than their number of rounds.
func HasHouseRules(rules game.Rules) bool {
	return slices.ContainsFunc(rules.Options(), func(o game.Option) bool { return o.Name() != "rounds" && rules.Value(o) != o.Default() })
}

// PresetLabel labels a game that starts in one tap.
func PresetLabel(p Renderer, rules game.Rules) string {
	title := words.Text("game", p.Title(rules.Variant()))
	switch {
	case HasHouseRules(rules):
		return p.Text("preset.custom", title)
	case rules.Rounds() > 1, rules != rules.Variant().Rules():
		return p.Text("preset.rounds", title, words.Count(rules.Rounds()))
	case rules.Rounds() == 0:
		return p.Text("preset.full", title)
	default:
		return p.Title(rules.Variant())
	}
}

// SeriesTerms gives the length of a series, or nothing for a single game.
func SeriesTerms(p Renderer, games int) chat.Line {
	if games < 2 {
		return nil
	}
	return p.Say("series.terms", words.Int("games", games))
}
