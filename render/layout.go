package render

import (
	"image"
	"image/color"

	"mancala/game"
	"mancala/render/internal/paint"
)

// A picture's measures, in pixels. A phone shows it at a third of this size.
const (
	pictureWidth, pictureHeight = 930, 384
	woodHeight                  = 256

	pitHeight   = 96
	plateHeight = 54
	storeWidth  = 96
	storeHeight = 228
	discRadius  = 50
	// storeInset runs from the picture's edge to a store's centre, and rowInset to the start of a row.
	storeInset = 58
	rowInset   = 114

	// These run from the middle line to the centre of a pit, of its count, and of a store's count.
	pitLine   = 72
	countLine = 160
	scoreLine = 137
)

// layout places things in the picture of a board with so many pits in a row, and one seat at the foot.
type layout struct {
	pits      int
	near      game.Seat
	direction game.Direction
}

// edge gives the edge of the picture that a seat has: South for the foot, and North for the top.
func (l layout) edge(seat game.Seat) game.Seat {
	if l.near == game.North {
		return seat.Other()
	}
	return seat
}

// pitch is the distance from one pit to the next.
func (l layout) pitch() int { return (pictureWidth - 2*rowInset) / l.pits }

func (l layout) pitWidth() int { return min(l.pitch()-8, 120) }

func (l layout) pitShape() paint.Shape {
	return paint.Box(float64(l.pitWidth()), pitHeight, float64(min(l.pitWidth(), pitHeight))/2)
}

// outward is the way down the picture to an edge, and the way across that its row sows anticlockwise.
func outward(edge game.Seat) int {
	if edge == game.South {
		return 1
	}
	return -1
}

// heading is 1 if a seat sows to the right, and -1 if to the left.
func (l layout) heading(seat game.Seat) int {
	if l.direction == game.Clockwise {
		return -outward(l.edge(seat))
	}
	return outward(l.edge(seat))
}

// at gives the point in a spot's column, on its seat's side of the middle line.
func (l layout) at(spot game.Spot, line int) image.Point {
	x := (2*int(spot.Pit) + 1 - l.pits) * l.pitch() / 2
	if spot.Pit == game.Store {
		x = outward(spot.Seat) * (pictureWidth/2 - storeInset)
	}
	return image.Pt(x*l.heading(game.South), outward(l.edge(spot.Seat))*line).Add(image.Pt(pictureWidth/2, pictureHeight/2))
}

// centre gives where a spot's seeds lie. Those of a store keep clear of its count.
func (l layout) centre(spot game.Spot) image.Point {
	if spot.Pit == game.Store {
		return l.at(spot, -12)
	}
	return l.at(spot, pitLine)
}

func storeOf(seat game.Seat) game.Spot { return game.Spot{Seat: seat, Pit: game.Store} }

var boardWood = paint.Wood.At(0.84)

// tints match Colour.
var tints = [2]color.RGBA{game.South: paint.Orange, game.North: paint.Blue}
