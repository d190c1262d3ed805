package paint

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is the ASCII characters from '+' to 'Z' at one size: digits, capitals
// and signs. Unlike a font.Face, it is safe for concurrent use.
type Font struct {
	glyphs map[rune]glyph
	height int
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

// NewFont draws the characters at a size in pixels.
func NewFont(size float64) Font {
	// The font is built in, so neither of these fails.
	bold, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
	defer face.Close()

	f := Font{map[rune]glyph{}, face.Metrics().CapHeight.Round()}
	for r := '+'; r <= 'Z'; r++ {
		bounds, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, r)
		g := glyph{image.NewAlpha(bounds), advance.Round()}
		draw.Draw(g.mask, bounds, mask, from, draw.Src)
		f.glyphs[r] = g
	}
	unslash(f.glyphs['0'].mask, size)
	return f
}

// unslash redraws the zero as a plain ring: on a phone, the font's slashed one looks like an eight.
func unslash(zero *image.Alpha, size float64) {
	stem, b := size*0.135, zero.Rect
	width, height := float64(b.Dx())-1, float64(b.Dy())-1
	ring := Box(width, height, width/2).Grow(-stem/2).Outline(stem).
		Move(float64(b.Min.X+b.Max.X)/2, float64(b.Min.Y+b.Max.Y)/2)
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			zero.SetAlpha(x, y, color.Alpha{uint8(255 * Clamp(0.5-ring(float64(x)+0.5, float64(y)+0.5)))})
		}
	}
}

// Width measures text in pixels.
func (f Font) Width(text string) int {
	width := 0
	for _, r := range text {
		width += f.glyphs[r].advance
	}
	return width
}

// Write centres text on a point. It passes over characters that the font lacks.
func (c Canvas) Write(f Font, text string, at image.Point, colour color.RGBA) {
	f.trace(text, at, c.Rect, func(x, y int, cover float64) { c.blend(y*c.Stride+x, Fade(colour, cover)) })
}

// Write centres text on the sprite's origin.
func (s Sprite) Write(f Font, text string, colour color.RGBA) Sprite {
	f.trace(text, image.Point{}, s.pixels.Rect, func(x, y int, cover float64) { s.blend(x, y, Fade(colour, cover)) })
	return s
}

// trace visits each pixel within bounds that centred text covers.
func (f Font) trace(text string, at image.Point, bounds image.Rectangle, visit func(x, y int, cover float64)) {
	pen := at.Add(image.Pt(-f.Width(text)/2, f.height/2))
	for _, r := range text {
		g, ok := f.glyphs[r]
		if !ok {
			continue
		}
		area := g.mask.Rect.Add(pen).Intersect(bounds)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if cover := g.mask.AlphaAt(x-pen.X, y-pen.Y).A; cover != 0 {
					visit(x, y, float64(cover)/255)
				}
			}
		}
		pen.X += g.advance
	}
}
