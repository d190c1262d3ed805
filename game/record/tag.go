package record

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// tagQuotes includes the curly ones that a phone's keyboard puts in.
const tagQuotes = `"“”„`

var (
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `“`, `\“`, `”`, `\”`, `„`, `\„`)
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\“`, `“`, `\”`, `”`, `\„`, `„`)
)

// cutTag reads [Name "value"] from the start of text, and gives its length or 0. The value may wrap once.
func cutTag(text string) (name, value string, size int) {
	rest, ok := strings.CutPrefix(text, "[")
	if !ok {
		return "", "", 0
	}
	rest = strings.TrimLeft(rest, " ")
	afterName := strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' })
	name, rest = rest[:len(rest)-len(afterName)], strings.TrimLeft(afterName, " \t\n")
	quote, width := utf8.DecodeRuneInString(rest)
	if name == "" || !strings.ContainsRune(tagQuotes, quote) {
		return "", "", 0
	}
	rest = rest[width:]
	escaped, wrapped := false, false
	for i, r := range rest {
		switch {
		case r == '\n':
			if wrapped || strings.HasPrefix(rest[i:], "\n[") {
				return "", "", 0
			}
			wrapped = true
		case !escaped && strings.ContainsRune(tagQuotes, r):
			if after, ok := strings.CutPrefix(strings.TrimLeft(rest[i+utf8.RuneLen(r):], " "), "]"); ok {
				return name, rest[:i], len(text) - len(after)
			}
		}
		escaped = r == '\\' && !escaped
	}
	return "", "", 0
}

func writeTag(name, value string) string {
	return "[" + name + ` "` + tagEscaper.Replace(displayText(value)) + "\"]\n"
}
