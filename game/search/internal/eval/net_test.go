package eval

import (
	"math/rand/v2"
	"testing"

	"mancala/game"
	"mancala/game/search/internal/board"
)

// randomRings calls visit with every board of some random games.
func randomRings(v game.Variant, games int, visit func(*board.Ring)) {
	random, start := rand.New(rand.NewPCG(1, 2)), v.Rules().Start(game.South)
	var round board.Round
	round.Reset(start)
	for range games {
		b := round.Board(start)
		for ply := 0; ply < 300 && !b.Over(); ply++ {
			var ring board.Ring
			round.Ring(&b, &ring)
			visit(&ring)
			for from := b; !round.Play(&from, game.Pit(random.IntN(round.Pits())), &b); {
				b = from
			}
		}
	}
}

func TestNetsSeeACaptureComing(t *testing.T) {
	for v, c := range map[game.Variant]struct{ ready, spoilt board.Ring }{
		game.Oware: {board.Ring{3, 3, 1, 1, 1, 4, 2, 2, 2, 2, 4, 4}, board.Ring{3, 3, 1, 1, 1, 4, 2, 2, 2, 4, 4, 2}},
		game.Toguz: {board.Ring{4, 4, 4, 4, 4, 4, 4, 1, 4, 4, 4, 31, 4, 4, 4, 4, 4, 4}, board.Ring{4, 4, 4, 4, 4, 4, 4, 1, 4, 4, 4, 30, 4, 4, 4, 4, 4, 4}},
	} {
		pits := v.Rules().Pits()
		if ready, spoilt := For(v.Rules()).Margin(&c.ready, pits), For(v.Rules()).Margin(&c.spoilt, pits); ready < spoilt+2*board.Seed {
			t.Errorf("%s: %d with a big capture to make, and %d without", v, ready, spoilt)
		}
	}
}

func TestAHugePitHasTheLevelOfOneThatLandsAlike(t *testing.T) {
	for seeds := range game.Toguz.Rules().Total() + 1 {
		if level := int(pitLevels[seeds]); level >= tuzdikLevel || (seeds-level)%18 != 0 || seeds < tuzdikLevel && level != seeds {
			t.Errorf("%d seeds have level %d", seeds, level)
		}
	}
}
