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

func handSign(scale float64) paint.Sprite {
	return token(int(100*scale)+12, openHand.Move(6, 15).Scale(scale), paint.Cream, paint.Ink)
}

// sowingHand reaches from the middle of the board towards a row.
func sowingHand(mover, row game.Seat) paint.Sprite {
	shape := openHand.Scale(1.1)
	if row == game.South {
		shape = shape.Turn(math.Pi)
	}
	return token(144, shape, tints[mover], paint.Ink).Fill(paint.Box(54, 44, 20), paint.Cream)
}

func burst(radius float64) paint.Sprite {
	corners := make([][2]float64, 20)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		reach := radius * (1 - 0.24*float64(i%2))
		corners[i] = [2]float64{sin * reach, cos * reach}
	}
	return token(2*int(radius)+16, paint.Polygon(corners...), paint.Red, paint.Cream)
}

func ring(stroke paint.Shape, c color.RGBA) paint.Sprite {
	return paint.NewSprite(pitWidth+18, pitHeight+18).Fill(stroke.Grow(1.5), paint.Fade(paint.Ink, 0.75)).Fill(stroke, c)
}

var (
	solidRim = pitShape.Grow(1).Outline(6)
	// dottedRim is quiet enough to go round every pit at once.
	dottedRim = func() paint.Shape {
		const straight = (pitHeight - pitWidth) / 2
		var dots []paint.Shape
		for i := range 7 {
			sin, cos := math.Sincos(math.Pi * float64(i) / 6)
			dots = append(dots, paint.Disc(3.5).Move(cos*pitWidth/2, straight+sin*pitWidth/2))
		}
		half := paint.Union(dots...)
		return paint.Union(half, half.Turn(math.Pi))
	}()
)

func twig() paint.Sprite {
	stick := paint.Union(
		paint.Line(-36, 52, -8, 12, 11), paint.Line(-8, 12, 10, -20, 10), paint.Line(10, -20, 36, -52, 8),
		paint.Line(-8, 12, 22, 6, 6), paint.Line(6, -14, -4, -34, 5),
	)
	blade := paint.Shape(func(x, y float64) float64 { return math.Hypot(x, math.Abs(y)+12) - 20 })
	leaves := paint.Union(blade.Turn(0.7).Move(29, 15), blade.Turn(0.9).Move(-12, -44))
	return token(132, paint.Union(stick, leaves).Grow(-1), paint.Leaf, paint.Ink).
		Shade(stick.Grow(-0.5), func(x, y float64) color.RGBA {
			return paint.Wood.At(0.27 + 0.16*stick.Facing(x, y) + 0.08*noise(x/3, y/6))
		})
}

// pennant is planted in a tuzdik, in the colour of the seat that it pays.
func pennant(owner game.Seat) paint.Sprite {
	cloth := paint.Polygon([2]float64{-25, -42}, [2]float64{36, -42}, [2]float64{25, -19}, [2]float64{36, 4}, [2]float64{-25, 4})
	pole := paint.Union(paint.Line(-25, -46, -25, 30, 5), paint.Line(-29, 31, -17, 31, 6))
	return token(112, cloth, tints[owner], paint.Ink).Fill(pole.Grow(2), paint.Ink).Fill(pole, paint.Cream)
}

// saadaSign is a struck-through circle: nothing here to lift.
func saadaSign() paint.Sprite {
	return token(72, paint.Union(paint.Disc(20).Outline(7), paint.Line(-13, 13, 13, -13, 7)), paint.Cream, paint.Ink)
}

func chevron(seat game.Seat, c color.RGBA) paint.Sprite {
	tip := 6 * float64(outward(seat))
	return paint.NewSprite(24, 36).Fill(paint.Union(paint.Line(-tip, -11, tip, 0, 6), paint.Line(-tip, 11, tip, 0, 6)), c)
}
