package setup

import (
	"errors"
	"testing"
	"time"

	"mancala/game"
)

func inNewYork(t *testing.T, text string) time.Time {
	t.Helper()
	zone, _ := ParseZone("America/New_York")
	at, err := time.Parse("2006-01-02 15:04 -07", text)
	if err != nil {
		t.Fatal(err)
	}
	return at.In(zone)
}

func TestTimesOfDay(t *testing.T) {
	now := inNewYork(t, "2027-03-12 18:00 -05") // a Friday; the clocks go forward on Sunday
	for text, want := range map[string]string{
		"starts=19:00":                          "2027-03-12 19:00 -05",
		"starts=18:00 kalah":                    "2027-03-13 18:00 -05",
		"starts = 7pm":                          "2027-03-12 19:00 -05",
		"starts at 12:30 AM":                    "2027-03-13 00:30 -05",
		"starts=Friday 19:00 every=7d":          "2027-03-12 19:00 -05",
		"name=The cup starts=fri 9:05":          "2027-03-19 09:05 -04",
		`starts="sunday, 19:00" league`:         "2027-03-14 19:00 -04",
		"starts: воскресенье 02:30":             "2027-03-14 03:30 -04",
		"starts=tomorrow at 19:00":              "2027-03-13 19:00 -05",
		"starts=aujourd’hui 19:00":              "2027-03-12 19:00 -05",
		"starts=hari ini 19:00":                 "2027-03-12 19:00 -05",
		"starts=today 9:00":                     "2027-03-12 09:00 -05",
		"starts=2027-07-15 19:00":               "2027-07-15 19:00 -04",
		"league pace=7d starts=2028-01-15T9:00": "2028-01-15 09:00 -05",
	} {
		s, _, err := ParseTournament(text, game.Kalah.Rules())
		if got := s.At.Next(now); err != nil || !got.Equal(inNewYork(t, want)) {
			t.Errorf("%q gives %v and %v, want %s", text, got, err, want)
		}
		if decoded, ok := FromCode(s.Code()); !ok || decoded != s {
			t.Errorf("%q comes back from a button as %+v", text, decoded)
		}
	}
	for _, text := range []string{"starts=25:00", "starts=19:60", "starts=13pm", "starts=someday 19:00", "starts=2027-02-30 19:00", "starts=friday", "starts=19", "every=often"} {
		_, _, err := ParseTournament(text, game.Kalah.Rules())
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Fault != BadValue {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestDaysKeepTheTimeOfDay(t *testing.T) {
	for _, c := range []struct {
		first       string
		period      time.Duration
		after, want string
	}{
		{"2027-03-12 19:00 -05", 7 * day, "2027-03-12 19:00 -05", "2027-03-19 19:00 -04"},
		{"2027-03-12 19:00 -05", 7 * day, "2027-11-05 19:30 -04", "2027-11-12 19:00 -05"},
		{"2027-03-13 02:30 -05", day, "2027-03-13 02:30 -05", "2027-03-14 03:30 -04"},
		{"2027-03-13 02:30 -05", day, "2027-03-14 03:30 -04", "2027-03-15 02:30 -04"},
		{"2027-11-06 01:30 -04", day, "2027-11-07 01:30 -04", "2027-11-08 01:30 -05"},
		{"2027-03-13 19:00 -05", 12 * time.Hour, "2027-03-13 19:00 -05", "2027-03-14 08:00 -04"},
	} {
		if got := Repeat(inNewYork(t, c.first), c.period, inNewYork(t, c.after)); !got.Equal(inNewYork(t, c.want)) {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestZones(t *testing.T) {
	for name, want := range map[string]string{
		"Asia/Kolkata": "Asia/Kolkata", "america/new_york": "America/New_York", "utc": "UTC", "Africa/Dar_es_Salaam": "Africa/Dar_es_Salaam",
		"": "", "Local": "", "EST": "", "IST": "", "Asia/": "", "Mars/Olympus": "",
	} {
		if zone, ok := ParseZone(name); ok != (want != "") || ok && zone.String() != want {
			t.Errorf("%q gives %v, %v", name, zone, ok)
		}
	}
}
