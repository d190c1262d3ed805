package render

import (
	"image"
	"image/color"

	"mancala/game"
	"mancala/render/internal/paint"
)

// A picture's measures, in pixels. Heights are distances from the middle line.
const (
	pictureHeight = 572
	middle        = pictureHeight / 2
	slabHeight    = 424
	slabMargin    = 12

	pitch                   = 94
	pitWidth, pitHeight     = 82, 112
	storeWidth, storeHeight = 90, 272
	// storeInset runs from the picture's edge to a store's centre, and pitInset to the first pit's.
	storeInset = 78
	pitInset   = storeInset + 102

	pitLine   = 82
	countLine = 172
	laneLine  = 248
)

// layout places things in the picture of a board with so many pits in a row.
type layout int

func (l layout) width() int { return 2*pitInset + (int(l)-1)*pitch }

// outward is the way down the picture to a seat's edge, and the way across that it sows.
func outward(seat game.Seat) int {
	if seat == game.South {
		return 1
	}
	return -1
}

// at gives the point in a spot's column, on its seat's side of the middle line.
func (l layout) at(spot game.Spot, line int) image.Point {
	x := pitInset + int(spot.Pit)*pitch
	if spot.Pit == game.Store {
		x = l.width()/2 + outward(spot.Seat)*(l.width()/2-storeInset)
	}
	return image.Pt(x, middle+outward(spot.Seat)*line)
}

func (l layout) centre(spot game.Spot) image.Point {
	if spot.Pit == game.Store {
		return l.at(spot, 0)
	}
	return l.at(spot, pitLine)
}

func storeOf(seat game.Seat) game.Spot { return game.Spot{Seat: seat, Pit: game.Store} }

// tints match Colour.
var tints = [2]color.RGBA{game.South: paint.Orange, game.North: paint.Blue}

var (
	pitShape   = paint.Box(pitWidth, pitHeight, pitWidth/2)
	storeShape = paint.Box(storeWidth, storeHeight, storeWidth/2)
)
