package aliguli

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

const smallMemory = 4 << 20

func skipLongSolve(t *testing.T) {
	t.Helper()
	if testing.Short() || racing {
		t.Skip("long solves run without -short and -race")
	}
}

func mustRules(t rapid.TB, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func mustPosition(t rapid.TB, rules, text string) game.Position {
	t.Helper()
	p, err := mustRules(t, rules).ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// everyFiveSeedRules lists the rules that the book covers.
func everyFiveSeedRules(t rapid.TB) (all []game.Rules) {
	for saadas := 1; saadas <= 4; saadas++ {
		for _, ending := range []string{"cleared", "empty-side"} {
			all = append(all, mustRules(t, fmt.Sprintf("aliguli saadas=%d ending=%s", saadas, ending)))
		}
	}
	return all
}

// rulesText writes out options that have no house rules, and then some more.
func rulesText(o matchOptions, more string) string {
	return fmt.Sprintf("aliguli seeds=%d saadas=%d ending=%s %s", o.seeds, o.saadas, strings.Fields(o.String())[2], more)
}

// everyHouse lists the house rules that bear on a round.
func everyHouse() (all []string) {
	for _, pasu := range []string{"none", "4 taker=owner", "4 taker=sower", "6 taker=owner", "6 taker=sower"} {
		all = append(all, "facing=yes pasu="+pasu, "facing=no pasu="+pasu)
	}
	return all
}

// typedPositions draws any position that a player could type, with at most so
// many seeds in play and so many open pits a side.
func typedPositions(mostSeeds, mostOpen int) *rapid.Generator[game.Position] {
	return typedPositionsOf(everyHouse(), mostSeeds, mostOpen)
}

func typedPositionsOf(houses []string, mostSeeds, mostOpen int) *rapid.Generator[game.Position] {
	return rapid.Custom(func(t *rapid.T) game.Position {
		rules := mustRules(t, fmt.Sprintf("%s %s rounds=1 seeds=%d saadas=%d ending=%s",
			rapid.SampledFrom([]string{"aliguli", "pallanguzhi"}).Draw(t, "game"), rapid.SampledFrom(houses).Draw(t, "house"),
			rapid.IntRange(2, 12).Draw(t, "seeds"), rapid.IntRange(1, 4).Draw(t, "saadas"),
			rapid.SampledFrom([]string{"cleared", "empty-side"}).Draw(t, "ending")))
		var open []int
		for side := range 2 {
			pits := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6}).Draw(t, "pits")
			for _, pit := range pits[:mostOpen-rapid.IntRange(0, mostOpen-1).Draw(t, "closed")] {
				open = append(open, side*rowPits+pit)
			}
		}
		most := min(mostSeeds, rules.Total())
		inPlay := most - rapid.IntRange(0, most-2).Draw(t, "captured")
		var seeds [ringPits]int
		for left := inPlay; left > 0; {
			handful := rapid.IntRange(1, left).Draw(t, "handful")
			seeds[rapid.SampledFrom(open).Draw(t, "pit")] += handful
			left -= handful
		}
		b := board{
			sown:  uint8(rapid.IntRange(0, rules.Saadas()-1).Draw(t, "sown")),
			quiet: uint8(rapid.IntRange(0, quietLimit-1).Draw(t, "quiet")),
		}
		set := setting{closed: 1<<ringPits - 1, saadas: 1}
		for _, pit := range open {
			set.closed &^= 1 << pit
			*[]*exact.Row{&b.Own, &b.Other}[pit/rowPits] |= exact.Row(seeds[pit]) << (8 * (pit % rowPits))
		}
		h, mover := state{b, set}.bookKey(), game.Seat(rapid.IntRange(0, 1).Draw(t, "mover"))
		p, err := rules.ParsePosition(typeOut(string(h[:]), rules, mover, rapid.IntRange(0, rules.Total()-inPlay).Draw(t, "store")))
		if err != nil {
			t.Skip(err)
		}
		return p
	})
}

// pitOf gives a seat's pit at a place in sowing order.
func pitOf(seat game.Seat, place uint8) game.Pit {
	return exact.Pit(game.AliGuli.Rules().Start(seat), place)
}

// typeOut writes a bookKey as a position, with so many seeds in North's store and the rest in South's.
func typeOut(name string, rules game.Rules, mover game.Seat, north int) string {
	var rows [2][rowPits]string
	south := rules.Total() - north
	for i, seeds := range []byte(name[2:]) {
		seat, word := mover^game.Seat(i/rowPits), "x"
		if seeds != closedPit {
			word, south = strconv.Itoa(int(seeds)), south-int(seeds)
		}
		rows[seat][pitOf(seat, uint8(i%rowPits))] = word
	}
	return fmt.Sprintf("%s/%s/%d,%d/%s/saadas=%d/quiet=%d",
		strings.Join(rows[game.South][:], ","), strings.Join(rows[game.North][:], ","), south, north, mover, name[0]&15, name[1])
}

// minimax is the plainest solver there is: the rules themselves, with no pruning.
type minimax map[game.Position]int

func (known minimax) best(p game.Position) (int, error) {
	if best, ok := known[p]; ok {
		return best, nil
	}
	best := -p.Rules().Total()
	for _, pit := range p.Legal() {
		margin, err := known.margin(p, pit)
		if err != nil {
			return 0, err
		}
		best = max(best, margin)
	}
	known[p] = best
	return best, nil
}

func (known minimax) margin(p game.Position, pit game.Pit) (int, error) {
	next, err := p.Play(pit)
	if err != nil {
		return 0, err
	}
	if next.Over() {
		return next.Score(p.Turn()) - next.Score(p.Turn().Other()), nil
	}
	margin, err := known.best(next)
	if next.Turn() != p.Turn() {
		margin = -margin
	}
	return margin, err
}
