package view

import (
	"slices"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

// The styles. The names are typed and stored.
const (
	Emoji   store.Style = "emoji"
	Text    store.Style = "text"
	Picture store.Style = "picture"
	// Animated is Picture, on which each turn is first seen sown.
	Animated store.Style = "animated"
	// Words is for screen readers: no grid and no emoji.
	Words store.Style = "words"
)

// Styles lists the styles, the default first.
func Styles() []string {
	return []string{string(Emoji), string(Text), string(Picture), string(Animated), string(Words)}
}

// Names of preferences and settings, and the value that leaves one unset. They are typed, and ride in buttons.
const (
	StyleName      = "style"
	LanguageName   = "language"
	PingsName      = "pings"
	DailyName      = "daily"
	ChannelsName   = "channels"
	OrganisersName = "organisers"
	ThreadsName    = "threads"
	TimeZoneName   = "timezone"
	RulesName      = "rules"
	StuckName      = "end"
	Auto           = "auto"
	// Here and Everywhere are the values of ChannelsName; Elsewhere takes this room off the list.
	Here       = "here"
	Elsewhere  = "not-here"
	Everywhere = "all"
)

// StyleButtons offers some styles.
func StyleButtons(p Renderer, verb button.Verb, current store.Style, styles ...string) []chat.Button {
	var buttons []chat.Button
	for _, style := range styles {
		b := p.Button(p.Text(words.Key("style").With(style)), verb, StyleName, style)
		buttons = append(buttons, Ticked(b, current == store.Style(style)))
	}
	return buttons
}

// LanguageButtons offers the languages, each in its own words, and then Automatic, whose longer label suits a short last row.
func LanguageButtons(p Renderer, verb button.Verb, localizers []*words.Localizer, current chat.Language) (buttons []chat.Button) {
	for _, v := range localizers {
		b := p.Button(v.Text("language"), verb, LanguageName, string(v.Language()))
		buttons = append(buttons, Ticked(b, current == v.Language()))
	}
	return append(buttons, Ticked(p.Button(p.Text("prefs.auto"), verb, LanguageName, Auto), current == ""))
}

// ChoiceRows lays choices out three to a row, or more if that is needed to leave a last row free.
func ChoiceRows(buttons []chat.Button) [][]chat.Button {
	const free = chat.MaxRows - 1
	return Rows(max(3, (len(buttons)+free-1)/free), buttons...)
}

// SwitchButtons offers a preference on and off.
func SwitchButtons(p Renderer, verb button.Verb, name string, off bool) (row []chat.Button) {
	for _, value := range Switches {
		row = append(row, Ticked(p.Button(p.Text(words.Key("prefs").With(name+"-"+value)), verb, name, value), off == (value == "off")))
	}
	return row
}

// Switches lists the values of a preference that is on or off.
var Switches = []string{"on", "off"}

// Languages lists the values of the language option.
func Languages(c *words.Catalogue) []string {
	tags := []string{Auto}
	for _, v := range c.Localizers() {
		tags = append(tags, string(v.Language()))
	}
	return tags
}

// ParseLanguage reads a tag or a language's own name. Auto gives "".
func ParseLanguage(c *words.Catalogue, word string) (chat.Language, error) {
	found, ok := c.Find(chat.Language(word))
	for _, v := range c.Localizers() {
		if strings.EqualFold(v.Text("language"), word) || strings.EqualFold(v.Text("language-in-english"), word) {
			found, ok = v, true
		}
	}
	switch {
	case ok:
		return found.Language(), nil
	case strings.EqualFold(word, Auto):
		return "", nil
	}
	return "", setup.Invalid(LanguageName, word, Languages(c))
}

// ParseStyle reads a style's name.
func ParseStyle(word string) (store.Style, error) {
	if style := strings.ToLower(word); slices.Contains(Styles(), style) {
		return store.Style(style), nil
	}
	return "", setup.Invalid(StyleName, word, Styles())
}

// ParseOff reads on or off as the value of a preference.
func ParseOff(name, word string) (off bool, err error) {
	on, ok := setup.ParseSwitch(word)
	if !ok {
		return false, setup.Invalid(name, word, Switches)
	}
	return !on, nil
}

// Choice is one name=value of a command or a button.
type Choice struct{ Name, Value string }

// ParseChoices reads name=value words. A name may also be followed by its value, or stand alone.
func ParseChoices(text string, names ...string) []Choice {
	var all []Choice
	for _, word := range game.Words(text) {
		name, value, paired := strings.Cut(word, "=")
		if last := len(all) - 1; !paired && last >= 0 && all[last].Value == "" && slices.Contains(names, all[last].Name) {
			all[last].Value = word
			continue
		}
		all = append(all, Choice{strings.ToLower(name), value})
	}
	return all
}
