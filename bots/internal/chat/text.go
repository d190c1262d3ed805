package chat

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

// joiner is invisible, and stops a client from reading its neighbours as one token.
const joiner = '\u2060'

// Inert returns text that no client links, pings or lays out backwards. Line
// breaks and tabs become spaces; other control and direction characters are
// dropped. Markup is left for the adapter to escape. Inert is idempotent, and
// adds at most one UTF-16 unit for each "@", "/" or dot.
func Inert(text string) string {
	runes := []rune(strings.Map(visible, text))
	var out strings.Builder
	out.Grow(len(text))
	for i, r := range runes {
		out.WriteRune(r)
		if i+1 < len(runes) && links(r, runes[i+1]) {
			out.WriteRune(joiner)
		}
	}
	return out.String()
}

// visible keeps ZWJ and ZWNJ, which emoji and Indic scripts need.
func visible(r rune) rune {
	switch {
	case r == '\n', r == '\t', r == '\u2028', r == '\u2029':
		return ' '
	case r == joiner, unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return -1
	}
	return r
}

// links reports whether a client could take r and next for part of a mention, command or address.
func links(r, next rune) bool {
	word := next == '_' || unicode.IsLetter(next) || unicode.IsDigit(next)
	switch r {
	case '@':
		return !unicode.IsSpace(next)
	case '/':
		return word || next == '/'
	case '.', '。', '．', '｡':
		return word
	}
	return false
}

// Length counts UTF-16 units.
func Length(s string) int {
	units := 0
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// Clip shortens s to at most that many UTF-16 units, the last being an ellipsis.
func Clip(s string, units int) string {
	if Length(s) <= units {
		return s
	}
	if units < 1 {
		return ""
	}
	for i, r := range s {
		if units -= utf16.RuneLen(r); units < 1 {
			return s[:i] + "…"
		}
	}
	return s
}

// blanks are the symbols whose glyph is empty: the braille blank, the object
// replacement character, the Khitan filler and the null notehead.
const blanks = "\u2800\ufffc\U00016fe4\U0001d159"

// Blank reports whether a name shows nothing. Marks need a letter to sit on, so they do not count.
func Blank(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool {
		return !strings.ContainsRune(blanks, r) &&
			!unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me, unicode.Other_Default_Ignorable_Code_Point)
	})
}
