package view

import (
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/store"
)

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
