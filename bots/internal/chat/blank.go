package chat

import (
	"strings"
	"unicode"
)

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
