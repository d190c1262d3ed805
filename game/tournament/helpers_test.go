package tournament

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"mancala/game"
	"mancala/game/match"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func person(n int) match.Player {
	return match.Player{ID: match.PlayerID(fmt.Sprintf("id-%d.", n)), Name: fmt.Sprintf("name-%d.", n)}
}

var referee = person(999)

// fixture is a tournament with the match IDs that a store would give out.
type fixture struct {
	*Tournament
	t      testing.TB
	lastID match.ID
}

// signedUp enters people so that person n gets Number n.
func signedUp(t testing.TB, terms Terms, players int) *fixture {
	t.Helper()
	tournament, err := New(terms)
	must(t, err)
	for n := players; n > 0; n-- {
		must(t, tournament.Join(person(n), 2000-n))
	}
	return &fixture{Tournament: tournament, t: t}
}

func started(t testing.TB, terms Terms, players int) *fixture {
	t.Helper()
	f := signedUp(t, terms, players)
	must(t, f.Start())
	return f
}

func (f *fixture) attach(g Game) match.ID {
	f.t.Helper()
	f.lastID++
	must(f.t, f.Attach(g, f.lastID))
	return f.lastID
}

// play gives each result in turn to the first game that is due.
func (f *fixture) play(results ...result) {
	f.t.Helper()
	for _, r := range results {
		equal(f.t, "the report counts", f.report(f.attach(f.Due()[0]), r), true)
	}
}

func (f *fixture) stored() []byte {
	f.t.Helper()
	data, err := f.MarshalBinary()
	must(f.t, err)
	return data
}

// refuses also checks that the request changed nothing.
func (f *fixture) refuses(want Refusal, request func() error) {
	f.t.Helper()
	before := f.stored()
	if err := request(); !errors.Is(err, want) {
		f.t.Fatalf("got %v, want %v", err, want)
	}
	equal(f.t, "unchanged", bytes.Equal(before, f.stored()), true)
}

func (f *fixture) pairs(stage int) string {
	var pairs [][2]Number
	for _, p := range f.Pairings(stage) {
		pairs = append(pairs, p.Players)
	}
	return fmt.Sprint(pairs)
}

// table gives each row as place:number, with a star for a champion.
func (f *fixture) table() string {
	var rows []string
	for _, s := range f.Standings() {
		rows = append(rows, fmt.Sprintf("%d:%d%s", s.Place, s.Number, map[bool]string{true: "*"}[s.Champion]))
	}
	return fmt.Sprint(rows)
}

func played(south, north int) result {
	r := result{seeds: [2]int{south, north}, moved: [2]bool{true, true}}
	if south > north {
		r.wins[game.South] = 1
	} else if north > south {
		r.wins[game.North] = 1
	}
	return r
}

func missedBy(seat game.Seat) result {
	r := result{unplayed: true}
	r.missed[seat], r.wins[seat.Other()], r.seeds[seat.Other()] = true, 1, 48
	return r
}

var (
	southWin, northWin, draw = played(30, 18), played(18, 30), played(24, 24)
	southMiss, northMiss     = missedBy(game.South), missedBy(game.North)
	noResult                 = result{void: true}
)
