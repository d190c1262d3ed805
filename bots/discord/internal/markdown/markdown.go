// Package markdown writes styled lines as Discord's markdown.
package markdown

import (
	"sort"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
)

// MaxContent is Discord's limit on a message's text.
const MaxContent = 2000

const ellipsis = "…"

// usualSize is room for a board, in bytes.
const usualSize = 1024

// Dialect holds what the markup needs to know about the bot.
type Dialect struct {
	// Command is the slash command that every Usage belongs under.
	Command string
	// User gives a person's Discord ID, if they have one.
	User func(chat.PersonID) (string, bool)
}

// Write marks up lines in at most MaxContent UTF-16 units. What does not fit is
// cut off, with every style closed.
func (d Dialect) Write(lines []chat.Line) string {
	out := make([]byte, 0, usualSize)
	var spans chat.Line
	room := MaxContent - quote.Length(ellipsis)
	for i, line := range lines {
		if i > 0 {
			if room == 0 {
				return string(out) + ellipsis
			}
			out = append(out, '\n')
			room--
		}
		spans = appendJoined(spans[:0], line)
		for _, span := range spans {
			longer := d.appendSpan(out, span)
			size := quote.Length(string(longer[len(out):]))
			if size > room {
				return string(d.appendClipped(out, span, room)) + ellipsis
			}
			out, room = longer, room-size
		}
	}
	return string(out)
}

// appendJoined merges neighbours whose markers, or whose halves of a marker, would run together.
func appendJoined(merged, line chat.Line) chat.Line {
	for _, span := range line {
		last := len(merged) - 1
		switch {
		case span.Text == "" && span.Style != chat.Mention:
		case last >= 0 && merged[last].Style == span.Style && (span.Style == chat.Plain || span.Style == chat.Bold || span.Style == chat.Code):
			merged[last].Text += span.Text
		default:
			merged = append(merged, span)
		}
	}
	return merged
}

func (d Dialect) appendClipped(out []byte, span chat.Span, room int) []byte {
	if span.Style == chat.Mention || span.Style == chat.Link {
		return out
	}
	text := []rune(span.Text)
	with := func(runes int) []byte {
		span.Text = string(text[:runes])
		return d.appendSpan(out, span)
	}
	return with(sort.Search(len(text), func(n int) bool { return quote.Length(string(with(n + 1)[len(out):])) > room }))
}

func (d Dialect) appendSpan(out []byte, span chat.Span) []byte {
	if span.Style == chat.Mention {
		if id, ok := d.User(span.Person); ok {
			return wrap(out, "<@", id, ">")
		}
	}
	if span.Text == "" {
		return out
	}
	switch span.Style {
	case chat.Plain:
		return appendOwn(out, span.Text)
	case chat.Bold:
		return append(appendOwn(append(out, "**"...), span.Text), "**"...)
	case chat.Code:
		return wrap(out, "`", withoutTicks(span.Text), "`")
	case chat.Usage:
		// Discord's client takes an option as name:value.
		return wrap(out, "`/"+d.Command+" ", withoutTicks(strings.ReplaceAll(span.Text, "=", ":")), "`")
	case chat.Block:
		return wrap(out, "```\n", withoutTicks(strings.TrimSuffix(span.Text, "\n")), "\n```")
	case chat.Link:
		return wrap(out, "<", linkEscapes.Replace(span.Text), ">")
	default:
		return appendQuoted(out, quote.Inert(span.Text))
	}
}

var linkEscapes = strings.NewReplacer(">", "%3E", "<", "%3C", " ", "%20")

func wrap(out []byte, before, text, after string) []byte {
	return append(append(append(out, before...), text...), after...)
}

// withoutTicks swaps the one character that nothing can escape inside code.
func withoutTicks(text string) string { return strings.ReplaceAll(text, "`", "'") }
