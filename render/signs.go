package render

import (
	"image/color"
	"math"

	"mancala/game"
	"mancala/render/internal/paint"
)

// token draws a flat sign with an edge and a shadow, so that it stands out on wood or seeds.
func token(size int, shape paint.Shape, fill, edge color.RGBA) paint.Sprite {
	return paint.NewSprite(size, size).
		Shadow(shape.Grow(2).Move(2, 3), 4, paint.Fade(paint.Ink, 0.45)).
		Fill(shape.Grow(2.5), edge).Fill(shape, fill)
}

// openHand has its palm at the origin and its fingers up.
var openHand = paint.Union(
	paint.Box(54, 50, 20),
	paint.Line(-20, -8, -24, -42, 12), paint.Line(-7, -8, -8, -51, 12),
	paint.Line(7, -8, 8, -48, 12), paint.Line(21, -6, 24, -35, 11),
	paint.Line(-20, 12, -40, -9, 13),
)

func handSign() paint.Sprite {
	return token(76, openHand.Move(6, 15).Scale(0.62), paint.Cream, paint.Ink)
}

// sowingHand reaches from the middle of the board towards the row at an edge.
func sowingHand(mover, edge game.Seat) paint.Sprite {
	shape := openHand
	if edge == game.South {
		shape = shape.Turn(math.Pi)
	}
	return token(144, shape, tints[mover], paint.Ink).Fill(paint.Box(54, 46, 20), paint.Cream)
}

func burst() paint.Sprite { return starSign(10, 45, 36, paint.Red, paint.Cream) }

func star() paint.Sprite { return starSign(5, 36, 17, paint.Cream, paint.Ink) }

// starSign has so many points, the first of them upwards.
func starSign(points int, outer, inner float64, fill, edge color.RGBA) paint.Sprite {
	corners := make([][2]float64, 2*points)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		reach := [2]float64{outer, inner}[i%2]
		corners[i] = [2]float64{sin * reach, -cos * reach}
	}
	return token(2*int(outer)+16, paint.Polygon(corners...), fill, edge)
}

func ring(l layout, c color.RGBA) paint.Sprite {
	stroke := l.pitShape().Outline(7)
	return paint.NewSprite(l.pitWidth()+14, pitHeight+14).Fill(stroke.Grow(1.5), paint.Ink).Fill(stroke, c)
}

// countPlate is the arrow that holds a pit's count. It points the way that seat sows, and is dark unless lit.
func countPlate(l layout, seat game.Seat, lit bool) paint.Sprite {
	const slant, y = 6, plateHeight / 2
	x := float64(l.pitch())/2 - 3
	shape := paint.Polygon(
		[2]float64{-x - slant, -y}, [2]float64{x - slant, -y}, [2]float64{x + slant, 0},
		[2]float64{x - slant, y}, [2]float64{-x - slant, y}, [2]float64{-x + slant, 0},
	).Turn(math.Pi * float64(1-l.heading(seat)) / 2)
	plate := paint.NewSprite(l.pitch()+4*slant, plateHeight+2).Fill(shape, tints[seat])
	if !lit {
		// Only the long edges stay bright: a whole outline would crowd the digits.
		inside := func(x, y float64) float64 { return max(shape(x, y)-1, math.Abs(y)-plateHeight/2+4) }
		plate.Fill(inside, paint.Mix(paint.Cloth, tints[seat], 1.0/3))
	}
	return plate
}

func twig() paint.Sprite {
	stick := paint.Union(paint.Line(-30, 40, 0, 0, 11), paint.Line(0, 0, 30, -40, 9), paint.Line(-6, 8, 16, 10, 6), paint.Line(6, -8, -4, -22, 6))
	blade := paint.Shape(func(x, y float64) float64 { return math.Hypot(x, math.Abs(y)+12) - 20 })
	leaves := paint.Union(blade.Turn(0.7).Move(25, 19), blade.Turn(0.9).Move(-12, -31))
	return token(112, paint.Union(stick, leaves).Grow(-1), paint.Leaf, paint.Ink).Fill(stick.Grow(-0.5), paint.Wood.At(0.3))
}

func flame() paint.Sprite {
	fire := paint.Union(paint.Disc(25).Move(0, 12), paint.Polygon([2]float64{-24, 6}, [2]float64{-18, -22}, [2]float64{-8, -12}, [2]float64{5, -40}, [2]float64{24, 4}))
	return token(96, fire, paint.Red, paint.Ink).Fill(fire.Scale(0.5).Move(0, 14), paint.Orange)
}

// cow is a cow's face, for a pasu.
func cow() paint.Sprite {
	horns := paint.Union(paint.Line(-14, -20, -25, -35, 7), paint.Line(14, -20, 25, -35, 7))
	head := paint.Union(paint.Box(44, 58, 19).Move(0, 3), paint.Line(-34, -10, 34, -10, 13), horns)
	dots := paint.Union(paint.Disc(4).Move(-10, -6), paint.Disc(4).Move(10, -6), paint.Disc(3).Move(-9, 22), paint.Disc(3).Move(9, 22))
	return token(96, head, paint.Cream, paint.Ink).Fill(paint.Box(44, 24, 12).Move(0, 21), paint.Wood.At(0.7)).Fill(dots, paint.Ink)
}

// pennant stands in a tuzdik. It has the colour of the seat that it pays, and points to the store of that seat's edge.
func pennant(owner, edge game.Seat) paint.Sprite {
	x := 20 * float64(outward(edge))
	cloth := paint.Polygon([2]float64{-x, -38}, [2]float64{1.5 * x, -13}, [2]float64{-x, 12})
	pole := paint.Line(-x, -38, -x, 34, 5)
	return token(96, cloth, tints[owner], paint.Ink).Fill(pole.Grow(2), paint.Ink).Fill(pole, paint.Cream)
}

// saadaSign is a struck-through circle: nothing here to lift.
func saadaSign() paint.Sprite {
	return token(72, paint.Union(paint.Disc(20).Outline(7), paint.Line(-13, 13, 13, -13, 7)), paint.Cream, paint.Ink)
}
