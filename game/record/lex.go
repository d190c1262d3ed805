package record

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// punctuation may follow a move, and changes nothing. It spells an annotator's marks, such as "!?", "+=" and "+/-".
const punctuation = "!?.+-−–=/±∓⩲⩱∞□"

type tokenKind uint8

const (
	// wordToken is one or more moves, a mark on a move, or a mistake.
	wordToken tokenKind = iota
	numberToken
	resultToken
	tagToken
	// unclosedToken opens a comment or variation that never ends.
	unclosedToken
	// skipToken is space or a comment, and openToken and closeToken bound a variation. None leaves the lexer.
	skipToken
	openToken
	closeToken
)

type token struct {
	kind tokenKind
	// text is a tag's name, and value its value with the escapes still in it.
	text, value  string
	offset, line int
}

// source is some text and the line on which it starts.
type source struct {
	text string
	line int
}

// from gives the text from a token of it onwards.
func (s source) from(t token) source { return source{s.text[t.offset:], t.line} }

// tokens gives the main line, without comments or variations. It takes time in proportion to the text.
func (s source) tokens() iter.Seq[token] {
	return func(yield func(token) bool) {
		l := lexer{source: s}
		var opening token
		for l.offset < len(l.text) {
			t := l.next()
			if t.kind == tagToken && l.depth > 0 {
				if l.depth = 0; !yield(opening) {
					return
				}
			}
			switch {
			case t.kind == openToken:
				if l.depth++; l.depth == 1 {
					opening, opening.kind = t, unclosedToken
				}
			case t.kind == closeToken:
				l.depth--
			case t.kind != skipToken && l.depth == 0 && !yield(t):
				return
			}
		}
		if l.depth > 0 {
			yield(opening)
		}
	}
}

type lexer struct {
	source
	offset int
	// depth counts the open variations.
	depth int
	// pgn is set by a tag or a move number. Until then ";" parts the moves of a list.
	pgn bool
}

func (l *lexer) next() token {
	rest := l.text[l.offset:]
	t := token{offset: l.offset, line: l.line}
	var size int
	if name, value, n := cutTag(rest); n > 0 {
		t.kind, t.text, t.value, size = tagToken, name, value, n
	} else {
		t.kind, size = l.measure(rest)
		t.text = rest[:size]
	}
	l.pgn = l.pgn || t.kind == tagToken || t.kind == numberToken
	l.line += strings.Count(rest[:size], "\n")
	l.offset += size
	return t
}

// measure gives the kind and length of the token that starts rest.
func (l *lexer) measure(rest string) (tokenKind, int) {
	r, size := utf8.DecodeRuneInString(rest)
	switch digits := countDigits(rest); {
	case l.startsLineComment(rest):
		return skipToken, lineLength(rest)
	case separates(r):
		return skipToken, size
	case r == '[':
		return wordToken, lineLength(rest)
	case r == '{':
		if end := strings.IndexAny(rest[1:], "{}") + 1; rest[end] == '}' {
			return skipToken, end + 1
		}
		return unclosedToken, 1
	case r == '(':
		// Digits alone in brackets are PlayOK's count of a store.
		if end := 1 + countDigits(rest[1:]); end > 1 && strings.HasPrefix(rest[end:], ")") {
			return wordToken, end + 1
		}
		return openToken, 1
	case r == ')' && l.depth > 0:
		return closeToken, 1
	case r == '$':
		return skipToken, 1 + countDigits(rest[1:])
	case digits > 0 && strings.HasPrefix(rest[digits:], "."):
		if !l.pgn && (l.offset > 0 || rest[:digits] != "1") && strings.TrimSpace(rest[digits:]) == "." {
			return wordToken, digits // the full stop ends a list of moves that are numbers
		}
		return numberToken, len(rest) - len(strings.TrimLeft(rest[digits:], "."))
	}
	word := rest
	if end := strings.IndexFunc(rest[size:], endsWord); end >= 0 {
		word = rest[:size+end]
	}
	switch {
	case strings.Trim(word, punctuation) == "":
		return skipToken, len(word)
	case isResult(word):
		return resultToken, len(word)
	}
	return wordToken, len(word)
}

func (l *lexer) startsLineComment(rest string) bool {
	before := byte('\n')
	if l.offset > 0 {
		before = l.text[l.offset-1]
	}
	switch rest[0] {
	case '#':
		return true
	case '%':
		return before == '\n'
	case ';':
		return before == '\n' || l.pgn && (before == ' ' || strings.HasPrefix(rest, "; "))
	}
	return false
}

func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;`…", r) }

func endsWord(r rune) bool { return separates(r) || strings.ContainsRune("[{()#$", r) }

func countDigits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

func isResult(word string) bool {
	isScore := func(s string) bool { return s == "1/2" || s == "½" || s != "" && countDigits(s) == len(s) }
	south, north, _ := strings.Cut(word, "-")
	return word == "*" || isScore(south) && isScore(north)
}
