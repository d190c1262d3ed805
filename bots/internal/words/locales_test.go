package words

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"mancala/bots/internal/chat"
	"mancala/game"
)

// forms is a message's text by plural form. One with no plurals has only unnumbered.
type forms map[string]string

const unnumbered = ""

func (f *forms) UnmarshalYAML(unmarshal func(any) error) error {
	var text string
	if unmarshal(&text) == nil {
		*f = forms{unnumbered: text}
		return nil
	}
	return unmarshal((*map[string]string)(f))
}

func (f forms) plural() bool {
	_, plain := f[unnumbered]
	return !plain
}

func (f forms) usual() string { return f[unnumbered] + f["other"] }

type locale map[Key]forms

func readLocale(t *testing.T, tag chat.Language) locale {
	t.Helper()
	data, err := locales.ReadFile("locales/" + string(tag) + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	var messages locale
	if err := yaml.Unmarshal(data, &messages); err != nil {
		t.Fatal(err)
	}
	return messages
}

func eachLocale(t *testing.T, check func(t *testing.T, tag chat.Language, messages locale)) {
	t.Helper()
	paths, err := fs.Glob(locales, "locales/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range paths {
		tag := chat.Language(strings.TrimSuffix(path.Base(file), ".yaml"))
		t.Run(string(tag), func(t *testing.T) { check(t, tag, readLocale(t, tag)) })
	}
}

func TestEveryFileIsALanguage(t *testing.T) {
	c, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	eachLocale(t, func(t *testing.T, tag chat.Language, _ locale) {
		v := c.Localizer(tag)
		if v.Language() != tag {
			t.Fatalf("its tag finds %s", v.Language())
		}
		if name := v.Text("language"); names[name] {
			t.Errorf("another language is called %q too", name)
		}
		names[v.Text("language")] = true
	})
}

// ofOneGame reports whether a message comes with a game. One may arrive in English alone, which other languages then show.
func ofOneGame(key Key) bool {
	return slices.ContainsFunc(game.Variants(), func(v game.Variant) bool { return strings.HasSuffix(string(key), "."+v.String()) })
}

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	english := readLocale(t, chat.English)
	eachLocale(t, func(t *testing.T, _ chat.Language, messages locale) {
		for key := range english {
			if messages[key] == nil && !ofOneGame(key) {
				t.Errorf("%s is missing", key)
			}
		}
		for key := range messages {
			if english[key] == nil {
				t.Errorf("%s is not in en.yaml", key)
			}
		}
	})
}

var verbatim = regexp.MustCompile("`[^`\n]+`|\\{[a-z]+\\}")

// kept lists the placeholders, commands and code in a text, each once.
func kept(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(verbatim.FindAllString(text, -1))))
}

func TestPlaceholdersAndMarkupMatchTheEnglish(t *testing.T) {
	english := readLocale(t, chat.English)
	eachLocale(t, func(t *testing.T, _ chat.Language, messages locale) {
		for key, message := range messages {
			model := strings.TrimSpace(english[key].usual())
			for form, text := range message {
				name, text := key.With(form), strings.TrimSpace(text)
				if text == "" {
					t.Errorf("%s is empty", name)
				}
				if got, want := kept(text), kept(model); !slices.Equal(got, want) {
					t.Errorf("%s has %q, want %q", name, got, want)
				}
				// Say shows only the first line.
				if strings.Contains(text, "\n") && !strings.Contains(model, "\n") {
					t.Errorf("%s must be one line", name)
				}
				for line := range strings.Lines(verbatim.ReplaceAllString(text, "")) {
					if strings.ContainsAny(line, "`{}") || strings.Count(line, "*")%2 != 0 {
						t.Errorf("%s has unbalanced markup in %q", name, line)
					}
				}
			}
		}
	})
}

// neededForms lists the CLDR forms that whole numbers take in a language, and "other", which all have.
func neededForms(t *testing.T, tag chat.Language) []string {
	t.Helper()
	bundle := i18n.NewBundle(language.MustParse(string(tag)))
	probe := &i18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}
	localizer := i18n.NewLocalizer(bundle)
	needed := map[string]bool{"other": true}
	for n := range 200 {
		for _, count := range []int{n, n * 1_000_000} {
			form, err := localizer.Localize(&i18n.LocalizeConfig{DefaultMessage: probe, PluralCount: count})
			if err != nil {
				t.Fatal(err)
			}
			needed[form] = true
		}
	}
	return slices.Sorted(maps.Keys(needed))
}

func TestPluralsHaveTheFormsOfTheirLanguage(t *testing.T) {
	english := readLocale(t, chat.English)
	eachLocale(t, func(t *testing.T, tag chat.Language, messages locale) {
		want := neededForms(t, tag)
		for key, message := range messages {
			if !message.plural() && !english[key].plural() {
				continue
			}
			if got := slices.Sorted(maps.Keys(message)); !slices.Equal(got, want) {
				t.Errorf("%s has the forms %q, want %q", key, got, want)
			}
			if !strings.Contains(message.usual(), "{count}") {
				t.Errorf("%s has plural forms but no {count} to choose them", key)
			}
		}
	})
}

func TestMessagesQuoteButtonsByTheirLabels(t *testing.T) {
	quoted := map[Key][]Key{
		"setup.custom":           {"button.start"},
		"offer.paused":           {"button.stop"},
		"refusal.between-rounds": {"button.next-round", "button.stop"},
		"refusal.already-over":   {"button.rematch"},
		"refusal.not-resigning":  {"button.resign"},
		"explain.rounds":         {"value.rounds.all"},
	}
	eachLocale(t, func(t *testing.T, _ chat.Language, messages locale) {
		for key, buttons := range quoted {
			for _, button := range buttons {
				if label := messages[button].usual(); !strings.Contains(messages[key].usual(), label) {
					t.Errorf("%s does not name the button %q", key, label)
				}
			}
		}
	})
}

// Congkak and Sungka share Avalanche's tip on relays, so its title must not borrow that game's name.
func TestTheRelayTipNamesNoGame(t *testing.T) {
	avalanche := regexp.MustCompile(`(?i)avalanch|longsor|көшкін|лавин|çığ|ಅವಲಾಂಚ|அவலாஞ்ச`)
	eachLocale(t, func(t *testing.T, _ chat.Language, messages locale) {
		if title := messages["tip.ride.title"].usual(); title == "" || avalanche.MatchString(title) {
			t.Errorf("the title is %q", title)
		}
	})
}
