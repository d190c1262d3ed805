package record

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// moves gives each move's token and the groups of its format's pattern. It
// ends with no groups at the first token that is out of place.
func (s source) moves(f Format) iter.Seq2[token, []string] {
	pattern := notations[f].pattern
	return func(yield func(token, []string) bool) {
		ended := false
		for t := range s.words(f) {
			if f.isNumbers() && isDashedMoves(t.text, f) {
				t.kind = wordToken
			}
			if t.kind == resultToken && !ended {
				ended = true
				continue
			}
			if t.kind != wordToken || ended {
				yield(t, nil)
				return
			}
			for rest := strings.TrimRight(t.text, punctuation); rest != ""; {
				groups := pattern.FindStringSubmatch(rest)
				if groups == nil {
					yield(t, nil)
					return
				}
				move := t
				if move.text, rest = groups[0], rest[len(groups[0]):]; !yield(move, groups) {
					return
				}
			}
		}
	}
}

// words is tokens without the numbers of moves, and with each mark joined to its move.
func (s source) words(f Format) iter.Seq[token] {
	if run := strings.TrimRight(strings.TrimSpace(s.text), punctuation); f.isNumbers() && isRunOfMoves(run) {
		s.text = strings.Join(strings.Split(run, ""), " ")
	}
	return func(yield func(token) bool) {
		const longestMove = 16
		var held token
		// row is the number that a score sheet, which has no dots, would put before its next pair.
		row, inRow := 1, 0
		for t := range s.tokens() {
			switch {
			case t.kind == numberToken:
				continue
			case t.kind == wordToken && isMark(t.text) && f != Mancala && held.text != "" && held.kind == wordToken && len(held.text) < longestMove:
				held.text += t.text
				continue
			case f == PlayOK && inRow == 0 && t.text == strconv.Itoa(row):
				row, inRow = row+1, 2
				continue
			case inRow > 0:
				inRow--
			default:
				inRow = -1
			}
			if held.text != "" && !yield(held) {
				return
			}
			held = t
		}
		if held.text != "" {
			yield(held)
		}
	}
}

// isRunOfMoves reports whether a word is digits that are too many for one pit's number, and so a move each.
func isRunOfMoves(word string) bool {
	return countDigits(word) == len(word) && (len(word) > 2 || len(word) == 2 && word > "15")
}

// dashedMoves is numbers of Kalah's pits with dashes between, as in 3-6.
var dashedMoves = regexp.MustCompile(`^(?:(?:1[0-5]|\d)[-–])+(?:1[0-5]|\d)$`)

// isDashedMoves tells such moves from a result. Only a format with a pit 0 takes 1-0 or 0-1 for moves.
func isDashedMoves(word string, f Format) bool {
	return dashedMoves.MatchString(word) && (f == Numbers0To5 || word != "1-0" && word != "0-1")
}

// isMark reports whether a word is a count or a tuzdik's mark that has come apart from its move.
func isMark(word string) bool {
	return strings.HasPrefix(word, "(") || strings.HasPrefix(word, "+") || utf8.RuneCountInString(word) == 1 && strings.Contains(tuzdikMarks, word)
}
