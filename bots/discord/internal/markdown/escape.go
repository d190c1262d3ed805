package markdown

import (
	"bytes"
	"strings"
)

// appendQuoted escapes everything that could ever be markup.
func appendQuoted(out []byte, text string) []byte {
	for i := range len(text) {
		c := text[i]
		if strings.IndexByte("\\*_~`|>#-[]()<@:", c) >= 0 || c == '.' && numbersLine(out) {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return out
}

// appendOwn escapes only what would be markup where it stands.
func appendOwn(out []byte, text string) []byte {
	for i := range len(text) {
		if isMarkup(out, text[i], text[i+1:]) {
			out = append(out, '\\')
		}
		out = append(out, text[i])
	}
	return out
}

func isMarkup(before []byte, c byte, after string) bool {
	const keycap = "\ufe0f\u20e3"
	switch c {
	case '\\', '_', '`', '*':
		return true
	case '~', '|':
		return after != "" && after[0] == c
	case '<':
		return after == "" || after[0] != ' '
	case '(':
		return bytes.HasSuffix(before, []byte("]"))
	case '#', '>':
		return len(lineSoFar(before)) == 0 && !strings.HasPrefix(after, keycap)
	case '-':
		return len(lineSoFar(before)) == 0 && (after == "" || after[0] == ' ' || after[0] == '#')
	case '.':
		return (after == "" || after[0] == ' ') && numbersLine(before)
	}
	return false
}

// lineSoFar is the last line without its indentation.
func lineSoFar(out []byte) []byte {
	return bytes.TrimLeft(out[bytes.LastIndexByte(out, '\n')+1:], " ")
}

// numbersLine reports whether a full stop here would start a numbered list.
func numbersLine(out []byte) bool {
	line := lineSoFar(out)
	return len(line) > 0 && len(bytes.TrimLeft(line, "0123456789")) == 0
}
