package paint

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Sprite is a translucent drawing about its origin. It is slow to draw and quick
// to stamp, and once drawn it may be shared.
type Sprite struct{ pixels *image.RGBA }

// NewSprite makes a clear sprite with its origin in the middle.
func NewSprite(width, height int) Sprite {
	return Sprite{image.NewRGBA(image.Rect(-width/2, -height/2, width-width/2, height-height/2))}
}

// Shade fills a shape with a colour that varies from point to point.
func (s Sprite) Shade(shape Shape, colour func(x, y float64) color.RGBA) Sprite {
	return s.cover(shape, 1, colour)
}

// Fill fills a shape with one colour.
func (s Sprite) Fill(shape Shape, c color.RGBA) Sprite {
	return s.cover(shape, 1, func(_, _ float64) color.RGBA { return c })
}

// Shadow fills a shape whose edge fades over blur pixels.
func (s Sprite) Shadow(shape Shape, blur float64, c color.RGBA) Sprite {
	return s.cover(shape, blur, func(_, _ float64) color.RGBA { return c })
}

func (s Sprite) cover(shape Shape, blur float64, colour func(x, y float64) color.RGBA) Sprite {
	bounds := s.pixels.Rect
	for py := bounds.Min.Y; py < bounds.Max.Y; py++ {
		for px := bounds.Min.X; px < bounds.Max.X; px++ {
			x, y := float64(px)+0.5, float64(py)+0.5
			if share := Clamp(0.5 - shape(x, y)/blur); share > 0 {
				s.blend(px, py, Fade(colour(x, y), share))
			}
		}
	}
	return s
}

func (s Sprite) blend(x, y int, c color.RGBA) { s.pixels.SetRGBA(x, y, over(c, s.pixels.RGBAAt(x, y))) }

// Stamp lays another sprite on this one, enlarged about their origins.
func (s Sprite) Stamp(top Sprite, scale float64) Sprite {
	draw.BiLinear.Transform(s.pixels, f64.Aff3{scale, 0, 0, 0, scale, 0}, top.pixels, top.pixels.Rect, draw.Over, nil)
	return s
}

// PNG encodes the sprite.
func (s Sprite) PNG() ([]byte, error) { return encodePNG(s.pixels) }

func over(top, under color.RGBA) color.RGBA {
	rest := 255 - uint32(top.A)
	blend := func(top, under uint8) uint8 { return top + uint8(uint32(under)*rest/255) }
	return color.RGBA{blend(top.R, under.R), blend(top.G, under.G), blend(top.B, under.B), blend(top.A, under.A)}
}
