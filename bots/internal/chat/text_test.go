package chat

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestInert(t *testing.T) {
	for text, want := range map[string]string{
		"<b>a_b":             "<b>a_b",
		"Dr. Who / 2 @ 3.":   "Dr. Who / 2 @ 3.",
		"@everyone":          "@|everyone",
		"<@&12>":             "<@|&12>",
		"/resign":            "/|resign",
		"https://a.example":  "https:/|/|a.|example",
		"пример.рф":          "пример.|рф",
		"@\u202eall\x00":     "@|all",
		"two\r\nlines":       "two lines",
		"👩\u200d🌾 ರ್\u200cಕ": "👩\u200d🌾 ರ್\u200cಕ",
	} {
		if got := strings.ReplaceAll(Inert(text), "\u2060", "|"); got != want {
			t.Errorf("Inert(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestClip(t *testing.T) {
	for units, want := range []string{"", "…", "a…", "a…", "a😀…", "a😀bc", "a😀bc"} {
		if got := Clip("a😀bc", units); got != want {
			t.Errorf("Clip to %d = %q, want %q", units, got, want)
		}
	}
}

func FuzzInert(f *testing.F) {
	f.Add("@a /b c.d \xff\u2066😀", uint8(9))
	live := regexp.MustCompile(`[@/.]\w|\p{Cc}`)
	f.Fuzz(func(t *testing.T, text string, units uint8) {
		got := Inert(text)
		if live.MatchString(got) || !utf8.ValidString(got) || Inert(got) != got {
			t.Errorf("Inert(%q) = %q", text, got)
		}
		if clipped := Clip(got, int(units)); Length(clipped) > int(units) || !utf8.ValidString(clipped) {
			t.Errorf("Clip(%q, %d) = %q", got, units, clipped)
		}
	})
}

func TestBlank(t *testing.T) {
	for name, want := range map[string]bool{
		"": true, "\u00a0 \n\u3000": true, "\u3164\u115f\u1160\uffa0": true, "\u2800": true, "\u200b\u200d\u2060\u00ad": true,
		"\ufe0f\U000e0100": true, "\U000e0041": true, "\u034f\u17b4": true, "\U0001d159": true,
		"a": false, ".": false, "\u3164a": false, "❤\ufe0f": false, "ಕಾ": false, "⠁": false, "\uf8ff": false,
	} {
		if Blank(name) != want {
			t.Errorf("Blank(%+q) is %t", name, !want)
		}
	}
}
