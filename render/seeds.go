package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"mancala/game"
	"mancala/render/internal/paint"
)

// tamarindSeeds draws a handful of glossy seeds, no two alike.
func tamarindSeeds() []paint.Sprite {
	seeds := make([]paint.Sprite, 11)
	for i := range seeds {
		shape := paint.Box(22+float64(i%3), 18, 8+float64(i%2)).Turn(float64(i) * 1.1)
		tone := 0.2 + 0.025*float64(i%4)
		seeds[i] = paint.NewSprite(34, 34).
			Shadow(shape.Move(1.5, 2.5), 4, paint.Fade(paint.Ink, 0.55)).
			Shade(shape, func(x, y float64) color.RGBA {
				edge := paint.Clamp(1 + shape(x, y)/5)
				gloss := paint.Clamp(1 - math.Hypot((x+3)/5, (y+4)/3.4))
				return paint.Tamarind.At(tone + edge*(0.12*shape.Facing(x, y)-0.1) + 0.7*gloss)
			})
	}
	return seeds
}

// heap is where each seed comes to rest in a hollow, in the order that they
// fall, so that adding one moves no other.
type heap []image.Point

// newHeap packs layer upon layer, each from the centre outwards.
func newHeap(shape paint.Shape, width, height int) heap {
	const (
		mostSeeds = math.MaxUint8
		spacing   = 20
		clearance = 13
	)
	random := rand.New(rand.NewPCG(7, 2))
	var h heap
	for len(h) < mostSeeds {
		places := make([]image.Point, width*height/8)
		for i := range places {
			places[i] = image.Pt(random.IntN(width)-width/2, random.IntN(height)-height/2)
		}
		remoteness := func(p image.Point) int { return p.X*p.X*height + p.Y*p.Y*width }
		slices.SortStableFunc(places, func(a, b image.Point) int { return cmp.Compare(remoteness(a), remoteness(b)) })
		layer := len(h)
		for _, p := range places {
			touches := func(q image.Point) bool { d := p.Sub(q); return d.X*d.X+d.Y*d.Y < spacing*spacing }
			if shape(float64(p.X), float64(p.Y)) < -clearance && !slices.ContainsFunc(h[layer:], touches) {
				h = append(h, p)
			}
		}
	}
	return h
}

// pour draws every seed of a pit or store. Neighbours mirror the heap, so as not to look alike.
func (k *kit) pour(c paint.Canvas, l layout, spot game.Spot, seeds int) {
	h, centre := k.pitHeap, l.centre(spot)
	if spot.Pit == game.Store {
		h = k.storeHeap
	}
	variety := int(spot.Pit) + 6*int(spot.Seat)
	for i, p := range h[:seeds] {
		p = image.Pt(p.X*(1-variety&1*2), p.Y*(1-variety&2))
		c.Stamp(k.seeds[(i+3*variety)%len(k.seeds)], centre.Add(p))
	}
}
