package button

import (
	"reflect"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
)

// Buttons in this form are in people's chats, and must read the same for ever.
func TestPostedForm(t *testing.T) {
	for posted, want := range map[chat.ButtonData]Data{
		"p:dzbxk1s0w2kg:1c::C":        {Sow, 1840259522656589056, 48, "", []string{"C"}},
		"rm:1:2:":                     {Rematch, 1, 2, "", []string{}},
		"su:::MFRGGZ:kalah.2.2:seeds": {Setup, 0, 0, "MFRGGZ", []string{"kalah.2.2", "seeds"}},
	} {
		if got, ok := Decode(posted); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads as %+v, want %+v", posted, got, want)
		}
		if got := want.Encode(); got != posted {
			t.Errorf("%+v is written %s, want %s", want, got, posted)
		}
	}
}

func TestPostedVerbs(t *testing.T) {
	verbs := []Verb{
		Accept, Decline, Cancel, Sow, NextRound, Stop, Draw, Agree, PlayOn, AskResign, Resign, Stay, Undo, Hint, Replay, Review, Rematch, Unshelve, Which,
		Setup, Start, StartNew, Inline, Open, Turn, Tip, Lesson, Puzzle, ReviewPage, Pref, Forget, Setting, Defaults, Abort,
	}
	for i, want := range strings.Fields("ok no x p nr st dr ag po rs ry rn un hi rp rv rm up wh su go gn in op tu ti le pz vd pf fg se df ab") {
		if string(verbs[i]) != want {
			t.Errorf("the verb %q has become %q", want, verbs[i])
		}
	}
}

func TestMalformed(t *testing.T) {
	for _, data := range []chat.ButtonData{"", "p", "p:1:2", "p:-1:2:", "p:1:zzzzzzzz:", "p:zzzzzzzzzzzzzz:1:", chat.ButtonData("p:1:1::" + strings.Repeat("C", 60))} {
		if got, ok := Decode(data); ok {
			t.Errorf("%q reads as %+v", data, got)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("p:dzbxk1s0w2kg:1c::C")
	f.Add("::::")
	f.Fuzz(func(t *testing.T, text string) {
		data, ok := Decode(chat.ButtonData(text))
		if again, _ := Decode(data.Encode()); ok && !reflect.DeepEqual(again, data) {
			t.Errorf("%q reads as %+v, and then as %+v", text, data, again)
		}
	})
}
