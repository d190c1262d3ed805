package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
)

// Canvas is an opaque picture in the Palette. Drawing off its edge is clipped.
type Canvas struct {
	*image.Paletted
	nearest *lookup
}

// NewCanvas makes a canvas of plain Cloth.
func NewCanvas(width, height int) Canvas {
	c := Canvas{image.NewPaletted(image.Rect(0, 0, width, height), Palette()), nearest()}
	c.Fill(c.Rect, Cloth)
	return c
}

// Clone makes an independent copy.
func (c Canvas) Clone() Canvas {
	pixels := *c.Paletted
	pixels.Pix = slices.Clone(c.Pix)
	return Canvas{&pixels, c.nearest}
}

// Fill lays a colour over a rectangle.
func (c Canvas) Fill(area image.Rectangle, colour color.RGBA) {
	area = area.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.blend(y*c.Stride+x, colour)
		}
	}
}

// Stamp lays a sprite down with its origin at a point.
func (c Canvas) Stamp(s Sprite, at image.Point) {
	area := s.pixels.Rect.Add(at).Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := s.pixels.Pix[s.pixels.PixOffset(area.Min.X-at.X, y-at.Y):]
		for x := area.Min.X; x < area.Max.X; x, from = x+1, from[4:] {
			if from[3] != 0 {
				c.blend(y*c.Stride+x, color.RGBA{from[0], from[1], from[2], from[3]})
			}
		}
	}
}

func (c Canvas) blend(offset int, colour color.RGBA) {
	if colour.A != 255 {
		colour = over(colour, swatches[c.Pix[offset]])
	}
	c.Pix[offset] = c.nearest.index(colour)
}

// PNG encodes the canvas.
func (c Canvas) PNG() ([]byte, error) { return encodePNG(c.Paletted) }

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
