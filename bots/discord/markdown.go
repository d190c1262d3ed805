package discord

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"mancala/bots/internal/chat"
)

// maxContent is Discord's limit on a message's text.
const maxContent = 2000

var linkEscapes = strings.NewReplacer(">", "%3E", "<", "%3C", " ", "%20")

// markdown writes styled lines as Discord's markdown.
type markdown struct {
	// clickable has the markup that makes each subcommand's name clickable, once Discord has given the command an ID.
	clickable map[string]string
}

func (m markdown) write(lines []chat.Line) string {
	text, whole := chat.MarkUp(func(out []byte, span chat.Span) ([]byte, int) {
		longer := m.appendSpan(out, span)
		return longer, chat.Length(string(longer[len(out):]))
	}).Write(lines, maxContent)
	if !whole && m.clickable != nil {
		// A clickable command is twice as long as its name, and must not push other text out.
		return markdown{}.write(lines)
	}
	return text
}

func (m markdown) appendSpan(out []byte, span chat.Span) []byte {
	switch span.Markup {
	case chat.Bold:
		return append(appendOwn(append(out, "**"...), span.Text), "**"...)
	case chat.Code:
		return fmt.Appendf(out, "`%s`", withoutTicks(span.Text))
	case chat.Block:
		return fmt.Appendf(out, "```\n%s\n```", withoutTicks(strings.TrimSuffix(span.Text, "\n")))
	case chat.Link:
		return fmt.Appendf(out, "<%s>", linkEscapes.Replace(span.Text))
	case chat.Tile:
		return append(append(append(out, "<:"...), span.Text...), '>')
	case chat.Usage:
		if mention, ok := m.clickable[span.Text]; ok {
			return append(out, mention...)
		}
		// A clickable command cannot carry options. Discord's client takes one as name:value.
		return fmt.Appendf(out, "`/%s %s`", commandName, withoutTicks(strings.ReplaceAll(span.Text, "=", ":")))
	case chat.Mention:
		if id, ok := userOf(span.Person); ok {
			return fmt.Appendf(out, "<@%s>", id)
		}
	case chat.Deadline:
		if !span.At.IsZero() {
			// The date and time, or the time to the second if it is near.
			format := 'f'
			if time.Until(span.At).Abs() < time.Hour {
				format = 'T'
			}
			return fmt.Appendf(out, "<t:%d:%c>", span.At.Unix(), format)
		}
	case chat.Plain:
		return appendOwn(out, span.Text)
	}
	return appendQuoted(out, chat.Inert(span.Text))
}

// withoutTicks swaps the one character that nothing can escape inside code.
func withoutTicks(text string) string { return strings.ReplaceAll(text, "`", "'") }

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
