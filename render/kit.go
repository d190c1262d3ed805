package render

import (
	"errors"
	"sync"

	"mancala/game"
	"mancala/render/internal/paint"
)

// kit holds all that is slow to draw. It is made on first use and never changes.
type kit struct {
	small, medium, large paint.Lettering
	// boards holds an empty board for each length of row, each carved on first use.
	boards [game.MaxPits + 1]func() paint.Canvas

	seeds              []paint.Sprite
	pitHeap, storeHeap heap

	rings             map[Mark]paint.Sprite
	hand, smallHand   paint.Sprite
	burst, smallBurst paint.Sprite
	twig, saada       paint.Sprite

	// These have one for each seat.
	plates, discs, flags, halos [2]paint.Sprite
	arrows, litArrows           [2]paint.Sprite
	// sowingHands is indexed by the mover, then by the row reached for.
	sowingHands [2][2]paint.Sprite
}

var sharedKit = sync.OnceValues(func() (*kit, error) {
	small, smallErr := paint.NewLettering(32)
	medium, mediumErr := paint.NewLettering(38)
	large, largeErr := paint.NewLettering(52)
	if err := errors.Join(smallErr, mediumErr, largeErr); err != nil {
		return nil, err
	}
	k := &kit{
		small: small, medium: medium, large: large,
		seeds:     tamarindSeeds(),
		pitHeap:   newHeap(pitShape, pitWidth, pitHeight),
		storeHeap: newHeap(storeShape, storeWidth, storeHeight),
		rings: map[Mark]paint.Sprite{
			Chosen: ring(solidRim, paint.Cream),
			Lifted: ring(dottedRim, paint.Cream),
			Taken:  ring(solidRim, paint.Red),
		},
		hand: handSign(0.62), smallHand: handSign(0.44),
		burst: burst(41), smallBurst: burst(20),
		twig: twig(), saada: saadaSign(),
	}
	for pits := range k.boards {
		k.boards[pits] = sync.OnceValue(func() paint.Canvas { return k.carve(layout(pits)) })
	}
	for _, seat := range seats {
		tint := tints[seat]
		k.plates[seat] = token(112, paint.Box(92, 52, 20), tint, paint.Ink)
		k.discs[seat] = paint.NewSprite(56, 56).Fill(paint.Disc(26), tint)
		k.flags[seat], k.halos[seat] = pennant(seat), ring(solidRim.Grow(2), tint)
		k.arrows[seat], k.litArrows[seat] = chevron(seat, paint.Fade(tint, 0.67)), chevron(seat, paint.Ink)
		for _, row := range seats {
			k.sowingHands[seat][row] = sowingHand(seat, row)
		}
	}
	return k, nil
})
