package kalah

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/game"
	"mancala/game/search/internal/exact"
)

// drawPosition heaps the seeds unevenly, so that laps and captures are both common.
func drawPosition(t *rapid.T) game.Position {
	rules, err := game.ParseRules(fmt.Sprintf("kalah pits=%d seeds=%d capture=%s",
		rapid.IntRange(minPits, maxPits).Draw(t, "pits"), rapid.IntRange(2, 8).Draw(t, "seeds"),
		rapid.SampledFrom([]string{"always", "occupied", "none"}).Draw(t, "capture")))
	if err != nil {
		t.Fatal(err)
	}
	cells, left := make([]int, 2*rules.Pits()), rules.Total()-2
	cells[rapid.IntRange(0, rules.Pits()-1).Draw(t, "south")]++
	cells[rapid.IntRange(rules.Pits(), len(cells)-1).Draw(t, "north")]++
	for range rapid.IntRange(0, 20).Draw(t, "heaps") {
		heap := rapid.IntRange(0, left).Draw(t, "heap")
		cells[rapid.IntRange(0, len(cells)-1).Draw(t, "cell")] += heap
		left -= heap
	}
	words := make([]string, len(cells))
	for i, seeds := range cells {
		words[i] = strconv.Itoa(seeds)
	}
	p, err := rules.ParsePosition(fmt.Sprintf("%s/%s/%d,0/%s", strings.Join(words[:rules.Pits()], ","),
		strings.Join(words[rules.Pits():], ","), left, rapid.SampledFrom([]string{"S", "N"}).Draw(t, "turn")))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkSow(t *rapid.T, p game.Position, pit game.Pit) game.Position {
	want, err := p.Move(pit)
	if err != nil {
		t.Fatal(err)
	}
	after, gain, again := kindOf(p.Rules()).sow(exact.Pack(p), exact.Place(p, pit))
	agrees := over(after) == want.After.Over() && again == (want.Result == game.InStore)
	switch {
	case over(after):
		gain += after.Own.Total()
	case again:
		agrees = agrees && after == exact.Pack(want.After)
	default:
		agrees = agrees && after.Turned() == exact.Pack(want.After)
	}
	if !agrees || gain != want.After.Score(p.Turn())-p.Score(p.Turn()) {
		t.Fatalf("%s, %s, %s: got %x, gain %d, again %t; want %s", p.Rules(), p, pit, after, gain, again, want.After)
	}
	return want.After
}

func TestSowAgreesWithGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			for p := drawPosition(t); !p.Over(); {
				var successors []game.Position
				for _, pit := range p.Legal() {
					successors = append(successors, checkSow(t, p, pit))
				}
				p = successors[rapid.IntRange(0, len(successors)-1).Draw(t, "move")]
			}
		}
	})
}

func TestRankNamesABoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		kind, b := kindOf(p.Rules()), exact.Pack(p)
		rank := kind.Rank(b)
		if rank < kind.Count(b.Total()-1) || rank >= kind.Count(b.Total()) || kind.Unrank(rank) != b {
			t.Fatalf("%x has rank %d, which gives %x", b, rank, kind.Unrank(rank))
		}
	})
}

func TestEveryKeyFitsAWord(t *testing.T) {
	rules, err := game.ParseRules("kalah pits=7 seeds=8")
	if err != nil {
		t.Fatal(err)
	}
	if count := kindOf(rules).Count(maxSeeds); rules.Total() != maxSeeds || count > (1<<64-1)/uint64(kindCount) {
		t.Errorf("%d seeds give %d boards", rules.Total(), count)
	}
}

func TestExposed(t *testing.T) {
	rules := game.Kalah.Rules()
	// A and C both land in an empty pit; E lands in one that is not.
	p, err := rules.ParsePosition("1,0,1,0,1,1/2,3,4,5,6,7/10,7/S")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := kindOf(rules).exposed(exact.Pack(p)), p.Seeds(game.North, 1)+p.Seeds(game.North, 3); got != want {
		t.Errorf("%d seeds exposed; want %d", got, want)
	}
}
