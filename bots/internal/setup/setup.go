// Package setup is what a person chooses before a game: read from typed words,
// changed field by field on a card, and carried in its buttons.
package setup

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"mancala/game"
	"mancala/game/search"
)

// Name names a field. A rule option's name is one too.
type Name string

// The fields that every game has.
const (
	Game     Name = "game"
	Opponent Name = "opponent"
	CPU      Name = "cpu"
	First    Name = "first"
	Clock    Name = "clock"
	Rated    Name = "rated"
)

// Anyone is the opponent of an open challenge.
const Anyone = "anyone"

// Starter is who moves first, from the challenger's side.
type Starter string

// The starters.
const (
	Me     Starter = "me"
	Them   Starter = "them"
	Random Starter = "random"
)

// Setup is comparable. Its methods fill in the defaults, which depend on the opponent.
type Setup struct {
	Rules game.Rules
	// Level is 0 for a game between people.
	Level   search.Level
	Unrated bool
	first   Starter
	// clock is 0 for the default and noClock for none.
	clock time.Duration
}

// Starter gives who moves first.
func (s Setup) Starter() Starter {
	switch {
	case s.first != "":
		return s.first
	case s.Level != 0:
		return Me
	default:
		return Random
	}
}

// Clock gives the time for each move, or 0 for none.
func (s Setup) Clock() time.Duration {
	if s.clock == 0 && s.Level == 0 {
		return defaultClock
	}
	return max(s.clock, 0)
}

// Field is one thing to choose.
type Field struct {
	Name Name
	// Values are those offered on buttons, and Value the one in force.
	Values []string
	Value  string
}

// RuleFields lists the game and its options.
func (s Setup) RuleFields() []Field {
	fields := []Field{{Game, Games(), s.Rules.Variant().String()}}
	for _, o := range s.Rules.Variant().Options() {
		fields = append(fields, Field{Name(o.Name()), o.Values(), s.Rules.Value(o)})
	}
	return fields
}

// Fields lists all that there is to choose.
func (s Setup) Fields() []Field {
	opponent := Field{Opponent, append(Levels(), Anyone), Anyone}
	if s.Level != 0 {
		opponent.Value = s.Level.String()
	}
	fields := append(s.RuleFields(), opponent,
		Field{First, Starters(), string(s.Starter())},
		Field{Clock, slices.Clone(clockChoices), formatClock(s.Clock())})
	if s.Level == 0 {
		fields = append(fields, Field{Rated, Switches(), map[bool]string{false: "yes", true: "no"}[s.Unrated]})
	}
	return fields
}

// Games lists the values of Game.
func Games() []string { return names(game.Variants()) }

// Levels lists the values of CPU.
func Levels() []string { return names(search.Levels()) }

// Starters lists the values of First.
func Starters() []string { return []string{string(Me), string(Them), string(Random)} }

// Switches lists the values of Rated.
func Switches() []string { return []string{"yes", "no"} }

// ParseSwitch reads yes or no in its usual spellings.
func ParseSwitch(word string) (on, ok bool) {
	word = strings.ToLower(word)
	on = slices.Contains([]string{"yes", "on", "true"}, word)
	return on, on || slices.Contains([]string{"no", "off", "false"}, word)
}

func names[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.String()
	}
	return all
}

// With sets one field. A change of game resets its options. The error is an *Error.
func (s Setup) With(name Name, value string) (Setup, error) {
	word := strings.ToLower(value)
	bad := func(choices ...string) (Setup, error) {
		return s, &Error{Fault: BadValue, Name: name, Word: value, Choices: choices}
	}
	switch name {
	case Game:
		variant, err := game.ParseVariant(word)
		if err != nil {
			return s, &Error{Fault: UnknownGame, Word: value, Choices: Games()}
		}
		if variant != s.Rules.Variant() {
			s.Rules = variant.Rules()
		}
	case Opponent, CPU:
		level, err := search.ParseLevel(word)
		switch {
		case err == nil:
			s.Level = level
		case name == CPU:
			return bad(Levels()...)
		case word == Anyone:
			s.Level = 0
		default:
			return s, &Error{Fault: UnknownPerson, Word: value}
		}
	case First:
		if !slices.Contains(Starters(), word) {
			return bad(Starters()...)
		}
		s.first = Starter(word)
	case Clock:
		clock, ok := parseClock(word)
		if !ok {
			return s, &Error{Fault: BadClock, Word: value}
		}
		s.clock = clock
	case Rated:
		rated, ok := ParseSwitch(word)
		if !ok {
			return bad(Switches()...)
		}
		s.Unrated = !rated
	default:
		return s.withOption(name, value)
	}
	return s, nil
}

func (s Setup) withOption(name Name, value string) (Setup, error) {
	var known []string
	for _, o := range s.Rules.Variant().Options() {
		if known = append(known, o.Name()); o.Name() != string(name) {
			continue
		}
		rules, err := s.Rules.With(o.Name(), value)
		if err != nil {
			return s, &Error{Fault: BadValue, Name: name, Word: value, Choices: Choices(o)}
		}
		s.Rules = rules
		return s, nil
	}
	known = append(known, string(CPU), string(Opponent), string(First), string(Clock), string(Rated))
	return s, &Error{Fault: UnknownOption, Word: string(name), Game: s.Rules.Variant(), Choices: known}
}

// Choices lists an option's values with its numbers as one range, such as "2–12".
func Choices(o game.Option) []string {
	choices := o.Words()
	if low, high, ok := o.Range(); ok {
		choices = append(choices, fmt.Sprintf("%d–%d", low, high))
	}
	return choices
}
