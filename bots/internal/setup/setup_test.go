package setup

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"mancala/game"
	"mancala/game/search"
)

var (
	inGroup = Setup{Rules: game.AliGuli.Rules()}
	inDM    = Setup{Rules: game.AliGuli.Rules(), Level: search.Easy}
)

func describe(s Setup) string {
	return fmt.Sprintf("%s | %d %s %s %t", s.Rules, s.Level, s.Starter(), formatClock(s.Clock()), s.Rated())
}

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text     string
		defaults Setup
		want     string
	}{
		{"", inGroup, "aliguli | 0 random 3d true"},
		{"", inDM, "aliguli | 2 me none false"},
		{"kalah cpu=easy", inGroup, "kalah | 2 me none false"},
		{"kalah cpu=1", inDM, "kalah | 1 me none false"},
		{"kalah cpu=10", inGroup, "kalah | 10 me none false"},
		{"  Ali  Guli MANE  Saadas = 3, rounds=2 FIRST=Me ", inGroup, "aliguli saadas=3 rounds=2 | 0 me 3d true"},
		{"seeds=6 game=Mancala hard", inGroup, "kalah seeds=6 | 7 me none false"},
		{"game=toguz kumalak cpu", inGroup, "toguz | 11 me none false"},
		{"opponent=master first=them clock=2h", inGroup, "aliguli | 10 them 2h false"},
		{"opponent=anyone rated=no clock=3 days", inDM, "aliguli | 0 random 3d false"},
		{"clock=1h30m", inGroup, "aliguli | 0 random 90m true"},
		{"clock=60s", inGroup, "aliguli | 0 random 1m true"},
		{"clock=0.5d", inGroup, "aliguli | 0 random 12h true"},
		{"clock=1.1h", inGroup, "aliguli | 0 random 66m true"},
		{"clock=0.7d", inGroup, "aliguli | 0 random 1008m true"},
		{"clock=off", inGroup, "aliguli | 0 random none true"},
	} {
		if s, err := Parse(c.text, c.defaults, false); err != nil || describe(s) != c.want {
			t.Errorf("%q gives %s, %v; want %s", c.text, describe(s), err, c.want)
		}
	}
}

func TestParseKeepsTheChatsRulesForItsOwnGame(t *testing.T) {
	house, _ := game.ParseRules("kalah seeds=6")
	for text, want := range map[string]string{"kalah pits=5": "kalah pits=5 seeds=6", "avalanche": "avalanche"} {
		if s, err := Parse(text, Setup{Rules: house}, false); err != nil || s.Rules.String() != want {
			t.Errorf("%q gives %s, %v; want %s", text, s.Rules, err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]Fault{
		"chess": UnknownGame, "kalah oware": SetTwice, "kalah saadas=2": UnknownOption, "=3": UnknownOption,
		"seeds=13": BadValue, "seeds=": BadValue, "seeds=-1": BadValue, "cpu=god": BadValue, "first=bob": BadValue, "rated=maybe": BadValue,
		"clock=30s": BadClock, "clock=31d": BadClock, "clock=5": BadClock, "clock=90s": BadClock, "clock=60.001s": BadClock, "clock=": BadClock, "clock=9999999w": BadClock,
		"cpu=0": BadValue, "cpu=11": BadValue, "cpu=4.5": BadValue, "cpu=-1": BadValue, "cpu 11": BadValue, "level 0": BadValue, "cpu=3 level 5": SetTwice, "kalah 4": UnclearValue,
		"opponent=bob": UnknownPerson, "seeds=3 seeds=4": SetTwice, "easy hard": SetTwice, "cpu=easy opponent=anyone": TwoOpponents,
	} {
		_, err := Parse(text, inGroup, false)
		if e, ok := errors.AsType[*Error](err); !ok || e.Fault != want {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	if _, err := Parse("cpu=easy", inGroup, true); err == nil {
		t.Error("a person and the CPU are both accepted")
	}
}

func TestEveryFieldValueSurvivesItsCode(t *testing.T) {
	for _, v := range game.Variants() {
		s := Setup{Rules: v.Rules()}
		for _, f := range s.Fields() {
			for _, value := range f.Values {
				changed, err := s.With(f.Name, value)
				if back, ok := FromCode(changed.Code()); err != nil || !ok || back != changed {
					t.Fatalf("%s %s=%s: %v; its code %q reads as %s", v, f.Name, value, err, changed.Code(), describe(back))
				}
				fields := changed.Fields()
				if i := slices.IndexFunc(fields, func(g Field) bool { return g.Name == f.Name }); fields[i].Value != value {
					t.Errorf("%s %s=%s reads back as %s", v, f.Name, value, fields[i].Value)
				}
			}
		}
	}
}

func TestChoicesAreToldFromDefaults(t *testing.T) {
	for text, want := range map[string][4]bool{
		"":                    {true, false, false, true},
		"rounds=all":          {true, true, false, true},
		"rounds=2":            {true, true, false, true},
		"seeds=6":             {false, false, false, true},
		"kalah pits=5":        {false, false, false, true},
		"kalah capture=none":  {true, false, false, true},
		"seeds=6 rated=yes":   {true, false, false, false},
		"hard rated=yes":      {false, false, false, false},
		"opponent=here rated": {false, false, true, false},
		"hot seat rounds=all": {false, true, true, false},
	} {
		parsed, err := Parse(text, inGroup, false)
		s, _ := FromCode(parsed.Code())
		if got := [4]bool{s.Rated(), s.RoundsChosen(), s.Shared, s.RulesOnly()}; err != nil || s != parsed || got != want {
			t.Errorf("%q: rated, rounds chosen, shared and rules only are %v, %v; want %v", text, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("ali guli mane saadas=3 clock=2 hours first=them")
	f.Add("kalah.0.6.2.1,,m,none,n")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, _ := Parse(text, inGroup, false)
		all := []Setup{parsed}
		if decoded, ok := FromCode(text); ok {
			all = append(all, decoded)
		}
		for _, s := range all {
			if back, ok := FromCode(s.Code()); !ok || back != s {
				t.Errorf("%q gives %s, whose code %q does not read back", text, describe(s), s.Code())
			}
		}
	})
}
