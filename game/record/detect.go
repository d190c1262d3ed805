package record

import "strings"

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
