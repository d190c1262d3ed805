package button

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/game"
)

func TestPositionsComeBackWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		v := game.Variants()[random.IntN(len(game.Variants()))]
		rules := v.Rules()
		for _, o := range v.Options() {
			rules, _ = rules.With(o.Name(), o.Values()[random.IntN(len(o.Values()))])
		}
		p := rules.Deal(game.Seat(random.IntN(2)), random)
		for ply := 0; ply < 200 && !p.Over(); ply++ {
			packed := PackPosition(p)
			if got, ok := UnpackPosition(packed); !ok || got != p || len(packed) > 48 {
				t.Fatalf("%s %s packs as %q, which unpacks as %s", rules, p, packed, got)
			}
			p, _ = p.Play(p.Legal()[random.IntN(len(p.Legal()))])
		}
	}
}

func TestPostedPositionsKeepTheirMeaning(t *testing.T) {
	posted, err := os.ReadFile("testdata/posted.txt")
	if err != nil {
		t.Fatal(err)
	}
	type meaning struct{ packed, rules, position string }
	var cases []meaning
	for _, line := range strings.Split(strings.TrimSpace(string(posted)), "\n")[1:] {
		columns := strings.Split(line, "\t")
		data, _ := Decode(chat.ButtonData(columns[0]))
		cases = append(cases, meaning{data.Arg(0), columns[1], columns[2]})
	}
	for _, want := range append(cases, []meaning{
		{"gAQDAQAD_gABAAADAAAAAAAAAgAmGgEAAQE", "aliguli rounds=3", "x,0,1,0,0,3,0/0,0,0,0,0,2,0/38,26/N/quiet=1/round=2"},
		{"gQAEBAAFBQUEBAQEBAQB", "kalah", "4,4,0,5,5,5/4,4,4,4,4,4/1,0/S"},
		{"AAMBAAP-AAEAAAMAAAAAAAACACYaAQABAQ", "aliguli rounds=3", "x,0,1,0,0,3,0/0,0,0,0,0,2,0/38,26/N/quiet=1/round=2"},
		{"AQICAQAEBAAFBQUEBAQEBAQB", "kalah capture=occupied", "4,4,0,5,5,5/4,4,4,4,4,4/1,0/S"},
		{"AgICAAQEAAUFBQQEBAQEBAE", "avalanche", "4,4,0,5,5,5/4,4,4,4,4,4/1,0/S"},
		{"AwAEBAEEAwAAAAAAAQ8Q", "oware", "0,4,4,1,4,3/0,0,0,0,0,1/15,16/S"},
		{"BAIBAgEBAgEHAAIBAQMABAEA_1E0AAAB", "toguz", "2,1,2,1,1,2,1,7,0/2,1,1,3,0,4,1,0,t/81,52/S/quiet=1"},
	}...) {
		if p, _ := UnpackPosition(want.packed); p.Rules().String() != want.rules || p.String() != want.position {
			t.Errorf("%s is %s %s, want %s %s", want.packed, p.Rules(), p, want.rules, want.position)
		}
	}
}

// A button from a later release may name a game, an option or a value that this one lacks.
func TestUnknownPositionsAreRefused(t *testing.T) {
	for _, packed := range []string{"", "_wAEBAQEBAQEBAQEBAQ", "gwEBBAQEBAQEBAQEBAQE", "gQEJBAQEBAQEBAQEBAQE"} {
		if p, ok := UnpackPosition(packed); ok {
			t.Errorf("%q reads as %s %s", packed, p.Rules(), p)
		}
	}
}

func FuzzUnpackPosition(f *testing.F) {
	f.Add("")
	f.Add("____")
	for _, v := range game.Variants() {
		f.Add(PackPosition(v.Rules().Start(game.North)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, ok := UnpackPosition(text); ok && len(p.Legal()) == 0 {
			t.Errorf("%q gives %s, which has no move", text, p)
		}
	})
}
