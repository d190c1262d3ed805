package render

import (
	"image"
	"image/color"
	"math"

	"mancala/game"
	"mancala/render/internal/paint"
)

// carve draws an empty board: all that is the same in every picture of it.
func (k *kit) carve(l layout) paint.Canvas {
	c := paint.NewCanvas(l.width(), pictureHeight)
	centre := image.Pt(l.width()/2, middle)
	slab := paint.Box(float64(l.width()-2*slabMargin), slabHeight, 44)
	c.Stamp(paint.NewSprite(l.width(), slabHeight+40).
		Shadow(slab.Move(2, 7), 16, paint.Fade(paint.Black, 0.6)).
		Shade(slab, func(x, y float64) color.RGBA { return paint.Wood.At(0.74 + grain(x, y) + moulding(slab, x, y)) }), centre)

	pit, store := hollow(pitShape, pitWidth, pitHeight), hollow(storeShape, storeWidth, storeHeight)
	stud := paint.NewSprite(12, 12).Fill(paint.Box(7, 7, 1).Turn(math.Pi/4), paint.Wood.At(0.45))
	for column := range game.Pit(l) {
		for _, seat := range seats {
			c.Stamp(pit, l.centre(game.Spot{Seat: seat, Pit: column}))
		}
		at := l.at(game.Spot{Pit: column}, 0)
		c.Write(k.medium, column.String(), at.Add(image.Pt(1, 2)), paint.Wood.At(0.95))
		c.Write(k.medium, column.String(), at, paint.Wood.At(0.16))
		if column > 0 {
			c.Stamp(stud, at.Sub(image.Pt(pitch/2, 0)))
		}
	}
	for _, seat := range seats {
		c.Stamp(store, l.centre(storeOf(seat)))
		c.Stamp(k.plates[seat], l.at(storeOf(seat), countLine))
		c.Stamp(rosette(), l.at(storeOf(seat), -countLine+2))
	}
	return c
}

// grain gives the wood's figure as a change in lightness. It runs along the
// rows of pixels, which is what keeps the file small.
func grain(x, y float64) float64 {
	across := y + 46*noise(x/420, y/130) + 5*noise(x/110, y/45)
	ring := across/23 + 1.6*noise(7, across/50)
	ring -= math.Floor(ring)
	return 0.05*noise(x/700, across/40) - 0.075*ring*ring*ring*min(1, (1-ring)*9) + 0.022*noise(x/190, across/2.2)
}

// noise varies smoothly between -1 and 1, about once in each unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	corner := func(dx, dy int) float64 {
		h := uint32(int(left)+dx)*0x9e3779b1 ^ uint32(int(top)+dy)*0x85ebca77
		h = (h ^ h>>15) * 0x2c1b3c6d
		return float64((h^h>>13)&0xffff)/0x8000 - 1
	}
	ease := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	return ease(ease(corner(0, 0), corner(1, 0), x-left), ease(corner(0, 1), corner(1, 1), x-left), y-top)
}

// moulding gives the light on the slab's rounded edge.
func moulding(slab paint.Shape, x, y float64) float64 {
	const bevel, worn = 11, 46
	depth := -slab(x, y)
	if depth > worn {
		return 0
	}
	slope, wear := paint.Clamp(1-depth/bevel), 1-depth/worn
	return slope*(0.3*slab.Facing(x, y)-0.14*slope) - 0.09*wear*wear
}

// hollow shades a bowl into the wood, and lets the grain show through.
func hollow(shape paint.Shape, width, height int) paint.Sprite {
	return paint.NewSprite(width+12, height+12).
		Shadow(shape.Grow(1).Move(1, 2), 3, paint.Fade(paint.Wood.At(1), 0.8)).
		Shade(shape, func(x, y float64) color.RGBA {
			wall := paint.Clamp(1 + shape(x, y)/34)
			cast := paint.Clamp(0.5 + shape(x-7, y-13)/16)
			return paint.Fade(paint.Wood.At(0.55-wall*wall*(0.17+0.1*shape.Facing(x, y))-0.19*cast), 0.86)
		})
}

// rosette is a chip-carved flower.
func rosette() paint.Sprite {
	const petals = 8
	petal := paint.Polygon([2]float64{0, 5}, [2]float64{4.5, 15}, [2]float64{0, 24}, [2]float64{-4.5, 15})
	s := paint.NewSprite(56, 56)
	for i := range petals {
		cut := petal.Turn(2 * math.Pi * float64(i) / petals)
		s.Shade(cut, func(x, y float64) color.RGBA { return paint.Wood.At(0.5 - 0.26*cut.Facing(x, y)) })
	}
	return s
}
