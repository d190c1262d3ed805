package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// beforeTheLastPairing plays random tournaments, with upsets, until only one pairing is left, and visits each of its seats.
func beforeTheLastPairing(t *testing.T, visit func(f *fixture, last Pairing, seat int)) {
	visited := 0
	for seed := range 1500 {
		s := newSimulation(t, []Format{Swiss, League, Knockout}[seed%3], 3+seed%7, seed)
		for s.upsets /= 4; s.Phase() == Running; {
			due := s.Due()
			if open := slices.Collect(s.undecided()); len(open) == 1 && open[0].Games == 0 && s.lastStage() == s.Stages() {
				visit(s.fixture, open[0].Pairing, 0)
				visit(s.fixture, open[0].Pairing, 1)
				visited++
				break
			}
			switch someone := person(1 + s.random.IntN(11)); {
			case s.random.Float64() >= s.upsets:
				s.report(s.attach(due[0]), played(s.random.IntN(9), s.random.IntN(9)))
			case s.random.IntN(2) == 0:
				_ = s.Leave(someone.ID) // they may not be playing
			default:
				_ = s.Join(someone, 0) // entry may be closed
			}
		}
	}
	equal(t, "most tournaments get that far", visited > 1000, true)
}

// placeAfter gives a player's place once a copy of the tournament has been finished in some way.
func (f *fixture) placeAfter(n Number, finish func(*fixture)) int {
	fork := &fixture{new(Tournament), f.t, f.lastID}
	must(f.t, fork.UnmarshalBinary(f.stored()))
	for fork.Phase() == Running {
		finish(fork)
	}
	table := fork.Standings()
	return table[slices.IndexFunc(table, func(s Standing) bool { return s.Number == n })].Place
}

// winBy has a seat win the next game, leaving the loser some of 48 seeds.
func winBy(seat, left int) func(*fixture) {
	seeds := [2]int{left, left}
	seeds[seat] = 48 - left
	return func(f *fixture) { f.play(played(seeds[0], seeds[1])) }
}

func leaving(n Number) func(*fixture) {
	return func(f *fixture) { must(f.t, f.Leave(f.entrant(n).Player.ID)) }
}

func TestAWalkoverNeverRanksLowerThanAWin(t *testing.T) {
	beforeTheLastPairing(t, func(f *fixture, last Pairing, seat int) {
		n := last.Players[seat]
		walkover := f.placeAfter(n, leaving(last.Players[1-seat]))
		for _, left := range []int{0, 23} {
			equal(t, "ranked no lower", walkover <= f.placeAfter(n, winBy(seat, left)), true)
		}
	})
}

func TestMissingAPairingNeverRanksHigherThanLosingIt(t *testing.T) {
	beforeTheLastPairing(t, func(f *fixture, last Pairing, seat int) {
		n := last.Players[seat]
		for _, miss := range []func(*fixture){leaving(n), func(f *fixture) { f.play(missedBy(seats[seat])) }} {
			for _, left := range []int{0, 23} {
				equal(t, "ranked no higher", f.placeAfter(n, miss) >= f.placeAfter(n, winBy(1-seat, left)), true)
			}
		}
	})
}

func TestASwissPlaysEveryStageThatItPromised(t *testing.T) {
	for players := 2; players <= 32; players++ {
		if testing.Short() && players > 10 && players != 16 {
			continue
		}
		for stages := max(1, players/2-1); stages <= min(players, MaxStages); stages++ {
			for seed := range uint64(max(2, 200/players/players*4)) {
				f, random := started(t, Terms{Swiss, stages, 1}, players), rand.New(rand.NewPCG(seed, 2))
				for f.Phase() == Running {
					f.play(played(random.IntN(5), random.IntN(5)))
				}
				equal(t, fmt.Sprint("stages of ", players, " players, seed ", seed), f.Stage(), min(stages, players-1+players%2))
			}
		}
	}
}

func TestTheByeGoesToSomeoneWhoHasPlayedEveryStage(t *testing.T) {
	for seed := range uint64(300) {
		f, random := started(t, Terms{Swiss, 4, 1}, 10+int(seed%2)), rand.New(rand.NewPCG(seed, 3))
		must(t, f.Join(person(99), 0))
		for f.Phase() == Running {
			f.play([]result{southWin, southWin, northWin, northWin, draw, draw, northMiss}[random.IntN(7)])
		}
		spared := map[Number]bool{f.find(person(99).ID).Number: true}
		for _, p := range f.state.Pairings {
			equal(t, fmt.Sprint("a bye after a walkover or late entry, seed ", seed), p.Reason == Bye && spared[p.Winner()], false)
			spared[p.Winner()] = spared[p.Winner()] || p.Reason == Forfeited
		}
	}
}

func TestALateEntrantAddsNoStage(t *testing.T) {
	f := started(t, Terms{Swiss, 0, 1}, 4)
	must(t, f.Join(person(5), 0))
	equal(t, "stages", f.Stages(), 2)
	must(t, f.Leave(person(5).ID))
	f.play(southWin, southWin, southWin, southWin)
	equal(t, "phase", f.Phase(), Finished)
}
