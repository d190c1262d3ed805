// Package words is the message catalogue: every word that a player reads, in
// one file for each language under locales.
//
// A message may hold {placeholders}, *bold* text, `code` and `/commands`.
// The placeholder {count} chooses among its plural forms.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"mancala/bots/internal/chat"
)

//go:embed locales/*.yaml
var locales embed.FS

// Catalogue holds every language. It is safe for concurrent use.
type Catalogue struct {
	voices []*Voice // English first
}

// Load reads the embedded languages, once.
var Load = sync.OnceValues(func() (*Catalogue, error) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, err := fs.Glob(locales, "locales/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(locales, path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	c := &Catalogue{}
	for _, tag := range bundle.LanguageTags() {
		c.voices = append(c.voices, &Voice{
			language: chat.Language(tag.String()), localizer: i18n.NewLocalizer(bundle, tag.String()), parsed: map[form][]piece{},
		})
	}
	return c, nil
})

// Voices lists every language, English first.
func (c *Catalogue) Voices() []*Voice { return slices.Clone(c.voices) }

// Find gives the language of a tag such as "es-419", if the catalogue has it.
func (c *Catalogue) Find(tag chat.Language) (*Voice, bool) {
	base, _, _ := strings.Cut(string(tag), "-")
	for _, wanted := range []string{string(tag), base} {
		for _, v := range c.voices {
			if strings.EqualFold(string(v.language), wanted) {
				return v, true
			}
		}
	}
	return nil, false
}

// Voice gives the first of the languages that the catalogue has, or else English.
func (c *Catalogue) Voice(tags ...chat.Language) *Voice {
	for _, tag := range tags {
		if v, ok := c.Find(tag); ok {
			return v
		}
	}
	return c.voices[0]
}

// Text gives a message with no placeholders in every language.
func (c *Catalogue) Text(key Key) chat.Text {
	text := chat.Text{}
	for _, v := range c.voices {
		text[v.language] = v.Text(key)
	}
	return text
}
