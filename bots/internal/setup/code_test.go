package setup

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/game"
)

func TestButtonsThatReleasesPostedKeepTheirMeaning(t *testing.T) {
	posted, err := os.ReadFile("testdata/posted.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(posted)), "\n")[1:] {
		columns := strings.Split(line, "\t")
		data, _ := button.Decode(chat.ButtonData(columns[1]))
		s, ok := FromCode(data.Arg(0))
		if !ok {
			t.Fatalf("%s is refused", columns[1])
		}
		read := []string{fmt.Sprint("rounds-chosen=", s.RoundsChosen())}
		for _, f := range s.Fields() {
			read = append(read, string(f.Name)+"="+f.Value)
		}
		for want := range strings.FieldsSeq(columns[2]) {
			// Since format 2, an unusual board is rated only on request.
			if !slices.Contains(read, want) && (columns[0] != "1" || want != "rated=yes" || s.Unrated) {
				t.Errorf("%s reads as %s, without %s", columns[1], read, want)
			}
		}
	}
}

// Codes in these forms are on posted buttons, and must read the same for ever.
func TestPostedCodes(t *testing.T) {
	for _, c := range []struct{ named, code, want string }{
		{"aliguli.a.3.1.2r,mas,t,90m", "_AAoDAWM,mas,t,90m", "aliguli seeds=12 saadas=4 ending=empty-side rounds=99 | 10 them 90m false"},
		{"kalah.0.6.2.1,,m,none,n", "_AQAGAgE,,m,none,n", "kalah pits=4 seeds=8 capture=none board=random | 0 me none false"},
		{"aliguli.3.1.0.0", "_AA", "aliguli | 0 random 3d true"},
		{"aliguli.3.1.0.00,her", "~AA,her", "aliguli | 0 random none false"},
		{"kalah.2.4.0.0,,,,y", "_AQIE,,,,y", "kalah seeds=6 | 0 random 3d true"},
		{"oware,med", "_Aw,med", "oware | 4 me none false"},
		{"oware,har", "_Aw,har", "oware | 7 me none false"},
		{"oware,1", "_Aw,1", "oware | 1 me none false"},
		{"oware,cpu", "_Aw,cpu", "oware | 11 me none false"},
	} {
		for _, code := range []string{c.named, c.code} {
			if s, ok := FromCode(code); !ok || describe(s) != c.want || s.Code() != c.code {
				t.Errorf("%q reads as %s and is written %q, want %s and %q", code, describe(s), s.Code(), c.want, c.code)
			}
		}
	}
}

// A button from a later release may name a game, an option or a value that this one lacks.
func TestUnknownCodesAreRefused(t *testing.T) {
	for _, code := range []string{"", "_", "_fw", "_AwE", "_AX8", "_!", "oware.1", "kalah.z", "kalah..", "chess"} {
		if s, ok := FromCode(code); ok {
			t.Errorf("%q reads as %s", code, describe(s))
		}
	}
}

func TestTheLongestCodeFitsAButton(t *testing.T) {
	for _, v := range game.Variants() {
		text := v.String() + " format=swiss stages=10 games=4 clock=1008m starts=1008m rated=yes"
		for _, o := range v.Options() {
			text += " " + o.Name() + "=" + o.Values()[len(o.Values())-1]
		}
		s, _, err := ParseTournament(text, v.Rules())
		if err != nil {
			t.Fatalf("%s: %+v", text, err)
		}
		for _, f := range s.Fields() {
			data := button.Data{Verb: button.Setup, Owner: button.TagOf("ann"), Args: []string{s.Code(), string(f.Name) + ".1"}}.Encode()
			if len(data) > chat.MaxData {
				t.Errorf("%s takes %d bytes", data, len(data))
			}
		}
	}
}
