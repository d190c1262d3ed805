package setup

import (
	"slices"
	"strconv"
	"strings"
)

// readBare reads the words that are neither name=value nor a game's name, as
// settings of s. hasGame means that a game was named, so no other word is taken for one.
func (s Setup) readBare(words []string, hasGame bool) ([]setting, error) {
	var settings []setting
	for i := 0; i < len(words); {
		found, used := s.readPhrase(words[i:])
		switch {
		case used > 0:
			settings = append(settings, found...)
			i += used
		case strings.HasPrefix(words[i], "@"):
			return nil, &Error{Fault: UnknownPerson, Word: words[i]}
		default:
			return nil, s.unknownWord(words[i:], hasGame, i > 0 && fillers()[fold(words[i-1])])
		}
	}
	return settings, nil
}

// readPhrase reads up to three words, and says how many it used: none if it does not understand them.
func (s Setup) readPhrase(words []string) (found []setting, used int) {
	for n := min(len(words), 3); n > 1; n-- {
		if each, ok := keywords()[fold(strings.Join(words[:n], ""))]; ok && fold(words[0]) != "" {
			return []setting{each}, n
		}
	}
	if len(words) > 1 {
		for _, each := range []setting{{Name(fold(words[0])), words[1]}, {Name(fold(words[1])), words[0]}} {
			if s.Format != "" && isNumber(each.value) && roundWords()[string(each.name)] {
				return []setting{{bareRounds, each.value}}, 2
			} else if s.isPair(each) {
				return []setting{each}, 2
			}
			// In "cpu 4" the number is a level, but not in "cpu 4 seeds".
			if keywords()[string(each.name)] == anyCPU && isNumber(each.value) && (len(words) == 2 || !s.isPair(setting{Name(fold(words[2])), words[1]})) {
				return []setting{{CPU, each.value}}, 2
			}
		}
	}
	word := words[0]
	if each, ok := keywords()[fold(word)]; ok {
		return []setting{each}, 1
	}
	if _, ok := fillers()[fold(word)]; ok {
		return nil, 1
	}
	if clockShape.MatchString(word) {
		return []setting{{Clock, word}}, 1
	}
	if meanings := s.meanings(word); len(meanings) == 1 && !isNumber(word) {
		return meanings, 1
	}
	return nil, 0
}

// bareNames lists the fields whose values may be typed with no "=".
func (s Setup) bareNames() []Name {
	all := []Name{First, Clock, Format}
	for _, o := range s.Rules.Variant().Options() {
		all = append(all, Name(o.Name()))
	}
	return all
}

// isPair reports whether two neighbouring words, as in "6 seeds" or "first me", are meant as a setting.
func (s Setup) isPair(each setting) bool {
	if isNumber(each.value) {
		return slices.Contains(append(OptionNames(), string(GameCount), string(Stages)), string(each.name))
	}
	if slices.Contains([]Name{Starts, Every, Pace}, each.name) {
		return s.Format != "" && clockShape.MatchString(each.value)
	}
	return slices.Contains(s.meanings(each.value), each)
}

// meanings lists the valid settings that have word as their value.
func (s Setup) meanings(word string) []setting {
	var all []setting
	for _, name := range s.bareNames() {
		if _, err := s.With(name, word); err == nil {
			all = append(all, setting{name, word})
		}
	}
	if _, isSwitch := ParseSwitch(word); isSwitch {
		all = append(all, setting{Rated, word})
	}
	return all
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// unknownWord refuses the first of words, by what it was most likely meant to be.
func (s Setup) unknownWord(words []string, hasGame, afterVersus bool) *Error {
	word := words[0]
	meanings := s.meanings(word)
	if _, err := s.With(CPU, word); err == nil && isNumber(word) {
		meanings = append(meanings, setting{CPU, word})
	}
	if _, ok := parseClock(word + "m"); ok && isNumber(word) {
		meanings = append(meanings, setting{Clock, word + "m"})
	}
	if meanings != nil {
		return &Error{Fault: UnclearValue, Word: word, Choices: names(meanings)}
	}

	name := word
	for i := 1; i < len(words); i++ {
		if _, used := s.readPhrase(words[i:]); used > 0 {
			break
		}
		name += " " + words[i]
	}
	asGame := unknownGame(name)
	meant, isSlip := nearest(word, keywords())
	switch {
	case !hasGame && asGame.Fault != UnknownGame:
		return asGame
	case afterVersus && (!isSlip || meant.name != CPU || meant.value == ""):
		return &Error{Fault: UnknownPerson, Word: word}
	case isSlip:
		return &Error{Fault: NearMiss, Word: word, Choices: []string{meant.String()}}
	case !hasGame && !slices.Contains(s.fieldNames(), fold(word)):
		return asGame
	}
	return &Error{Fault: UnknownWord, Word: word, Game: s.Rules.Variant(), Choices: s.fieldNames()}
}
