package markdown

import (
	"strings"
	"testing"
	"unicode/utf8"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/quote"
)

var dialect = Dialect{Command: "mancala", User: func(id chat.PersonID) (string, bool) { return strings.CutPrefix(string(id), "discord:") }}

func TestWrite(t *testing.T) {
	for want, line := range map[string]chat.Line{
		"Sowed D (5 laps) - reaped 15: a | b > c.": {{Text: "Sowed D (5 laps) - reaped 15: a | b > c."}},
		"#️⃣0️⃣4️⃣🇦🟫":                              {{Text: "#️⃣0️⃣4️⃣🇦🟫"}},
		`1\. first`:                                {{Text: "1"}, {Text: ". first"}},
		`\||a\||`:                                  {{Text: "|"}, {Text: "|a||"}},
		"**ab**":                                   {{Text: "a", Style: chat.Bold}, {}, {Text: "b", Style: chat.Bold}},
		"`/mancala play kalah`":                    {{Text: "play kalah", Style: chat.Usage}},
		"`a'b_`":                                   {{Text: "a`b_", Style: chat.Code}},
		"```\n a_\n|b|\n```":                       {{Text: " a_\n|b|\n", Style: chat.Block}},
		"<https://example.com/a_b>":                {{Text: "https://example.com/a_b", Style: chat.Link}},
		"<@7>":                                     {{Text: "Ann", Style: chat.Mention, Person: "discord:7"}},
		`A\_n`:                                     {{Text: "A_n", Style: chat.Mention, Person: "telegram:7"}},
		"\\@\u2060everyone a b":                    {{Text: "@everyone a\n\u202eb", Style: chat.Quoted}},
	} {
		if got := dialect.Write([]chat.Line{line}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACutClosesItsStyle(t *testing.T) {
	got := dialect.Write([]chat.Line{{{Text: strings.Repeat("🟫", MaxContent), Style: chat.Block}}, {{Text: "lost"}}})
	if !strings.HasSuffix(got, "🟫\n```…") || quote.Length(got) < MaxContent-1 {
		t.Errorf("got %d units, ending %q", quote.Length(got), got[len(got)-20:])
	}
}

func FuzzWrite(f *testing.F) {
	for style := range chat.Link + 1 {
		f.Add("*a_ <@1> 🟫`\\", uint8(style), uint16(400))
	}
	f.Add("", uint8(0), uint16(2500))
	f.Fuzz(func(t *testing.T, text string, style uint8, count uint16) {
		lines := make([]chat.Line, count%3000)
		for i := range lines {
			lines[i] = chat.Line{{Text: text, Style: chat.Style(style)}}
		}
		if got := dialect.Write(lines); quote.Length(got) > MaxContent || utf8.ValidString(text) && !utf8.ValidString(got) {
			t.Errorf("got %d units: %q", quote.Length(got), got)
		}
		quoted := dialect.Write([]chat.Line{{{Text: text, Style: chat.Quoted}}})
		for i := 0; i < len(quoted); i++ {
			if quoted[i] == '\\' {
				i++
			} else if strings.IndexByte("*_~`|<>[]@#\n", quoted[i]) >= 0 {
				t.Errorf("%q is left bare in %q", quoted[i], quoted)
			}
		}
	})
}
