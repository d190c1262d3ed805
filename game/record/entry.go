package record

import (
	"cmp"
	"regexp"
	"strings"
)

// Entry is one game of a text, not yet read.
type Entry struct {
	source source
	// own marks our record, which has headings in place of tags.
	own bool
}

var (
	// joinedHeading is where our record had a line end, before it was pasted into a field of one line.
	joinedHeading = regexp.MustCompile(`(?i)(\S)\s+((?:rules|from|moves)\s*:)`)
	// numberedTitle is a number and then a word, which no list of moves starts with.
	numberedTitle = regexp.MustCompile(`^\d+(?:st|nd|rd|th)?\s+\pL{3}`)
)

// Split finds the games in a text without playing them. It gives none if there
// is only space and comments. Time and memory grow with the text's length alone.
func Split(text string) []Entry {
	text = unpaste(text)
	if line := strings.TrimSpace(text); !strings.ContainsAny(line, "\n#") && isOwn(line) {
		text = joinedHeading.ReplaceAllString(text, "$1\n$2")
	}
	if isOwn(text) {
		return splitOwn(text)
	}
	var entries []Entry
	// first is the first token of the game being passed over, and last its latest.
	var first, last token
	// title is the offset of a title under that game's result, or 0.
	started, title := false, 0
	add := func(end int) { entries = append(entries, Entry{source: source{text[first.offset:end], first.line}}) }
	for t := range (source{text, 1}).tokens() {
		switch {
		case !started:
			first, started = t, true
		case t.kind == tagToken && isTitle(text, first):
			first, title = t, 0
		case t.kind == tagToken && title > 0:
			add(title)
			first, title = t, 0
		case t.kind == tagToken && (last.kind != tagToken && !isBrokenTag(last) || t.text == first.text),
			t.kind == numberToken && t.text == "1." && last.kind == resultToken:
			add(t.offset)
			first, title = t, 0
		case title == 0 && last.kind == resultToken && t.line > last.line && isTitle(text, t):
			title = t.offset
		}
		last = t
	}
	if started {
		add(len(text))
	}
	return entries
}

// isTitle reports whether a token of a text starts words of someone's own, above the tags.
func isTitle(text string, t token) bool {
	return t.kind == wordToken && !isBrokenTag(t) && !squares.MatchString(t.text) &&
		(countDigits(t.text) == 0 || numberedTitle.MatchString(text[t.offset:]))
}

func isBrokenTag(t token) bool { return t.kind == wordToken && t.text[0] == '[' }

// Tag gives the value of a tag such as Date or Result, as one short line of
// plain text. It is empty if the tag is missing or is "?".
func (e Entry) Tag(name string) string {
	for t := range e.source.tokens() {
		if t.kind != tagToken {
			break
		}
		if strings.EqualFold(t.text, name) && t.value != "?" {
			return displayText(tagUnescaper.Replace(t.value))
		}
	}
	return ""
}

// Players gives each seat's name as Tag does, whatever the format calls the seats. One that Decode could not read is left out.
func (e Entry) Players() [2]string {
	names := e.names()
	for seat, name := range names {
		if isUndecoded(name) {
			names[seat] = ""
		}
	}
	return names
}

func (e Entry) names() [2]string {
	return [2]string{
		cmp.Or(e.Tag("South"), e.Tag("White"), e.Tag("P1")),
		cmp.Or(e.Tag("North"), e.Tag("Black"), e.Tag("P2")),
	}
}
