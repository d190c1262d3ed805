package record

import (
	"cmp"
	"strings"

	"mancala/game"
)

// Detect reports whether a message looks like a record or another program's
// position, however faulty. Letters or small numbers alone do not, since they
// may be moves in a live game. It looks only at the start, and plays nothing.
func Detect(text string) bool {
	const enough = 2048
	entries := Split(text[:min(len(text), enough)])
	if len(entries) == 0 {
		return false
	}
	e := entries[0]
	if e.own {
		_, err := ownParts(e.source)
		return err == nil || hasHeading(e.source.text, "rules") && hasHeading(e.source.text, "moves")
	}
	if _, _, size := cutTag(e.source.text); size > 0 {
		return true
	}
	if _, _, size := cutPosition(e.source.text[len(beforePosition.FindString(e.source.text)):]); size > 0 {
		return true
	}
	s := syntaxOf(e.source)
	words := s.words
	if len(words) > 0 && words[0] == "1" { // a score sheet's first row
		words = words[1:min(len(words), 3)]
	}
	return len(words) > 1 && (allMoves(words, PlayStrategy) ||
		allMoves(words, OGN) && s.annotated ||
		allMoves(words, PlayOK) && (s.annotated || len(s.words) > 2))
}

func hasHeading(text, want string) bool {
	for line := range strings.Lines(text) {
		if name, _ := heading(line); name == want {
			return true
		}
	}
	return false
}

// allMoves reports whether each word is one move of a format, or a mark on one.
func allMoves(words []string, f Format) bool {
	for i, word := range words {
		if word = strings.TrimRight(word, punctuation); notations[f].pattern.FindString(word) != word && (i == 0 || !isMark(word)) {
			return false
		}
	}
	return true
}

// syntax is what a list of moves shows of its format.
type syntax struct {
	// words holds the first few.
	words []string
	// annotated means that it has a move's number, a count of captures or a result, which ours never has.
	annotated bool
}

func syntaxOf(moves source) syntax {
	const enough = 4
	var s syntax
	for t := range moves.tokens() {
		if (t.kind == wordToken || s.words == nil && isDashedMoves(t.text, Numbers1To13)) && len(s.words) < enough {
			s.words = append(s.words, t.text)
		}
		s.annotated = s.annotated || t.kind == numberToken || t.kind == resultToken || strings.Contains(strings.TrimRight(t.text, punctuation), "+")
		if s.annotated && len(s.words) == enough {
			break
		}
	}
	return s
}

// formats lists those that the moves may be in. The moves outweigh the tags.
func (p parts) formats() []Format {
	s, known, variant := syntaxOf(p.moves), p.start != game.Position{}, p.start.Rules().Variant()
	switch {
	case s.words == nil:
	case squares.MatchString(s.words[0]):
		return []Format{PlayStrategy}
	case countDigits(s.words[0]) == 0:
		if p.format == "" && s.annotated && (!known || variant == game.Oware) {
			return []Format{OGN}
		}
	case variant == game.Toguz || !known && (p.format == PlayOK || s.hasDigitPairs()):
		return []Format{PlayOK}
	case !known || p.start.Rules().SowsStores():
		return []Format{Numbers1To13, Numbers0To5, Numbers1To6}
	}
	return []Format{cmp.Or(p.format, Mancala)}
}

// hasDigitPairs tells PlayOK's moves from Kalah's numbers, which start below 10 and never pass 13.
func (s syntax) hasDigitPairs() bool {
	if len(s.words) > 1 && s.words[0] == "1" {
		return countDigits(s.words[1]) == 2 && s.words[1] > "13"
	}
	return countDigits(s.words[0]) == 2
}
