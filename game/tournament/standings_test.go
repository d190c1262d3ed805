package tournament

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// The Swiss from Mario Held's "Exercises in Tie-Breaking" (FIDE, revision
// 2403220900), with its published points and Buchholz. FIDE counts
// a stage that was not played otherwise, so Buchholz is compared only for those
// who played every stage. The figures are from
// public transcriptions of the paper: the crosstable from two that agree, and
// the Buchholz from one of them.
//
// A stage is a result and an opponent, with 0 for a bye and f for a forfeit. A dot was not paired.
var heldExample = [16]struct{ stages, points, buchholz string }{
	{"+9 =13 =2 +15 =4", "3.5", "12.5"},
	{"+10 +7 =1 +16 =3", "4", "13"},
	{"=11 +6 +8 =4 =2", "3.5", "15.5"},
	{"+12 =0 +13 =3 =1", "3.5", "15"},
	{"-13 -15 +11 =7 +10", "2.5", "8.5"},
	{"-14 -3 +0 +10 +8", "3", "12"},
	{"+15 -2 -16 =5 -11", "1.5", "14.5"},
	{"=16 +14 -3 +13 -6", "2.5", "13.5"},
	{"-1 -10 =0 -11f +0", "1.5", "9"},
	{"-2 +9 -15 -6 -5", "1", "13"},
	{"=3 -16 -5 +9f +7", "2.5", "13.5"},
	{"-4 +0 +14f . .", "2", "11.5"},
	{"+5 =1 -4 -8 -14", "1.5", "14"},
	{"+6 -8 -12f . +13", "2", "11"},
	{"-7 +5 +10 -1 -16", "2", "12"},
	{"=8 +11 +7 -2 +15", "3.5", "12.5"},
}

func TestBuchholzOfAPublishedExample(t *testing.T) {
	f := started(t, Terms{Swiss, 5, 1}, len(heldExample))
	f.state.Pairings, f.state.Phase, f.state.NewTieBreaks = nil, Finished, true
	for stage := range 5 {
		for i, row := range heldExample {
			cell, forfeit := strings.CutSuffix(strings.Fields(row.stages)[stage], "f")
			if cell == "." {
				continue
			}
			opponent, err := strconv.Atoi(cell[1:])
			must(t, err)
			reason := PlayedOut
			switch {
			case opponent > i:
				continue // the opponent's row has it too
			case opponent == 0:
				reason = Bye
			case forfeit:
				reason = Forfeited
			}
			f.state.Pairings = append(f.state.Pairings, pairing{Pairing: Pairing{
				ID: PairingID(len(f.state.Pairings) + 1), Stage: stage + 1, Players: [2]Number{Number(i + 1), Number(opponent)},
				Verdict: map[byte]Verdict{'+': SouthWins, '-': NorthWins, '=': Drawn}[cell[0]], Reason: reason,
			}})
		}
	}
	for _, s := range f.Standings() {
		want := heldExample[s.Number-1]
		equal(t, fmt.Sprint("points of ", s.Number), s.Points.String(), want.points)
		if !strings.ContainsAny(want.stages, "f.") && !strings.Contains(want.stages, "+0") && !strings.Contains(want.stages, "=0") {
			equal(t, fmt.Sprint("Buchholz of ", s.Number), s.TieBreak.String(), want.buchholz)
		}
	}
}

// beat has one player win their due pairing against another, by a score.
func (f *fixture) beat(winner, loser Number, seeds int) {
	f.t.Helper()
	for _, g := range f.Due() {
		switch f.pairing(g.Pairing).Players {
		case [2]Number{winner, loser}:
			f.report(f.attach(g), played(seeds, 48-seeds))
			return
		case [2]Number{loser, winner}:
			f.report(f.attach(g), played(48-seeds, seeds))
			return
		}
	}
	f.t.Fatalf("%d and %d are not due to play", winner, loser)
}

func TestALeagueGoesToWhoBeatTheirRival(t *testing.T) {
	f := started(t, Terms{League, 0, 1}, 4)
	f.beat(1, 2, 25)
	f.beat(3, 1, 48)
	f.beat(2, 3, 48)
	f.beat(2, 4, 48)
	f.beat(4, 3, 25)
	must(t, f.Leave(person(4).ID))
	equal(t, "table", f.table(), "[1:1* 2:2 3:4 4:3]")
}

func TestSeedsPartACircleOfWins(t *testing.T) {
	f := started(t, Terms{League, 0, 1}, 3)
	f.beat(1, 2, 30)
	f.beat(2, 3, 48)
	f.beat(3, 1, 30)
	equal(t, "table", f.table(), "[1:2* 2:1 3:3]")
	equal(t, "the winner's share, of 37% and 100%", f.Standings()[0].SeedShare, 68)
}

func TestAMissedStageAndAByeAddNoBuchholz(t *testing.T) {
	f := started(t, Terms{Swiss, 3, 1}, 4)
	f.state.Entrants = append(f.state.Entrants, entrant{Entrant: Entrant{Number: 5}})
	f.state.Pairings, f.state.Phase, f.state.NewTieBreaks = nil, Finished, true
	for i, pair := range [][2]Number{{1, 3}, {2, 4}, {1, 2}, {5, 0}, {5, 1}, {2, 3}} {
		f.addPairing(i/2+1, pair, 0)
		f.decide(f.pairing(PairingID(i+1)), SouthWins, map[bool]Reason{true: Bye, false: PlayedOut}[pair[1] == 0])
	}
	late := f.Standings()[2]
	equal(t, "the late entrant", fmt.Sprint(late.Number, late.Points, late.TieBreak), "5 2 2")
}
