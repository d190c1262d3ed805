package render

import (
	"image"
	"image/color"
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

// emptyBoard is the background of one layout, and the sprites that are cut to its size.
type emptyBoard struct {
	background            paint.Canvas
	chosenRing, takenRing paint.Sprite
	// These are indexed by seat.
	sowingRings, plates, litPlates [2]paint.Sprite
}

func newEmptyBoard(l layout, letters paint.Font) *emptyBoard {
	c := paint.NewCanvas(pictureWidth, pictureHeight)
	b := &emptyBoard{background: c, chosenRing: ring(l, paint.Cream), takenRing: ring(l, paint.Red)}
	wood := paint.Box(pictureWidth-4, woodHeight, 56)
	c.Stamp(paint.NewSprite(pictureWidth, woodHeight).Fill(wood, boardWood), image.Pt(pictureWidth/2, pictureHeight/2))

	pit := hollow(l.pitShape(), l.pitWidth(), pitHeight)
	for column := range game.Pit(l.pits) {
		for _, seat := range seats {
			c.Stamp(pit, l.centre(game.Spot{Seat: seat, Pit: column}))
		}
		c.Write(letters, column.String(), l.at(game.Spot{Pit: column}, 0), paint.Ink)
	}
	store := paint.Box(storeWidth, storeHeight, storeWidth/2)
	for _, seat := range seats {
		tint := tints[seat]
		c.Stamp(hollow(store, storeWidth, storeHeight).Fill(store.Grow(-2).Outline(9), tint), l.at(storeOf(seat), 0))
		c.Stamp(token(2*discRadius+20, paint.Disc(discRadius), tint, paint.Cloth), l.at(storeOf(seat), scoreLine))
		b.sowingRings[seat], b.plates[seat], b.litPlates[seat] = ring(l, tint), countPlate(l, seat, false), countPlate(l, seat, true)
	}
	return b
}

// hollow shades a bowl that is lit from the upper left.
func hollow(shape paint.Shape, width, height int) paint.Sprite {
	return paint.NewSprite(width+8, height+8).Shade(shape, func(x, y float64) color.RGBA {
		return paint.Wood.At(0.64 - 0.24*paint.Clamp(0.5+shape(x-4, y-9)/18))
	})
}
