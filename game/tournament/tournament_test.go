package tournament

import (
	"bytes"
	"fmt"
	"testing"

	"mancala/game/match"
)

func TestBadTerms(t *testing.T) {
	for terms, want := range map[Terms]error{
		{"ladder", 0, 2}: BadFormat,
		{Swiss, 16, 2}:   BadStages, {Swiss, -1, 2}: BadStages, {League, 3, 2}: BadStages,
		{Swiss, 0, 0}: BadGames, {Knockout, 0, 11}: BadGames,
	} {
		_, err := New(terms)
		equal(t, fmt.Sprint(terms), err, want)
	}
}

func TestStages(t *testing.T) {
	for _, c := range []struct {
		format               Format
		asked, players, want int
	}{
		{Swiss, 0, 0, 1}, {Swiss, 0, 2, 1}, {Swiss, 0, 8, 3}, {Swiss, 0, 9, 4}, {Swiss, 0, 256, 8},
		{Swiss, 4, 32, 4}, {Swiss, 15, 4, 3}, {Swiss, 15, 5, 5},
		{Knockout, 0, 5, 3}, {League, 0, 5, 5}, {League, 0, 32, 31},
	} {
		equal(t, fmt.Sprint(c), signedUp(t, Terms{c.format, c.asked, 2}, c.players).Stages(), c.want)
	}
}

func TestSignUp(t *testing.T) {
	f := signedUp(t, Terms{League, 0, 2}, 32)
	f.refuses(Full, func() error { return f.Join(person(33), 0) })
	f.refuses(AlreadyJoined, func() error { return f.Join(person(1), 0) })
	f.refuses(NotAPerson, func() error { return f.Join(match.Player{CPU: "easy"}, 0) })
	f.refuses(NotJoined, func() error { return f.Leave(person(33).ID) })
	f.refuses(NotJoined, func() error { return f.Remove("", referee) })
	must(t, f.Remove(person(1).ID, referee))
	f.refuses(Barred, func() error { return f.Join(person(1), 0) })
	for n := 2; n < 32; n++ {
		must(t, f.Leave(person(n).ID))
	}
	f.refuses(TooFew, f.Start)
	must(t, f.Join(person(2), 2000-32))
	must(t, f.Start())
	equal(t, "the first to join, of equal ratings", f.Entrants()[0], Entrant{Number: 1, Player: person(32)})
	f.refuses(AlreadyStarted, f.Start)
	f.refuses(EntryClosed, func() error { return f.Join(person(3), 0) })
}

func TestLateEntryAndReturn(t *testing.T) {
	f := started(t, Terms{Swiss, 2, 1}, 4)
	must(t, f.Join(person(5), 3000))
	must(t, f.Leave(person(4).ID))
	must(t, f.Join(person(4), 0))
	equal(t, "stage 1", f.pairs(1), "[[1 3] [2 4]]")
	f.play(southWin)
	equal(t, "stage 2", f.pairs(2), "[[1 2] [3 5] [4 0]]")
	f.refuses(EntryClosed, func() error { return f.Join(person(6), 0) })
}

func TestLeaderKeepsThePlaceUnlessRemoved(t *testing.T) {
	for want, withdraw := range map[string]func(*Tournament, match.PlayerID) error{
		"[1:1* 2:2 3:4 4:3]": (*Tournament).Leave,
		"[1:2* 2:4 3:3 4:1]": func(t *Tournament, id match.PlayerID) error { return t.Remove(id, referee) },
	} {
		f := started(t, Terms{Swiss, 1, 1}, 4)
		f.play(played(40, 8))
		must(t, withdraw(f.Tournament, person(1).ID))
		f.play(southWin)
		equal(t, "table", f.table(), want)
	}
}

func TestEraseLeavesNoTrace(t *testing.T) {
	for name, prepare := range map[string]func(*fixture){
		"signed up": func(*fixture) {},
		"barred":    func(f *fixture) { must(t, f.Remove(person(1).ID, referee)) },
		"playing":   func(f *fixture) { must(t, f.Start()); f.attach(f.Due()[0]) },
		"removed":   func(f *fixture) { must(t, f.Start()); must(t, f.Remove(person(1).ID, referee)) },
		"finished":  func(f *fixture) { must(t, f.Start()); f.play(southWin, southWin, southWin) },
		"cancelled": func(f *fixture) { must(t, f.Cancel(referee)) },
	} {
		f := signedUp(t, Terms{Knockout, 0, 1}, 4)
		prepare(f)
		equal(t, name+": found", f.Erase(person(1).ID), true)
		equal(t, name+": a trace", bytes.Contains(f.stored(), []byte("-1.")), false)
		equal(t, name+": found again", f.Erase(person(1).ID) || f.Erase(""), false)
	}
}

func TestSettle(t *testing.T) {
	f := started(t, Terms{Knockout, 0, 2}, 4)
	id := f.attach(f.Due()[0])
	f.refuses(BadVerdict, func() error { return f.Settle(1, Drawn, referee) })
	f.refuses(BadVerdict, func() error { return f.Settle(1, Undecided, referee) })
	f.refuses(NoPairing, func() error { return f.Settle(3, SouthWins, referee) })
	must(t, f.Settle(1, NorthWins, referee))
	f.refuses(AlreadyDecided, func() error { return f.Settle(1, NorthWins, referee) })
	equal(t, "abandoned", fmt.Sprint(f.Abandoned()), "[1]")
	equal(t, "the report counts", f.report(id, southWin), true)
	equal(t, "abandoned", len(f.Abandoned()), 0)
	must(t, f.Settle(2, BothLose, referee))
	equal(t, "final", f.pairs(2), "[[4 0]]")
	equal(t, "table", f.table(), "[1:4* 2:1 2:2 2:3]")
}

func TestCancel(t *testing.T) {
	f := started(t, Terms{Swiss, 0, 1}, 6)
	f.play(southWin)
	due := f.Due()
	f.attach(due[0])
	must(t, f.Cancel(referee))
	equal(t, "abandoned", fmt.Sprint(f.Abandoned()), "[2]")
	equal(t, "due", len(f.Due()), 0)
	equal(t, "champion", f.Standings()[0].Champion, false)
	f.refuses(NotDue, func() error { return f.Attach(due[1], 9) })
	for _, request := range []func() error{
		f.Start,
		func() error { return f.Cancel(referee) },
		func() error { return f.Join(person(7), 0) },
		func() error { return f.Leave(person(1).ID) },
		func() error { return f.Remove(person(1).ID, referee) },
		func() error { return f.Settle(3, Drawn, referee) },
	} {
		f.refuses(AlreadyOver, request)
	}
}

func TestAttachTakesEachGameOnce(t *testing.T) {
	f := started(t, Terms{Swiss, 0, 2}, 4)
	due := f.Due()
	f.refuses(NotDue, func() error { return f.Attach(due[0], 0) })
	id := f.attach(due[0])
	f.refuses(NotDue, func() error { return f.Attach(due[0], 9) })
	f.refuses(NotDue, func() error { return f.Attach(due[1], id) })
	f.report(id, draw)
	f.refuses(NotDue, func() error { return f.Attach(due[0], 9) })
}

func TestBracket(t *testing.T) {
	f := started(t, Terms{Knockout, 0, 1}, 6)
	equal(t, "stage 1", f.pairs(1), "[[1 0] [4 5] [2 0] [3 6]]")
	f.play(northWin, southWin)
	equal(t, "stage 2", f.pairs(2), "[[1 5] [2 3]]")
	f.play(southWin, northWin, northWin)
	equal(t, "table", f.table(), "[1:3* 2:1 3:2 3:5 5:4 5:6]")
}

func TestCorrection(t *testing.T) {
	f := started(t, Terms{Knockout, 0, 1}, 4)
	f.play(southWin)
	must(t, f.Settle(1, NorthWins, referee))
	equal(t, "who ruled", f.Pairings(1)[0].SettledBy, referee)
	f.play(southWin)
	equal(t, "final", f.pairs(2), "[[4 2]]")
	f.refuses(AlreadyDecided, func() error { return f.Settle(1, SouthWins, referee) })
	f.play(southWin)
	must(t, f.Settle(3, NorthWins, referee))
	equal(t, "table", f.table(), "[1:2* 2:4 3:1 3:3]")
}

func TestEraseForgetsWhoRuled(t *testing.T) {
	f := started(t, Terms{League, 0, 1}, 4)
	must(t, f.Settle(1, Drawn, referee))
	must(t, f.Leave(person(1).ID))
	must(t, f.Remove(person(1).ID, referee))
	must(t, f.Cancel(referee))
	equal(t, "people", len(f.People()), 5)
	equal(t, "found", f.Erase(referee.ID), true)
	equal(t, "a trace", bytes.Contains(f.stored(), []byte("-999.")), false)
}

func TestLeagueOpensAStageAtATime(t *testing.T) {
	f := signedUp(t, Terms{League, 0, 1}, 4)
	f.OpenThrough(1)
	must(t, f.Start())
	for stage := 1; stage <= 3; stage++ {
		equal(t, "due", len(f.Due()), 2)
		f.play(southWin, southWin)
		equal(t, "due before the next stage opens", len(f.Due()), 0)
		equal(t, "finished", f.Phase() == Finished, stage == 3)
		f.OpenThrough(stage + 1)
	}
}

func TestWonByPlay(t *testing.T) {
	givenUp := southWin
	givenUp.unplayed = true
	for r, want := range map[result]bool{southWin: true, givenUp: false, northMiss: false} {
		f := started(t, Terms{Knockout, 0, 1}, 2)
		f.play(r)
		equal(t, fmt.Sprint(r), f.Standings()[0].WonByPlay, want)
	}
}
