package setup

import (
	"regexp"
	"slices"
	"strings"

	"mancala/game"
	"mancala/game/search"
)

// Fault is what is wrong with typed words. Its text is a stable name, not wording.
type Fault string

// The faults.
const (
	UnknownGame   Fault = "unknown-game"
	UnknownOption Fault = "unknown-option"
	UnknownPerson Fault = "unknown-person"
	BadValue      Fault = "bad-value"
	BadClock      Fault = "bad-clock"
	SetTwice      Fault = "set-twice"
	TwoOpponents  Fault = "two-opponents"
)

// Error carries enough to word the refusal in any language.
type Error struct {
	Fault Fault
	Name  Name
	// Word is the player's own text.
	Word    string
	Game    game.Variant
	Choices []string
}

func (e *Error) Error() string { return "bad setup: " + string(e.Fault) }

var spacedClock = regexp.MustCompile(`(?i)(\d)\s+(` + clockUnit + `)\b`)

// Parse changes the defaults as typed words say: name=value, a game's name in
// any spelling, a level, or "cpu". named means that the command also names a
// person. The error is an *Error.
func Parse(text string, defaults Setup, named bool) (Setup, error) {
	var title []string
	var settings []setting
	for _, word := range game.Words(spacedClock.ReplaceAllString(strings.ReplaceAll(text, ",", " "), "$1$2")) {
		switch s := read(word); {
		case s.name == Game:
			title = append(title, s.value)
		case named && s.name == CPU:
			return defaults, &Error{Fault: TwoOpponents}
		default:
			settings = append(settings, s)
		}
	}
	if title != nil {
		settings = slices.Insert(settings, 0, setting{Game, strings.Join(title, " ")})
	}

	s, given := defaults, map[Name]string{}
	if named {
		s.Level = 0
	}
	for _, each := range settings {
		if each.value == "" && each.name == CPU {
			s.Level = max(s.Level, search.Easy)
			continue
		}
		var err error
		if s, err = s.With(each.name, each.value); err != nil {
			return defaults, err
		}
		if earlier, twice := given[each.name]; twice && !strings.EqualFold(earlier, each.value) {
			return defaults, &Error{Fault: SetTwice, Name: each.name}
		}
		given[each.name] = each.value
	}
	if given[CPU] != "" && given[Opponent] != "" {
		return defaults, &Error{Fault: TwoOpponents}
	}
	return s, nil
}

// NamesNobody reports whether a value of Opponent means the CPU or anyone, and so is no person's name.
func NamesNobody(value string) bool {
	s := read(string(Opponent) + "=" + value)
	return s.name == CPU || s.value == Anyone
}

type setting struct {
	name  Name
	value string
}

// read says which field a word sets. A bare word that is nothing else is part of a game's name.
func read(word string) setting {
	name, value, paired := strings.Cut(word, "=")
	s := setting{Name(strings.ToLower(name)), value}
	if !paired {
		s = setting{Game, word}
	}
	if !paired || s.name == Opponent {
		if _, err := search.ParseLevel(s.value); err == nil {
			return setting{CPU, s.value}
		}
		switch strings.ToLower(s.value) {
		case string(CPU), "bot", "computer":
			return setting{name: CPU}
		case Anyone:
			return setting{Opponent, Anyone}
		}
	}
	return s
}
