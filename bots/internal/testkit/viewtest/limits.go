// Package viewtest holds views to the platforms' limits, and has matches to draw.
package viewtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/store"
)

// What the platforms allow, and what their adapters add.
const (
	discordMessage  = 2000
	telegramMessage = 4096
	telegramCaption = 1024
	discordUsage    = len("`/mancala `")
	telegramUsage   = len("/@") + 32
	discordEmoji    = len("<::>") + 20
	discordMention  = len("<@>") + 20
)

// Catalogue loads every language.
func Catalogue(t *testing.T) *words.Catalogue {
	t.Helper()
	c, err := words.Load()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Checker holds views to the limits, in every language and style.
type Checker struct {
	*testing.T
	Localizers []*words.Localizer
	drawn      int
}

// NewChecker makes a Checker.
func NewChecker(t *testing.T) *Checker {
	return &Checker{T: t, Localizers: Catalogue(t).Localizers()}
}

// abilitySets lists every mix of the abilities that a view depends on.
func abilitySets() []chat.Abilities {
	sets := []chat.Abilities{chat.CanEdit | chat.CanWhisper}
	for _, ability := range []chat.Abilities{chat.CanAttach, chat.CanAnswer, chat.CanPost, chat.CanShare, chat.FixedWidth} {
		for _, set := range slices.Clone(sets) {
			sets = append(sets, set|ability)
		}
	}
	return sets
}

// Everywhere checks a view under every set of abilities.
func (r *Checker) Everywhere(what string, draw func(view.Renderer) chat.View) {
	r.Helper()
	for _, can := range abilitySets() {
		r.Under(can, what, Single(draw))
	}
}

// Somewhere checks one of many like views, which take the sets of abilities in turn.
func (r *Checker) Somewhere(what string, draw func(view.Renderer) chat.View) {
	r.Helper()
	sets := abilitySets()
	r.drawn++
	r.Under(sets[r.drawn%len(sets)], what, Single(draw))
}

// Single adapts a page for Under.
func Single(draw func(view.Renderer) chat.View) func(view.Renderer) []chat.View {
	return func(p view.Renderer) []chat.View { return []chat.View{draw(p)} }
}

// Under checks views in a place with some abilities.
func (r *Checker) Under(can chat.Abilities, what string, draw func(view.Renderer) []chat.View) {
	r.Helper()
	for _, l := range r.Localizers {
		for _, style := range view.Styles() {
			for _, v := range draw(Renderer(l, store.Style(style), can)) {
				if faults := slices.Concat(TextFaults(v), tileFaults(v), buttonFaults(v), fileFaults(v, can)); faults != nil {
					r.Fatalf("%s in %s as %s with abilities %07b: %s\n%s", what, l.Language(), style, can, strings.Join(faults, "; "), Show(v))
				}
			}
		}
	}
}

// Renderer paints nothing, since pictures hold no words and the renderer has its own tests.
func Renderer(l *words.Localizer, style store.Style, can chat.Abilities) view.Renderer {
	return view.Renderer{Localizer: l, Style: style, Can: can, Animate: true, Owner: "OWNERS", Bot: chat.Bot{GroupURL: "https://example.org"}, Paint: func(func() ([]byte, error)) ([]byte, error) { return []byte("png"), nil }}
}

// TextFaults lists what is wrong with a view's text.
func TextFaults(v chat.View) (faults []string) {
	if len(v.Lines) == 0 {
		return []string{"no text"}
	}
	length, onDiscord, onTelegram := len(v.Lines)-1, 0, 0
	for _, line := range v.Lines {
		for _, span := range line {
			units := chat.Length(span.Text)
			length += units
			if strings.Contains(span.Text, words.Missing) {
				faults = append(faults, "something is missing")
			}
			if span.Markup != chat.Block && strings.Contains(span.Text, "\n") || span.Markup == chat.Block && len(line) > 1 {
				faults = append(faults, "a line is broken")
			}
			switch span.Markup {
			case chat.Usage:
				onDiscord, onTelegram = onDiscord+discordUsage, onTelegram+telegramUsage
			case chat.Quoted:
				// Any character may need an escape, or a joiner that stops it from linking.
				onDiscord, onTelegram = onDiscord+units, onTelegram+units/2
			case chat.Mention:
				onDiscord, onTelegram = onDiscord+max(units, discordMention), onTelegram+units/2
			case chat.Tile:
				onDiscord += discordEmoji
			case chat.Block:
				onDiscord += len("```\n\n```")
			case chat.Bold, chat.Code, chat.Link:
				onDiscord += len("****")
			}
		}
	}
	limit, grownLimit := chat.MaxText, telegramMessage
	if v.File != nil {
		limit, grownLimit = chat.MaxCaption, telegramCaption
	}
	if length > limit || length+onDiscord > discordMessage || length+onTelegram > grownLimit {
		faults = append(faults, fmt.Sprintf("%d units long, %d on Discord and %d on Telegram", length, length+onDiscord, length+onTelegram))
	}
	return faults
}

// tileFaults checks that a view in tiles fits too, and has not been left behind by a change to its lines.
func tileFaults(v chat.View) []string {
	if v.Tiled == nil {
		return nil
	}
	tiled := v.Tiled()
	if tiled[0].String() != v.Lines[0].String() || !strings.HasPrefix(v.Lines[len(v.Lines)-1].String(), tiled[len(tiled)-1].String()) {
		return []string{"the text differs in tiles"}
	}
	return TextFaults(chat.View{Lines: tiled})
}

// DiscordRows counts the rows of buttons once the wide ones have been halved.
func DiscordRows(v chat.View) (rows int) {
	for _, row := range v.Buttons {
		rows += (len(row) + chat.MaxRowButtons - 1) / chat.MaxRowButtons
	}
	return rows
}

func buttonFaults(v chat.View) (faults []string) {
	if DiscordRows(v) > chat.MaxRows {
		faults = append(faults, "too many rows")
	}
	seen := map[chat.ButtonData]bool{}
	for _, row := range v.Buttons {
		if len(row) == 0 || len(row) > chat.MaxWideRow {
			faults = append(faults, fmt.Sprintf("a row of %d", len(row)))
		}
		for _, b := range row {
			if b.Label == "" || chat.Length(b.Label) > chat.MaxLabel || strings.ContainsAny(b.Label, "…"+words.Missing) {
				faults = append(faults, fmt.Sprintf("the label %q is clipped or missing", b.Label))
			}
			if b.Target != "" || b.Kind == chat.ShareQuery {
				continue
			}
			unprintable := strings.ContainsFunc(string(b.Data), func(c rune) bool { return c < ' ' || c > '~' })
			if b.Data == "" || len(b.Data) > chat.MaxData || unprintable || seen[b.Data] {
				faults = append(faults, fmt.Sprintf("the data %q is unfit or repeated", b.Data))
			}
			seen[b.Data] = true
		}
	}
	return faults
}

func fileFaults(v chat.View, can chat.Abilities) []string {
	const discordDescription = 1024
	switch f := v.File; {
	case f == nil:
	case !can.Has(chat.CanAttach):
		return []string{"a file where none may be sent"}
	case f.Kind != chat.Document && f.Description == "", strings.Contains(f.Description, words.Missing), chat.Length(f.Description) > discordDescription:
		return []string{fmt.Sprintf("the description %q is unfit", f.Description)}
	}
	return nil
}

// Show writes a view as a person would read it.
func Show(v chat.View) string {
	var text strings.Builder
	for _, line := range v.Lines {
		text.WriteString(line.String() + "\n")
	}
	for _, row := range v.Buttons {
		for _, b := range row {
			text.WriteString("[" + b.Label + "]")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// Counts takes in each plural form, with three digits.
var Counts = []int{1, 101, 102, 111}

// CheckNotice fails the test unless a line fits a receipt.
func CheckNotice(t *testing.T, p view.Renderer, line chat.Line) {
	t.Helper()
	length := chat.Length(line.String())
	for _, span := range line {
		if span.Markup == chat.Usage {
			length += len("/mancala ")
		}
	}
	if length > chat.MaxNotice || strings.Contains(line.String(), words.Missing) {
		t.Errorf("%s: %d units: %s", p.Language(), length, line)
	}
}
