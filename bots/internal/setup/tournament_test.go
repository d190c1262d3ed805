package setup

import (
	"errors"
	"strings"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/tournament"
)

func TestATournamentsNameRunsToTheNextOption(t *testing.T) {
	for text, want := range map[string]string{
		"knockout kalah starts=2h name=Friday  night":        "Friday night",
		"name=Friday night format=knockout starts=2h kalah":  "Friday night",
		`knockout name="Oware 10m: the cup" kalah starts=2h`: "Oware 10m: the cup",
		"kalah knockout NAME: “Кубок” starts: 2h":            "Кубок",
		`name="Friday night" kalah knockout starts=2h`:       "Friday night",
		"kalah knockout name=Summer games: final starts:2h":  "Summer games: final",
		"kalah knockout starts=2h name=\u200b":               "",
	} {
		s, name, err := ParseTournament(text, game.AliGuli.Rules())
		if err != nil || name != want || s.Format != tournament.Knockout || s.Starts != 2*time.Hour || s.Rules != game.Kalah.Rules() {
			t.Errorf("%q gives %+v, %q and %v", text, s, name, err)
		}
		if decoded, ok := FromCode(s.Code()); !ok || decoded != s {
			t.Errorf("%q comes back from a button as %+v", text, decoded)
		}
	}
}

func TestATournamentsDefaults(t *testing.T) {
	for text, clock := range map[string]time.Duration{"": 5 * time.Minute, "league": 24 * time.Hour} {
		s, _, err := ParseTournament(text, game.AliGuli.Rules())
		if err != nil || s.Clock() != clock || s.Games() != 2 || s.Rules.Rounds() != 1 {
			t.Errorf("%q gives %+v and %v", text, s, err)
		}
	}
}

func TestBadTournamentOptions(t *testing.T) {
	for text, want := range map[string]Fault{
		"format=arena":           BadValue,
		"stages=99":              BadValue,
		"starts=soon":            BadValue,
		"league stages=3":        SwissOnly,
		"swiss pace=7d":          LeagueOnly,
		"aliguli swiss 5 rounds": WhichRounds,
		"starts=19:00 starts=2h": SetTwice,
		"name=" + strings.Repeat("я", MaxTitle+1): LongName,
	} {
		_, _, err := ParseTournament(text, game.Kalah.Rules())
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Fault != want {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

func TestTournamentWordsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"round robin":                       "format=league",
		"kalah format=round robin bo3":      "kalah format=league games=3",
		"format=Round-Robin pace 7d":        "format=league pace=7d",
		"Single Elimination best of 3":      "format=knockout games=3",
		"todos contra todos al mejor de 5":  "format=league games=5",
		"на вылет best-of-3 every 7 days":   "format=knockout games=3 every=7d",
		"kalah swiss 5 rounds":              "kalah stages=5",
		"aliguli knockout 5 rounds":         "aliguli format=knockout rounds=5",
		"aliguli stages=3 5 rounds":         "aliguli stages=3 rounds=5",
		"aliguli swiss 5 rondas rounds=all": "aliguli stages=5 rounds=all",
	} {
		got, _, err := ParseTournament(text, game.Oware.Rules())
		if plain, _, bad := ParseTournament(want, game.Oware.Rules()); err != nil || bad != nil || got != plain {
			t.Errorf("%q gives %+v and %v, want %s", text, got, errors.Join(err, bad), want)
		}
	}
}
