package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
)

// listener answers "start" with one view and notes every other event.
type listener struct {
	view  chat.View
	heard []string
}

func (l *listener) Command(c chat.Command) {
	if c.Name == "start" {
		_, _ = c.Reply.Post(context.Background(), chat.Fixed(l.view)) // the output is checked instead
		return
	}
	heard := fmt.Sprintf("%s /%s %s", c.From.Name, c.Name, strings.TrimSpace(c.Words))
	if c.Named != nil {
		heard += " with " + c.Named.Name
	}
	l.heard = append(l.heard, heard)
}

func (l *listener) Press(p chat.Press) { l.heard = append(l.heard, p.From.Name+" "+string(p.Data)) }

func (*listener) Query(chat.Query) {}

func (*listener) MoveRoom(_, _ chat.Place) error { return nil }

func (*listener) SetPresent(bool, ...chat.SpaceID) {}

func (*listener) Spaces() []chat.SpaceID { return nil }

func converse(t *testing.T, input string) (heard []string, output string) {
	t.Helper()
	hub := &listener{view: chat.View{
		Lines:   []chat.Line{{{Text: "\x1b[31m<b>", Markup: chat.Quoted}, {Text: " "}, {Text: "play kalah", Markup: chat.Usage}}},
		Buttons: [][]chat.Button{{{Label: "A·4", Data: "pit-a"}, {Label: "✓ 1", Data: "one"}}, {{Label: "Next round", Data: "next"}}},
		Awaits:  &chat.Person{ID: "terminal:asha", Name: "Asha"},
	}}
	var out strings.Builder
	settle := func(context.Context) error { return nil }
	if err := New(Options{In: strings.NewReader(input), Out: &out, Name: "Ann", Settle: settle}).Run(t.Context(), hub, chat.Menu{}); err != nil {
		t.Fatal(err)
	}
	return hub.heard, out.String()
}

func TestLines(t *testing.T) {
	for input, want := range map[string][]string{
		"a\r\n[A]\nA·4":                         {"Asha pit-a", "Asha pit-a", "Asha pit-a"},
		"\ufeff1\n2\nNEXT ROUND\n":              {"Asha one", "Asha next", "Asha next"},
		"me: 2\nBo: /games\n":                   {"Ann next", "Bo /games "},
		"z\n/Resign\n/help\n":                   {"Asha / z", "Asha /resign ", "Ann /help "},
		"/Play@bot  kalah @Bo\n":                {"Ann /play kalah with Bo"},
		"/play opponent=Bo\n/play opponent=cpu": {"Ann /play  with Bo", "Ann /play opponent=cpu"},
		"/play opponent=Computer\n/play @easy":  {"Ann /play opponent=Computer", "Ann /play  with easy"},
		"\n\n/quit\na\n":                        nil,
	} {
		if heard, _ := converse(t, input); !slices.Equal(heard, want) {
			t.Errorf("%q is heard as %q, want %q", input, heard, want)
		}
	}
}

func TestOutputHasEveryLabelAndNoControlCharacters(t *testing.T) {
	_, out := converse(t, "")
	if want := "[31m<b> /play kalah\n  [A·4]  [✓ 1]\n  [2] Next round\n"; !strings.Contains(out, want) || strings.Contains(out, "\x1b") {
		t.Errorf("the output is %q, want it to hold %q", out, want)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("asha: /play opponent = @ x")
	f.Add(strings.Repeat("/long ", 2000))
	f.Fuzz(func(t *testing.T, input string) {
		if heard, _ := converse(t, input); len(heard) > strings.Count(input, "\n")+1 {
			t.Errorf("%q is heard as %d events", input, len(heard))
		}
	})
}

func (*listener) Admit(chat.Admission) {}
