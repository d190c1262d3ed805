package tournament

import (
	"bytes"
	"encoding/hex"
	"os"
	"reflect"
	"strings"
	"testing"

	"mancala/game/match"
)

// underWay has a value in every field that format 2 stored after the start.
func underWay(t *testing.T) *fixture {
	f := started(t, Terms{Swiss, 3, 2}, 5)
	must(t, f.Join(person(6), 0))
	f.entrant(6).Player.Name = "not UTF-8: \xff"
	f.play(noResult, northMiss)
	for _, g := range f.Due() {
		f.attach(g)
	}
	must(t, f.Remove(person(4).ID, match.Player{}))
	f.entrant(1).Rating, f.pairing(2).Queued = 1500, true
	f.pairing(1).Unplayed, f.pairing(1).Awarded, f.state.Stages = [2]int{}, [2]int{48, 0}, 0
	return f
}

// storedForm must stay readable by every later release.
const storedForm = "" +
	"a601a30165737769737302030302026772756e6e696e670386a201a2010102a2016569642d312e02676e616d652d312e021905dca101a201" +
	"0202a2016569642d322e02676e616d652d322ea201a2010302a2016569642d332e02676e616d652d332e0301a101a3010402a2016569642d" +
	"342e02676e616d652d342e0303a101a2010502a2016569642d352e02676e616d652d352ea101a2010602a2016569642d362e026c6e6f7420" +
	"5554462d383a20ff0483a401a70101020103820103040105820100068218300007030482f4f5058218300006f5a301a50102020103820204" +
	"08010903020103f5a101a501030201038205000801090205816569642d342e068104"

func TestStoredForm(t *testing.T) {
	data, err := hex.DecodeString(storedForm)
	must(t, err)
	f := underWay(t)
	for _, data := range [][]byte{data, f.stored()} {
		var read Tournament
		must(t, read.UnmarshalBinary(data))
		if !reflect.DeepEqual(read.state, f.state) {
			t.Fatalf("got %+v, want %+v", read.state, f.state)
		}
	}
}

func TestDamageIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"format":     func(s *state) { s.Terms.Format = "ladder" },
		"phase":      func(s *state) { s.Phase = "" },
		"number":     func(s *state) { s.Entrants[0].Number = 9 },
		"ID":         func(s *state) { s.Pairings[0].ID = 9 },
		"stranger":   func(s *state) { s.Pairings[0].Players[0] = 9 },
		"empty seat": func(s *state) { s.Pairings[0].Players[0] = 0 },
		"starter":    func(s *state) { s.Pairings[0].First = 2 },
	} {
		f := underWay(t)
		damage(&f.state)
		equal(t, name+" is refused", new(Tournament).UnmarshalBinary(f.stored()) != nil, true)
	}
}

func TestAStoredTournamentFinishes(t *testing.T) {
	data, err := hex.DecodeString(storedForm)
	must(t, err)
	f := &fixture{new(Tournament), t, 100}
	must(t, f.UnmarshalBinary(data))
	equal(t, "the game in play counts", f.report(f.pairing(1).Match, southWin), true)
	for f.pairing(2).Queued = false; f.Phase() == Running; {
		f.play(southWin)
	}
	equal(t, "stages", f.Stage(), 3)
	equal(t, "a title", f.Standings()[0].Champion && f.Standings()[0].WonByPlay, true)
}

// Each line of the file is a tournament that the release of format 2 finished, and the table that it gave.
func TestAnAnnouncedResultStandsUntilItIsCorrected(t *testing.T) {
	file, err := os.ReadFile("testdata/finished-2.txt")
	must(t, err)
	for line := range strings.Lines(string(file)) {
		stored, announced, _ := strings.Cut(strings.TrimSpace(line), " ")
		data, err := hex.DecodeString(stored)
		must(t, err)
		f := &fixture{new(Tournament), t, 0}
		must(t, f.UnmarshalBinary(data))
		equal(t, "table", f.table(), announced)
		equal(t, "the title was given", f.Champions()[0].WonByPlay, true)
		equal(t, "stored again", bytes.Equal(f.stored(), data), true)

		last := f.PairingsWhere(f.CanSettle)[0]
		must(t, f.Settle(last.ID, last.Verdict%BothLose+1, referee))
		must(t, f.Settle(last.ID, last.Verdict, referee))
		equal(t, "today's tie-breaks give another table", f.table() != announced, true)
	}
}
