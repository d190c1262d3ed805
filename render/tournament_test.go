package render

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mancala/game"
	"mancala/game/match"
	"mancala/game/tournament"
)

// finished settles every pairing for South, who in a knockout's first stage is the higher seeded.
func finished(t *testing.T, format tournament.Format, names ...string) *tournament.Tournament {
	t.Helper()
	event, err := tournament.New(tournament.Terms{Format: format, Games: 1})
	for i := 0; err == nil && i < len(names); i++ {
		err = event.Join(match.Player{ID: match.PlayerID(fmt.Sprint(i)), Name: names[i]}, 0)
	}
	if err == nil {
		err = event.Start()
	}
	for err == nil && event.Phase() == tournament.Running {
		err = event.Settle(event.Due()[0].Pairing, tournament.SouthWins, match.Player{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return event
}

func tournamentPicture(t *testing.T, format tournament.Format, names ...string) []byte {
	t.Helper()
	file, err := Tournament(finished(t, format, names...))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTournamentPicturesFitAPhone(t *testing.T) {
	for _, format := range []tournament.Format{tournament.Swiss, tournament.Knockout, tournament.League} {
		for _, players := range []int{2, 5, format.Capacity()} {
			file := tournamentPicture(t, format, strings.Fields(strings.Repeat("Wilhelmina ", players))...)
			if size := decoded(t, file).Bounds().Size(); size.X != pictureWidth || size.Y > 3*250 || len(file) > 100_000 {
				t.Errorf("a %s of %d is %v, in %d bytes", format, players, size, len(file))
			}
		}
	}
}

func TestTournamentDrawsOnlyNamesThatTheFontCovers(t *testing.T) {
	for _, format := range []tournament.Format{tournament.Swiss, tournament.Knockout} {
		nameless := tournamentPicture(t, format, "", "Bo")
		for name, want := range map[string]bool{
			"Zoë": true, "Zoe\u0308": true, "Дарья": true, "Νίκος": true, strings.Repeat("W", 500): true,
			"ಅನು": false, "李": false, "Ana 🎲": false, "a\nb": false, "\xff": false,
		} {
			if drawn := !bytes.Equal(tournamentPicture(t, format, name, "Bo"), nameless); drawn != want {
				t.Errorf("%s: %q is drawn: %v, want %v", format, name, drawn, want)
			}
		}
	}
}

func TestAWinnerWhoNeverCameIsNotDrawnAsChampion(t *testing.T) {
	event, err := tournament.New(tournament.Terms{Format: tournament.Knockout, Games: 2})
	err = errors.Join(err, event.Join(match.Player{ID: "a"}, 0), event.Join(match.Player{ID: "b"}, 0), event.Start())
	due, now := event.Due()[0], time.Unix(0, 0)
	m := match.New(1, match.Terms{
		Start: game.Kalah.Rules().Start(game.South), Challenger: due.Players[game.South], Opponent: due.Players[game.North], Clock: time.Minute,
	}, now)
	err = errors.Join(err, m.Accept(due.Players[game.North], now), event.Attach(due, m.ID()))
	for m.Live() {
		_, now = m.NextAlarm()
		m.FireAlarm(now)
	}
	event.Report(m)
	if err = errors.Join(err, event.Settle(due.Pairing, tournament.SouthWins, match.Player{})); err != nil {
		t.Fatal(err)
	}
	file, err := Tournament(event)
	if err != nil || bytes.Equal(file, tournamentPicture(t, tournament.Knockout, "", "")) {
		t.Errorf("the picture is that of a champion, or there is none: %v", err)
	}
}

func TestTournamentRefusesAnUnfinishedOne(t *testing.T) {
	if _, err := Tournament(new(tournament.Tournament)); err == nil {
		t.Error("there is no error")
	}
}
