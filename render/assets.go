package render

import (
	"sync"

	"mancala/game"
	"mancala/render/internal/paint"
)

// assets holds all that is slow to draw. It is made on first use and never changes.
type assets struct {
	small, medium, large, huge paint.Font
	// boards is indexed by the length of a row, the near seat and the game.Direction.
	boards [game.MaxPits + 1][2][2]func() *emptyBoard

	seeds                                      []paint.Sprite
	hand, burst, star, twig, saada, flame, cow paint.Sprite
	// These are indexed by the seat whose colour they have, and then by an edge.
	pennants, sowingHands [2][2]paint.Sprite
}

var sharedAssets = sync.OnceValue(func() *assets {
	a := &assets{
		small: paint.NewFont(35), medium: paint.NewFont(42), large: paint.NewFont(52), huge: paint.NewFont(64),
		seeds: tamarindSeeds(), hand: handSign(), burst: burst(), star: star(), twig: twig(), saada: saadaSign(), flame: flame(), cow: cow(),
	}
	for _, seat := range seats {
		for pits := range a.boards {
			for direction := range game.Clockwise + 1 {
				a.boards[pits][seat][direction] = sync.OnceValue(func() *emptyBoard { return newEmptyBoard(layout{pits, seat, direction}, a.medium) })
			}
		}
		for _, edge := range seats {
			a.pennants[seat][edge], a.sowingHands[seat][edge] = pennant(seat, edge), sowingHand(seat, edge)
		}
	}
	return a
})

func (a *assets) board(l layout) *emptyBoard { return a.boards[l.pits][l.near][l.direction]() }
