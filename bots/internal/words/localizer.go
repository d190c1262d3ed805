package words

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"mancala/bots/internal/chat"
)

// Key names a message.
type Key string

// With names one message of a family, such as "ending.stalled".
func (k Key) With(member string) Key { return k + "." + Key(member) }

// Missing starts the text given for a key that no language has.
const Missing = "⟦"

// Localizer gives messages in one language, and falls back on English.
type Localizer struct {
	language chat.Language
	messages *i18n.Localizer

	mu     sync.RWMutex
	parsed map[form][]piece
}

// form is a message for one count; noCount if it has no plural forms.
type form struct {
	key   Key
	count int
}

const (
	noCount = -1
	// largestKept bounds the forms that are kept parsed.
	largestKept = 200
)

// Arg fills one placeholder.
type Arg struct {
	name  string
	text  string
	line  chat.Line
	count int
}

// Count fills {count} and chooses the plural form.
func Count(n int) Arg { return Arg{name: "count", text: strconv.Itoa(n), count: n} }

// Int fills a placeholder with a number.
func Int(name string, n int) Arg { return Text(name, strconv.Itoa(n)) }

// Text fills a placeholder with the bot's own words, never a player's.
func Text(name, text string) Arg { return Arg{name: name, text: text, count: noCount} }

// Line fills a placeholder with spans, which keep their styles.
func Line(name string, line chat.Line) Arg { return Arg{name: name, line: line, count: noCount} }

// Language gives the language's tag.
func (l *Localizer) Language() chat.Language { return l.language }

// Has reports whether there is such a message.
func (l *Localizer) Has(key Key) bool { return len(l.pieces(form{key, noCount})) > 0 }

// Lines gives a message that may run over several lines.
func (l *Localizer) Lines(key Key, args ...Arg) []chat.Line {
	var lines []chat.Line
	for rest := l.message(key, args); rest != nil; {
		var line chat.Line
		line, rest = firstLine(rest, args)
		lines = append(lines, line)
	}
	return lines
}

// Say gives a message of one line.
func (l *Localizer) Say(key Key, args ...Arg) chat.Line {
	line, _ := firstLine(l.message(key, args), args)
	return line
}

// Text gives a message of one line with no styling, as for a button.
func (l *Localizer) Text(key Key, args ...Arg) string { return l.Say(key, args...).String() }

// message gives the plural form that the arguments call for. It is never empty.
func (l *Localizer) message(key Key, args []Arg) []piece {
	wanted := form{key, noCount}
	for _, arg := range args {
		wanted.count = max(wanted.count, arg.count)
	}
	if pieces := l.pieces(wanted); len(pieces) > 0 {
		return pieces
	}
	return []piece{{text: Missing + string(key) + "⟧"}}
}

// firstLine fills in pieces up to a line break. rest is nil if there is none.
func firstLine(pieces []piece, args []Arg) (line chat.Line, rest []piece) {
	var room [8]chat.Span
	spans := chat.Line(room[:0])
	for i, p := range pieces {
		if p.text == "\n" {
			rest = pieces[i+1:]
			break
		}
		if p.placeholder {
			spans = fill(spans, p, args)
		} else {
			spans = extend(spans, p.text, p.style)
		}
	}
	return append(line, spans...), rest
}

func fill(line chat.Line, p piece, args []Arg) chat.Line {
	i := slices.IndexFunc(args, func(arg Arg) bool { return arg.name == p.text })
	if i < 0 {
		return extend(line, Missing+p.text+"⟧", p.style)
	}
	return append(extend(line, args[i].text, p.style), args[i].line...)
}

// extend joins text to a last span in the same style, so that markup is not broken up.
func extend(line chat.Line, text string, style chat.Markup) chat.Line {
	if last := len(line) - 1; last >= 0 && line[last].Markup == style {
		line[last].Text += text
		return line
	}
	if text == "" {
		return line
	}
	return append(line, chat.Span{Text: text, Markup: style})
}

func (l *Localizer) pieces(f form) []piece {
	l.mu.RLock()
	kept, ok := l.parsed[f]
	l.mu.RUnlock()
	if ok {
		return kept
	}
	config := &i18n.LocalizeConfig{MessageID: string(f.key), TemplateParser: template.IdentityParser{}}
	if f.count != noCount {
		config.PluralCount = f.count
	}
	// An error comes with the English, or with the "other" form, when there is one.
	text, _ := l.messages.Localize(config)
	pieces := parse(strings.TrimSpace(text))
	if f.count <= largestKept {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.parsed[f] = pieces
	}
	return pieces
}
