package aliguli

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// solvedMatches has a line for each of solvedOptions and number of rounds left: the seeds,
// the saadas, the ending, the code of any house rules, the rounds, and an outlook. The numbered
// lines stop at the first that repeats an earlier one, since all then repeat.
//
//go:embed data/aliguli.matches
var solvedMatches string

// outlook gives the result of a match for whoever starts a round, by the seeds that they hold, from none to all.
// A result is a capital for a win, a small letter for a loss and '=' for a draw.
// It is '?' if the search for a win gave up, and no draw that rests on this outlook is then proved.
//
// With no limit on rounds, a winner must also bring the match to an end. From 'A',
// taking the most in every round does that. Each later letter counts one more round
// in which the winner may have to take fewer, so a winner aims for the earliest letter.
type outlook string

const drawn, unproved, firstWin, firstLoss = '=', '?', 'A', 'a'

// worth orders results: 0 for a draw, and further from it for an earlier letter.
type worth int8

const surest worth = 26

func (o outlook) at(held int) worth {
	switch result := o[held]; {
	case result == drawn || result == unproved:
		return 0
	case result < firstLoss:
		return surest - worth(result-firstWin)
	default:
		return worth(result-firstLoss) - surest
	}
}

func (o outlook) hasUnproved() bool { return strings.ContainsRune(string(o), unproved) }

// lastOutlook is that after the last round, when more seeds win.
func lastOutlook(total int) outlook {
	return outlook(strings.Repeat(string(firstLoss), total/2) + string(drawn) + strings.Repeat(string(firstWin), total/2))
}

// matchOptions is the options that bear on a round.
type matchOptions struct {
	seeds, saadas uint8
	emptySideEnds bool
	house         house
}

// String starts the options' lines in solvedMatches.
func (o matchOptions) String() string {
	ending := "cleared"
	if o.emptySideEnds {
		ending = "empty-side"
	}
	if o.house != (house{}) {
		ending += fmt.Sprint("/", o.house.code())
	}
	return fmt.Sprintf("%d %d %s", o.seeds, o.saadas, ending)
}

func (o matchOptions) total() int { return ringPits * int(o.seeds) }

// outlookOf gives the outlook with so many rounds left, or with no limit if that is negative.
func outlookOf(o matchOptions, rounds int) outlook {
	if rounds == 0 {
		return lastOutlook(o.total())
	}
	all := solvedOutlooks()[o.String()]
	if last := len(all) - 1; rounds > last {
		first := 1 + slices.Index(all[1:], all[last])
		rounds = first + (rounds-first)%(last-first)
	}
	return all[max(rounds, 0)]
}

// drawsAreProved reports whether every search behind the outlook with so many rounds left was finished.
func drawsAreProved(o matchOptions, rounds int) bool {
	all := solvedOutlooks()[o.String()]
	if rounds < 0 {
		return !all[0].hasUnproved()
	}
	return !slices.ContainsFunc(all[1:min(rounds+1, len(all))], outlook.hasUnproved)
}

// solvedOutlooks has, for each set of options, the outlook with no limit and then those by rounds left.
var solvedOutlooks = sync.OnceValue(func() map[string][]outlook {
	all := map[string][]outlook{}
	for line := range strings.Lines(solvedMatches) {
		fields := strings.Fields(line)
		options := strings.Join(fields[:3], " ")
		all[options] = append(all[options], outlook(fields[4]))
	}
	return all
})

// worths gives the worth of each share of so many seeds in play, to a player who
// has so many more in store. next is the outlook for the next round, and starts says who starts it.
func worths(next outlook, starts bool, stored, inPlay int) []worth {
	all := make([]worth, inPlay+1)
	for share := range all {
		if all[share] = next.at(stored + share); !starts {
			all[share] = -next.at(len(next) - 1 - stored - share)
		}
	}
	return all
}

// Result is how a match ends for the seat to move, with best play.
type Result uint8

// The results. A match that never ends is Drawn.
const (
	Unproved Result = iota
	Lost
	Drawn
	Won
)

func optionsOf(rules game.Rules) matchOptions {
	return matchOptions{uint8(rules.Seeds()), uint8(rules.Saadas()), rules.EmptySideEnds(), houseOf(rules)}
}

// worthsAt gives the worth to the mover of each share of the seeds in play.
func worthsAt(p game.Position) []worth {
	next := outlookOf(optionsOf(p.Rules()), p.Rules().Rounds()-p.Round())
	all := worths(next, p.Turn() != p.Starter(), p.Score(p.Turn()), p.InPlay())
	for share, w := range all {
		// All losses rank alike.
		all[share] = max(w, -1)
	}
	return all
}

// CoversMatch reports whether the position is in a match whose outlooks are known, as Plan and ResultOf need.
func (v *Solver) CoversMatch(p game.Position) bool {
	rules := p.Rules()
	return v.Covers(p) && rules.Rounds() != 1 && rules.Mechanics().Next == game.StartAlternates && solvedOutlooks()[optionsOf(rules).String()] != nil
}

// MayWantFewer reports whether the outlooks say that taking fewer seeds in this round could be better for the match.
func (v *Solver) MayWantFewer(p game.Position) bool {
	return v.CoversMatch(p) && !slices.IsSorted(worthsAt(p))
}

// Plan proves the result of the match and gives a pit that gets it. best has the
// greatest margin in this round, and is kept unless another pit does better. If
// ctx ends first, Plan gives the best pit proved so far.
func (v *Solver) Plan(ctx context.Context, p game.Position, best game.Pit, margin int) (game.Pit, Result) {
	return v.plan(ctx, p, worthsAt(p), best, margin, rowPits)
}

// ResultOf proves the result of the match after one pit, which has a margin in this round.
func (v *Solver) ResultOf(ctx context.Context, p game.Position, pit game.Pit, margin int) Result {
	all := worthsAt(p)
	for share, w := range all {
		all[share] = min(w, 1) // with no pit to choose, one win is as good as another
	}
	_, result := v.plan(ctx, p, all, pit, margin, 1)
	return result
}

func (v *Solver) plan(ctx context.Context, p game.Position, all []worth, first game.Pit, margin int, pits uint8) (game.Pit, Result) {
	s := v.begin(ctx, p)
	defer v.end(s)
	least, most, pit := s.bestWorth(all, exact.Place(p, first), (margin-exact.Margin(p, 0))/2, pits)
	result := Unproved
	switch {
	case least > 0:
		result = Won
	case most < 0:
		result = Lost
	case least == most && drawsAreProved(optionsOf(p.Rules()), p.Rules().Rounds()-p.Round()):
		result = Drawn
	}
	return exact.Pit(p, pit), result
}

// bestWorth bounds what the root's mover can be sure of, and the bounds meet unless s.err is set.
// It tries so many pits, and keeps to the first, which takes the greatest share, unless another is worth more.
func (s *search) bestWorth(all []worth, pit uint8, share int, pits uint8) (least, most worth, best uint8) {
	// Either seat may take the most, and the other can then only give seeds away.
	least, most = slices.Min(all[share:]), slices.Max(all[:share+1])
	for w := least + 1; w <= most && s.err == nil; w++ {
		if !slices.Contains(all, w) {
			continue
		}
		if better, ok := s.pitWorth(all, w, pit, pits); ok {
			least, pit = w, better
		} else if s.err == nil {
			most = least
		}
	}
	return least, most, pit
}

// pitWorth looks for a pit that is sure of so much, starting with the one given.
func (s *search) pitWorth(all []worth, w worth, first, pits uint8) (uint8, bool) {
	suits := make([]bool, len(all))
	for share := range all {
		suits[share] = all[share] >= w
	}
	t := newTarget(suits)
	for i := range pits {
		if pit := (first + i) % rowPits; s.root.Own.Seeds(pit) > 0 && s.pitHits(t, pit) {
			return pit, s.err == nil
		}
	}
	return 0, false
}
