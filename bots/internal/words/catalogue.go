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
	localizers []*Localizer // English first
}

// Load reads the embedded languages, once.
var Load = sync.OnceValues(func() (*Catalogue, error) { return load(locales) })

func load(files fs.FS) (*Catalogue, error) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, err := fs.Glob(files, "locales/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(files, path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	c := &Catalogue{}
	for _, tag := range bundle.LanguageTags() {
		c.localizers = append(c.localizers, &Localizer{
			language: chat.Language(tag.String()), messages: i18n.NewLocalizer(bundle, tag.String()), parsed: map[form][]piece{},
		})
	}
	return c, nil
}

// Localizers lists every language, English first.
func (c *Catalogue) Localizers() []*Localizer { return slices.Clone(c.localizers) }

// Find gives the language of a tag such as "es-419", if the catalogue has it:
// for that region, else for none, else for another.
func (c *Catalogue) Find(tag chat.Language) (*Localizer, bool) {
	for _, suits := range []func(*Localizer) bool{
		func(v *Localizer) bool { return same(v.language, tag) },
		func(v *Localizer) bool { return same(v.language, bare(tag)) },
		func(v *Localizer) bool { return same(bare(v.language), bare(tag)) },
	} {
		if i := slices.IndexFunc(c.localizers, suits); i >= 0 {
			return c.localizers[i], true
		}
	}
	return nil, false
}

func same(a, b chat.Language) bool { return strings.EqualFold(string(a), string(b)) }

// bare takes the region or script off a tag.
func bare(tag chat.Language) chat.Language {
	base, _, _ := strings.Cut(string(tag), "-")
	return chat.Language(base)
}

// Localizer gives the first of the languages that the catalogue has, or else English.
func (c *Catalogue) Localizer(tags ...chat.Language) *Localizer {
	for _, tag := range tags {
		if v, ok := c.Find(tag); ok {
			return v
		}
	}
	return c.localizers[0]
}

// Text gives a message with no placeholders in every language, under the bare
// tags that command menus use.
func (c *Catalogue) Text(key Key) chat.Text {
	text := chat.Text{}
	for _, v := range c.localizers {
		text[bare(v.language)] = c.Localizer(bare(v.language)).Text(key)
	}
	return text
}

// Typed lists the words that people type for something, in every language. Its message separates them with commas.
func Typed(key Key) (spellings []string) {
	c, err := Load()
	if err != nil {
		return nil // no hub starts without the catalogue
	}
	for _, v := range c.localizers {
		if v.Has(key) {
			for spelling := range strings.SplitSeq(v.Text(key), ",") {
				spellings = append(spellings, strings.TrimSpace(spelling))
			}
		}
	}
	return spellings
}
