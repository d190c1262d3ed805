package aliguli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// hitter plays out every line to see whether a seat can end the round with a score that suits.
type hitter struct {
	seat  game.Seat
	suits func(score int) bool
	known map[game.Position]bool
}

func (h hitter) pitHits(t *rapid.T, p game.Position, pit game.Pit) bool {
	next, err := p.Play(pit)
	if err != nil {
		t.Skip(err)
	}
	if next.Over() {
		return h.suits(next.Score(h.seat))
	}
	hits, ok := h.known[next]
	if !ok {
		ours := next.Turn() == h.seat
		hits = ours == slices.ContainsFunc(next.Legal(), func(pit game.Pit) bool { return h.pitHits(t, next, pit) == ours })
		h.known[next] = hits
	}
	return hits
}

func TestTargetsAgreeWithEveryLinePlayedOut(t *testing.T) {
	solver := New(smallMemory)
	for name, positions := range map[string]*rapid.Generator[game.Position]{
		"few seeds": typedPositions(4, rowPits),
		"few pits":  typedPositions(30, 2),
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p := positions.Draw(t, "position")
			suits := rapid.SliceOfN(rapid.Bool(), p.InPlay()+1, p.InPlay()+1).Draw(t, "suits")
			h := hitter{p.Turn(), func(score int) bool { return suits[score-p.Score(p.Turn())] }, map[game.Position]bool{}}
			s, target := solver.begin(t.Context(), p), newTarget(suits)
			defer solver.end(s)
			for _, pit := range p.Legal() {
				want := h.pitHits(t, p, pit)
				if got := s.pitHits(target, exact.Place(p, pit)); s.err != nil {
					t.Skip(s.err)
				} else if got != want {
					t.Fatalf("%s, %s, %s: got %t", p.Rules(), p, pit, got)
				}
			}
		}))
	}
}

func TestTheDefaultMatch(t *testing.T) {
	o := matchOptions{seeds: 5, saadas: 2}
	b := newMatchMaker(newTable(smallMemory), o)
	for held, want := range map[int]int{45: 63, 46: 58} {
		start := b.start(held)
		if got := held - start.Own.Total() + b.takeMost(start).share; got != want {
			t.Errorf("whoever starts with %d ends with %d, want %d", held, got, want)
		}
	}
	if got, want := outlookOf(o, -1), strings.Repeat("a", 30)+"====="+strings.Repeat("A", 36); string(got) != want {
		t.Errorf("got %s, want a loss below 30, a draw to 34 and a win from 35", got)
	}
}

func TestMatchesAreWhatTheMakerGives(t *testing.T) {
	skipLongSolve(t)
	for _, o := range []matchOptions{{2, 1, false, house{}}, {3, 3, true, house{}}, {5, 2, false, house{}}, {6, 2, false, house{}}, {7, 3, false, house{}}, optionsOf(game.Pallanguzhi.Rules())} {
		b := newMatchMaker(newTable(smallMemory), o)
		if lines := b.lines(); b.err != nil || !strings.Contains("\n"+solvedMatches, "\n"+lines) {
			t.Errorf("got %v and\n%sgenerate the file again", b.err, lines)
		}
	}
}

func TestOutlooksRepeatToTheMostRounds(t *testing.T) {
	o := matchOptions{seeds: 2, saadas: 1}
	b := newMatchMaker(newTable(smallMemory), o)
	for rounds := 1; rounds <= 99; rounds++ {
		if got, want := outlookOf(o, rounds), b.extend(b.undecided(), outlookOf(o, rounds-1), 0, b.solve); got != want {
			t.Fatalf("with %d rounds left, got %s, want %s", rounds, got, want)
		}
	}
}

// greedIsEnough lists the saadas, for each count of seeds, at which the docs promise a perfect match.
var greedIsEnough = map[uint8]string{2: "23", 3: "12", 4: "1234", 5: "12", 6: "134", 7: "124", 8: "134", 9: "4", 10: "14", 12: "3"}

// If a seed more never makes the next round's outlook worse, then by induction taking the most is best in every round.
func TestWhereTakingTheMostIsBestForTheMatch(t *testing.T) {
	for _, o := range optionsWith(2, 12) {
		enough := true
		for rounds := -1; rounds < 99; rounds++ {
			next := outlookOf(o, rounds)
			enough = enough && !next.hasUnproved() && slices.IsSorted(worths(next, true, 0, o.total()))
		}
		if want := strings.Contains(greedIsEnough[o.seeds], fmt.Sprint(o.saadas)); enough != want {
			t.Errorf("%s: taking the most is enough: %t, want %t", o, enough, want)
		}
	}
}

// Under the remaining options taking the most keeps every win, but the loser may be able to put it off for ever.
func TestWhereTakingTheMostGivesUpAMatch(t *testing.T) {
	solver, random, found := New(smallMemory), rand.New(rand.NewPCG(1, 2)), 0
	for _, o := range optionsWith(2, 12) {
		for rounds := -1; rounds < 99; rounds++ {
			all := worths(outlookOf(o, rounds), false, 0, o.total())
			for held := range all {
				all[held] = min(max(all[held], -1), 1)
			}
			if slices.IsSorted(all) {
				continue
			}
			if found++; !greedFailsSomewhere(t.Context(), solver, o, all, random) {
				t.Errorf("%s, %d rounds left: taking the most never failed", o, rounds)
			}
			break
		}
	}
	if found != 35 {
		t.Errorf("found %d sets of options, want 35", found)
	}
}

// greedFailsSomewhere tries small boards for one where no pit that takes the most gets the best result.
func greedFailsSomewhere(ctx context.Context, solver *Solver, o matchOptions, byHolding []worth, random *rand.Rand) bool {
	const seeds = 6
	s := new(search)
	for range 10_000 {
		all, b := byHolding[random.IntN(len(byHolding)-seeds):][:seeds+1], board{Board: exact.Board{Own: 1}}
		for range seeds - 1 {
			*[]*exact.Row{&b.Own, &b.Other}[random.IntN(2)] += 1 << (8 * random.IntN(rowPits))
		}
		if slices.IsSorted(all) {
			continue
		}
		s.begin(ctx.Err, solver.table(), state{b, setting{saadas: o.saadas, emptySideEnds: o.emptySideEnds}})
		pit, share := s.Best()
		best, _, _ := s.bestWorth(all, pit, share, rowPits)
		fails := true
		for pits := b.Own.Occupied(); pits != 0 && fails; pits = pits.Rest() {
			_, _, kept := s.bestWorth(all, pits.First(), share, rowPits)
			fails = !s.Reaches(pits.First(), share) || kept != pits.First()
		}
		if fails && best >= 0 && s.err == nil {
			return true
		}
	}
	return false
}

func TestAPlanCutShortKeepsToTheMostSeeds(t *testing.T) {
	solver, p := New(smallMemory), mustRules(t, "aliguli seeds=2 saadas=1 rounds=3").Start(game.South)
	best, margin, err := solver.Best(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if _, result := solver.Plan(t.Context(), p, best, margin); result != Won {
		t.Errorf("got result %d, want a win", result)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if pit, result := solver.Plan(ctx, p, best, margin); pit != best || result != Unproved {
		t.Errorf("with no time, got %s and result %d", pit, result)
	}
}
