package eval

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/board"
)

func TestRanksHaveNoGaps(t *testing.T) {
	boards := firstRank(EndingSeeds + 1)
	if boards != 9_657_700 || len(endings) != int(boards/2) {
		t.Fatalf("%d boards in %d bytes", boards, len(endings))
	}
	for i := uint32(0); i < boards; i += 997 {
		ring := unrank(i)
		if got, seeds := rank(&ring); got != i || i < firstRank(seeds) || i >= firstRank(seeds+1) {
			t.Fatalf("rank %d gives %v, which gives %d and %d seeds", i, ring, got, seeds)
		}
	}
}

func TestTheTableIsUpToDate(t *testing.T) {
	if made := MakeEndings(5); !strings.HasPrefix(endings, string(made)) {
		t.Error("oware.endings is out of date: remake it")
	}
}

// No board with these counts of seeds needs a repetition, so each is worth just what its best move is.
func TestEachValueIsThatOfTheBestMove(t *testing.T) {
	var round board.Round
	round.Reset(game.Oware.Rules().Start(game.South))
	random := rand.New(rand.NewPCG(1, 2))
	for _, seeds := range []int{5, 10, 11, 12, 14} {
		for range 2000 {
			ring := unrank(firstRank(seeds) + random.Uint32N(firstRank(seeds+1)-firstRank(seeds)))
			from, best, canMove := round.FromRing(&ring), -seeds, false
			for pit := range game.Pit(rowPits) {
				var to board.Board
				if round.Play(&from, pit, &to) {
					var next board.Ring
					round.Ring(&to, &next)
					best, canMove = max(best, round.Lead(&to, game.South)-EndingMargin(&next)), true
				}
			}
			if canMove && EndingMargin(&ring) != best {
				t.Fatalf("%v is worth %d, but its best move %d", ring, EndingMargin(&ring), best)
			}
		}
	}
}

// playedOut values a game by playing every line in package game, which knows the rule of repetition.
func playedOut(g *game.Game) int {
	p, best := g.Position(), -100
	for _, pit := range p.Legal() {
		next := g.Clone()
		m, _ := next.Play(pit)
		if m.Ending != game.Unfinished {
			best = max(best, m.Settled.Score(m.Seat)-m.Settled.Score(m.Seat.Other()))
		} else {
			best = max(best, -playedOut(next))
		}
	}
	return best
}

func TestTwoSeedsThatChaseEachOtherEndAsTheRulesSay(t *testing.T) {
	checked := 0
	for i := firstRank(2); i < firstRank(3); i++ {
		ring := unrank(i)
		row := func(seeds ...uint8) string {
			text := make([]string, len(seeds))
			for pit, n := range seeds {
				text[pit] = string('0' + n)
			}
			return strings.Join(text, ",")
		}
		p, err := game.Oware.Rules().ParsePosition(row(ring[:6]...) + "/" + row(ring[11], ring[10], ring[9], ring[8], ring[7], ring[6]) + "/23,23/S")
		if err != nil {
			continue // the game would already be over
		}
		g := game.New(p)
		if checked++; EndingMargin(&ring) != playedOut(g) {
			t.Errorf("%v is worth %d, want %d", ring, EndingMargin(&ring), playedOut(g))
		}
	}
	if checked < 30 {
		t.Errorf("only %d boards were checked", checked)
	}
}
