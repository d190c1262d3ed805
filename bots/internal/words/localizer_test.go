package words

import (
	"maps"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"mancala/bots/internal/chat"
)

// sample has languages that the bot lacks, each added as one file.
func sample(t *testing.T) *Catalogue {
	t.Helper()
	c, err := load(fstest.MapFS{
		"locales/en.yaml": {Data: []byte(`
hello: Hello
seeds: {one: "{count} seed", other: "{count} seeds"}
won: "{name} *wins by {count}*."
how: "Type ` + "`/play kalah` or `none`" + `."
card: "*Title*\n\nText\n"
`)},
		"locales/de.yaml":    {Data: []byte("hello: Hallo")},
		"locales/ru.yaml":    {Data: []byte("hello: Привет")},
		"locales/de-CH.yaml": {Data: []byte("hello: Grüezi")},
		"locales/pt-BR.yaml": {Data: []byte("hello: Olá")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestMarkup(t *testing.T) {
	v, name := sample(t).Localizer(), chat.Span{Text: "*{count}* `/play`", Markup: chat.Quoted}
	for _, c := range []struct {
		key  Key
		args []Arg
		want []chat.Line
	}{
		{"won", []Arg{Line("name", chat.Line{name}), Count(3)},
			[]chat.Line{{name, {Text: " "}, {Text: "wins by 3", Markup: chat.Bold}, {Text: "."}}}},
		{"won", []Arg{Text("name", "*{count}"), Count(3)},
			[]chat.Line{{{Text: "*{count} "}, {Text: "wins by 3", Markup: chat.Bold}, {Text: "."}}}},
		{"how", nil,
			[]chat.Line{{{Text: "Type "}, {Text: "play kalah", Markup: chat.Usage}, {Text: " or "}, {Text: "none", Markup: chat.Code}, {Text: "."}}}},
		{"card", nil, []chat.Line{{{Text: "Title", Markup: chat.Bold}}, nil, {{Text: "Text"}}}},
	} {
		// The second time comes from the parsed forms that are kept.
		for range 2 {
			if got := v.Lines(c.key, c.args...); !reflect.DeepEqual(got, c.want) {
				t.Errorf("%s = %#v, want %#v", c.key, got, c.want)
			}
		}
	}
}

func TestWhatIsMissingShows(t *testing.T) {
	v := sample(t).Localizer("de")
	for _, text := range []string{v.Text("absent"), v.Text("won", Count(1))} {
		if !strings.Contains(text, Missing) {
			t.Errorf("%q hides what it lacks", text)
		}
	}
	if v.Has("absent") || !v.Has("seeds") {
		t.Errorf("Has gives %t for no message and %t for an English one", v.Has("absent"), v.Has("seeds"))
	}
}

func TestFallback(t *testing.T) {
	c := sample(t)
	for want, tags := range map[string][][]chat.Language{
		"Hello":  {nil, {""}, {"ja"}, {"en-GB", "de"}},
		"Hallo":  {{"de"}, {"DE-at"}, {"", "ja", "de", "en"}},
		"Grüezi": {{"de-ch"}},
		"Olá":    {{"pt-br"}, {"pt"}, {"pt-PT"}},
	} {
		for _, wanted := range tags {
			if got := c.Localizer(wanted...).Text("hello"); got != want {
				t.Errorf("%q says %q, want %q", wanted, got, want)
			}
		}
	}
	if got := c.Localizer("de").Text("seeds", Count(1)); got != "1 seed" {
		t.Errorf("an untranslated message is %q", got)
	}
	// Russian counts 21 as it does 1, and has forms that English lacks.
	for n, want := range map[int]string{1: "1 seed", 3: "3 seeds", 21: "21 seeds"} {
		if got := c.Localizer("ru").Text("seeds", Count(n)); got != want {
			t.Errorf("an untranslated message is %q, want %q", got, want)
		}
	}
	if first := c.Localizers()[0].Language(); first != chat.English {
		t.Errorf("%s is listed first", first)
	}
}

func TestMenusGetEveryLanguageUnderABareTag(t *testing.T) {
	if got, want := sample(t).Text("hello"), (chat.Text{"en": "Hello", "de": "Hallo", "pt": "Olá", "ru": "Привет"}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABrokenFileIsNamed(t *testing.T) {
	_, err := load(fstest.MapFS{"locales/fr.yaml": {Data: []byte("hello: {one")}})
	if err == nil || !strings.Contains(err.Error(), "fr.yaml") {
		t.Errorf("got %v", err)
	}
}

func TestCountChoosesTheForm(t *testing.T) {
	c, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for tag, days := range map[chat.Language]map[int]string{
		"en":     {0: "0 days", 1: "1 day", 21: "21 days"},
		"es-419": {0: "0 días", 1: "1 día", 2: "2 días", 1_000_000: "1000000 de días"},
		"kn":     {0: "0 ದಿನ", 1: "1 ದಿನ", 2: "2 ದಿನಗಳು"},
		"ru":     {0: "0 дней", 1: "1 день", 2: "2 дня", 5: "5 дней", 11: "11 дней", 21: "21 день", 112: "112 дней", 1003: "1003 дня"},
	} {
		for n, want := range days {
			if got := c.Localizer(tag).Text("time.days", Count(n)); got != want {
				t.Errorf("%s: got %q, want %q", tag, got, want)
			}
		}
	}
}
