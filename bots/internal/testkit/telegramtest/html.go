package telegramtest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

var (
	tags = []string{
		"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre",
		"blockquote", "tg-spoiler", "span", "tg-emoji", "tg-time",
	}
	namedReferences = map[string]rune{"lt": '<', "gt": '>', "amp": '&', "quot": '"'}
	attributesForm  = regexp.MustCompile(`^(\s*[\w-]+(="[^"]*")?)*\s*$`)
	timeAttributes  = regexp.MustCompile(`^unix="([1-9]\d{0,9})"( format="(r|w?[dD]?[tT]?)")?$`)
	userLink        = regexp.MustCompile(`href="tg://user\?id=(\d+)"`)
)

// markedText is text with its markup applied.
type markedText struct {
	text     string
	entities int
	// linked holds the users mentioned by link.
	linked []int64
	// literal holds the byte ranges of code and links, in which nothing is detected.
	literal [][2]int
	times   []markedTime
}

// markedTime is the byte range of a tg-time, and the moment that it names.
type markedTime struct {
	start, end int
	at         time.Time
}

// display replaces the text of each tg-time with its moment.
func (m markedText) display() string {
	text := m.text
	for _, t := range slices.Backward(m.times) {
		text = text[:t.start] + t.at.UTC().Format("2006-01-02 15:04 UTC") + text[t.end:]
	}
	return text
}

func (m markedText) literalAt(offset int) bool {
	return slices.ContainsFunc(m.literal, func(r [2]int) bool { return r[0] <= offset && offset < r[1] })
}

type openTag struct {
	name, attributes string
	start            int
}

// parseHTML reads Telegram's HTML. It is stricter in one way: Telegram shows a
// stray ">" or "&" as it is, but here either is taken for unescaped text.
func parseHTML(raw string) (marked markedText, err error) {
	var text strings.Builder
	var open []openTag
	for at := 0; ; {
		plain := strings.IndexAny(raw[at:], "<>&")
		if plain < 0 {
			text.WriteString(raw[at:])
			break
		}
		text.WriteString(raw[at : at+plain])
		at += plain
		if raw[at] != '<' {
			name, _, closed := strings.Cut(raw[at+1:], ";")
			r, ok := reference(name)
			if raw[at] == '>' || !closed || !ok {
				return marked, fmt.Errorf("unescaped %q at byte offset %d", raw[at], at)
			}
			text.WriteRune(r)
			at += len(name) + 2
			continue
		}
		tag, _, closed := strings.Cut(raw[at+1:], ">")
		if !closed {
			return marked, htmlError("Unclosed start tag at byte offset %d", at)
		}
		if open, err = marked.takeTag(open, tag, text.Len(), at); err != nil {
			return marked, err
		}
		at += len(tag) + 2
	}
	if len(open) > 0 {
		return marked, htmlError("Can't find end tag corresponding to start tag %q", open[len(open)-1].name)
	}
	marked.text = text.String()
	return marked, nil
}

// takeTag opens or closes a tag, which is at one offset in the text and another in the markup.
func (m *markedText) takeTag(open []openTag, tag string, inText, inRaw int) ([]openTag, error) {
	name, attributes, _ := strings.Cut(tag, " ")
	name, closes := strings.CutPrefix(strings.ToLower(name), "/")
	switch {
	case closes && len(open) == 0:
		return nil, htmlError("Unexpected end tag at byte offset %d", inRaw)
	case closes && open[len(open)-1].name != name:
		return nil, htmlError("Unmatched end tag at byte offset %d", inRaw)
	case closes:
		m.close(open[len(open)-1], inText)
		return open[:len(open)-1], nil
	case !slices.Contains(tags, name):
		return nil, htmlError("Unsupported start tag %q at byte offset %d", name, inRaw)
	case attributes != "" && !attributesForm.MatchString(attributes):
		return nil, htmlError("Unexpected end of attribute at byte offset %d", inRaw)
	case name == "tg-time" && !timeAttributes.MatchString(attributes):
		return nil, htmlError("Invalid date or date format at byte offset %d", inRaw)
	case slices.ContainsFunc(open, func(outer openTag) bool { return outer.name == "tg-time" }):
		return nil, fmt.Errorf("the stand-in does not model a tag inside a tg-time, at byte offset %d", inRaw)
	case name == "span" && !strings.Contains(attributes, `class="tg-spoiler"`):
		return nil, htmlError(`Tag "span" must have class "tg-spoiler" at byte offset %d`, inRaw)
	}
	return append(open, openTag{name, attributes, inText}), nil
}

func (m *markedText) close(tag openTag, end int) {
	if end == tag.start {
		return
	}
	m.entities++
	if tag.name == "a" || tag.name == "code" || tag.name == "pre" {
		m.literal = append(m.literal, [2]int{tag.start, end})
	}
	if tag.name == "tg-time" {
		seconds, _ := strconv.ParseInt(timeAttributes.FindStringSubmatch(tag.attributes)[1], 10, 64)
		m.times = append(m.times, markedTime{tag.start, end, time.Unix(seconds, 0)})
	}
	if link := userLink.FindStringSubmatch(tag.attributes); tag.name == "a" && link != nil {
		if id, err := strconv.ParseInt(link[1], 10, 64); err == nil {
			m.linked = append(m.linked, id)
		}
	}
}

func reference(name string) (rune, bool) {
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		r, ok := namedReferences[name]
		return r, ok
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	return rune(code), err == nil && code > 0 && utf8.ValidRune(rune(code))
}

// htmlError keeps Telegram's own wording, capitals included.
func htmlError(format string, args ...any) error { return fmt.Errorf(format, args...) }
