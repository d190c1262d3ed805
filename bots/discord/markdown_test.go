package discord

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"mancala/bots/internal/chat"
)

var dialect = markdown{map[string]string{"play": "</mancala play:123456789>"}}

func TestMarkdown(t *testing.T) {
	soon := time.Now().Add(time.Minute)
	for want, line := range map[string]chat.Line{
		"Sowed D (5 laps) - reaped 15: a | b > c.": {{Text: "Sowed D (5 laps) - reaped 15: a | b > c."}},
		"#️⃣0️⃣4️⃣🇦🟫":                              {{Text: "#️⃣0️⃣4️⃣🇦🟫"}},
		`1\. first`:                                {{Text: "1"}, {Text: ". first"}},
		`\||a\||`:                                  {{Text: "|"}, {Text: "|a||"}},
		"**ab**":                                   {{Text: "a", Markup: chat.Bold}, {}, {Text: "b", Markup: chat.Bold}},
		"`/mancala play kalah`":                    {{Text: "play kalah", Markup: chat.Usage}},
		"`a'b_`":                                   {{Text: "a`b_", Markup: chat.Code}},
		"```\n a_\n|b|\n```":                       {{Text: " a_\n|b|\n", Markup: chat.Block}},
		"<https://example.com/a_b>":                {{Text: "https://example.com/a_b", Markup: chat.Link}},
		"</mancala play:123456789>":                {{Text: "play", Markup: chat.Usage}},
		"`/mancala play cpu:easy`":                 {{Text: "play cpu=easy", Markup: chat.Usage}},
		"`/mancala quit`":                          {{Text: "quit", Markup: chat.Usage}},
		fmt.Sprintf("<t:%d:T>", soon.Unix()):       {{Text: "soon", Markup: chat.Deadline, At: soon}},
		"<t:90000:f>":                              {{Markup: chat.Deadline, At: time.Unix(90000, 0)}},
		"soon":                                     {{Text: "soon", Markup: chat.Deadline}},
		"<@7>":                                     {{Text: "Ann", Markup: chat.Mention, Person: "discord:7"}},
		`A\_n`:                                     {{Text: "A_n", Markup: chat.Mention, Person: "telegram:7"}},
		"\\@\u2060everyone a b":                    {{Text: "@everyone a\n\u202eb", Markup: chat.Quoted}},
	} {
		if got := dialect.write([]chat.Line{line}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACutClosesItsStyle(t *testing.T) {
	got := dialect.write([]chat.Line{{{Text: strings.Repeat("🟫", maxContent), Markup: chat.Block}}, {{Text: "lost"}}})
	if !strings.HasSuffix(got, "🟫\n```…") || chat.Length(got) < maxContent-1 {
		t.Errorf("got %d units, ending %q", chat.Length(got), got[len(got)-20:])
	}
}

func TestMentionsGiveWayToTextThatWouldBeCut(t *testing.T) {
	filler := strings.Repeat("a", maxContent-20)
	if got := dialect.write([]chat.Line{{{Text: "play", Markup: chat.Usage}, {Text: filler}}}); got != "`/mancala play`"+filler {
		t.Errorf("got %q", got)
	}
}

func FuzzMarkdown(f *testing.F) {
	for style := range chat.Deadline + 1 {
		f.Add("*a_ <@1> 🟫`\\", uint8(style), uint16(400))
	}
	f.Add("", uint8(0), uint16(2500))
	f.Fuzz(func(t *testing.T, text string, style uint8, count uint16) {
		lines := make([]chat.Line, count%3000)
		for i := range lines {
			lines[i] = chat.Line{{Text: text, Markup: chat.Markup(style)}}
		}
		if got := dialect.write(lines); chat.Length(got) > maxContent || utf8.ValidString(text) && !utf8.ValidString(got) {
			t.Errorf("got %d units: %q", chat.Length(got), got)
		}
		quoted := dialect.write([]chat.Line{{{Text: text, Markup: chat.Quoted}}})
		for i := 0; i < len(quoted); i++ {
			if quoted[i] == '\\' {
				i++
			} else if strings.IndexByte("*_~`|<>[]@#\n", quoted[i]) >= 0 {
				t.Errorf("%q is left bare in %q", quoted[i], quoted)
			}
		}
	})
}
