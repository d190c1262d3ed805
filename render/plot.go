package render

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"mancala/game"
	"mancala/render/internal/paint"
)

const plotWidth, plotHeight = pictureWidth, 324

var plotArea = image.Rect(92, 24, 830, 260)

// Plot draws South's margin through a game as a PNG: above the line, in its
// Colour, while South leads, and below it while North does. The foot counts the
// margins from 1. The one at index mark is ringed and given its number, unless mark is -1.
func Plot(margins []int, mark int) ([]byte, error) {
	if mark < -1 || mark >= len(margins) || len(margins) == 0 {
		return nil, fmt.Errorf("%d margins cannot be plotted with a mark at %d", len(margins), mark)
	}
	p := plot{sharedAssets(), paint.NewCanvas(plotWidth, plotHeight), margins, roundStep(max(-slices.Min(margins), slices.Max(margins)))}
	p.drawAxes()
	p.drawCurve()
	if mark >= 0 {
		p.drawMark(mark)
	}
	return p.canvas.PNG()
}

type plot struct {
	assets  *assets
	canvas  paint.Canvas
	margins []int
	// reach is the margin at the top of the plot.
	reach int
}

// roundStep gives a round number no less than n, and at least 1.
func roundStep(n int) int {
	for scale := 1; ; scale *= 10 {
		for _, tenths := range []int{10, 15, 20, 25, 30, 40, 50, 60, 80} {
			if step := scale * tenths / 10; step >= n {
				return step
			}
		}
	}
}

func (p plot) span() int { return max(len(p.margins)-1, 1) }

func (p plot) x(index int) int { return plotArea.Min.X + index*plotArea.Dx()/p.span() }

func (p plot) y(margin float64) int {
	return plotArea.Min.Y + int(math.Round((1-margin/float64(p.reach))*float64(plotArea.Dy())/2))
}

// lead writes a margin with no sign: its half of the plot says whose it is.
func lead(margin int) string { return strconv.Itoa(max(margin, -margin)) }

func (p plot) drawAxes() {
	c, a := p.canvas, p.assets
	faint, label := paint.Fade(paint.Cream, 0.17), paint.Fade(paint.Cream, 0.83)
	for margin := -p.reach; margin <= p.reach; margin += p.reach {
		y := p.y(float64(margin))
		c.Fill(image.Rect(plotArea.Min.X, y-1, plotArea.Max.X, y+1), faint)
		c.Write(a.small, lead(margin), image.Pt(plotArea.Min.X-14-a.small.Width(lead(margin))/2, y), label)
	}
	step := roundStep((p.span() + 5) / 6)
	for index := step - 1; index < len(p.margins); index += step {
		c.Fill(image.Rect(p.x(index)-1, plotArea.Max.Y, p.x(index)+1, plotArea.Max.Y+12), label)
		c.Write(a.small, strconv.Itoa(index+1), image.Pt(p.x(index), plotArea.Max.Y+36), label)
	}
	for _, seat := range seats {
		at := image.Pt(plotArea.Max.X+56, p.y(float64(outward(seat)*p.reach)/2))
		pointer := paint.Polygon([2]float64{-15, 10}, [2]float64{0, -16}, [2]float64{15, 10}).Turn(math.Pi * float64(seat))
		c.Stamp(paint.NewSprite(68, 68).Fill(paint.Disc(32), tints[seat]).Fill(pointer, paint.Ink), at)
	}
}

// between gives the margin at a column of pixels, and the index at or before it.
func (p plot) between(column int) (margin float64, index int) {
	at := float64(min(column, plotArea.Dx())*p.span()) / float64(plotArea.Dx())
	last := len(p.margins) - 1
	index = min(int(at), last)
	from, to := float64(p.margins[index]), float64(p.margins[min(index+1, last)])
	return from + (to-from)*(at-float64(index)), index
}

// drawCurve goes a column of pixels at a time, and takes in every margin that
// falls there, so that no swing is lost however long the game.
func (p plot) drawCurve() {
	level := p.y(0)
	strokes := make([]image.Rectangle, plotArea.Dx())
	for column := range strokes {
		from, first := p.between(column)
		to, last := p.between(column + 1)
		low, high := min(from, to), max(from, to)
		for _, margin := range p.margins[first+1 : last+1] {
			low, high = min(low, float64(margin)), max(high, float64(margin))
		}
		x := plotArea.Min.X + column
		strokes[column] = image.Rect(x, p.y(high), x+1, p.y(low)+1)
		p.canvas.Fill(image.Rect(x, min(p.y(high), level), x+1, level), tints[game.South])
		p.canvas.Fill(image.Rect(x, level, x+1, max(p.y(low), level)), tints[game.North])
	}
	p.canvas.Fill(image.Rect(plotArea.Min.X, level-1, plotArea.Max.X, level+1), paint.Fade(paint.Cream, 0.67))
	pen := paint.NewSprite(8, 8).Fill(paint.Disc(2.5), paint.Cream)
	for _, stroke := range strokes {
		for y := stroke.Min.Y; y < stroke.Max.Y; y++ {
			p.canvas.Stamp(pen, image.Pt(stroke.Min.X, y))
		}
	}
}

func (p plot) drawMark(index int) {
	c, margin, number := p.canvas, p.margins[index], strconv.Itoa(index+1)
	at := image.Pt(p.x(index), p.y(float64(margin)))
	for y := plotArea.Min.Y; y < plotArea.Max.Y; y += 16 {
		c.Fill(image.Rect(at.X-1, y, at.X+2, y+8), paint.Cream)
	}
	c.Stamp(paint.NewSprite(40, 40).Fill(paint.Disc(17), paint.Cream).Fill(paint.Disc(12), paint.Red), at)

	// The label goes to the half of the plot that the point is not in.
	label := image.Pt(min(max(at.X, plotArea.Min.X+50), plotArea.Max.X-50), plotArea.Min.Y+28)
	if margin > 0 {
		label.Y = plotArea.Max.Y - 28
	}
	width := p.assets.medium.Width(number) + 28
	c.Stamp(token(width+16, paint.Box(float64(width), 46, 16), paint.Red, paint.Cream), label)
	c.Write(p.assets.medium, number, label, paint.Cream)
}
