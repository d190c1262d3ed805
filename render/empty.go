package render

import (
	"image"
	"image/color"

	"mancala/game"
	"mancala/render/internal/paint"
)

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
