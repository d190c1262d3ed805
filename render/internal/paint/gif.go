package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
)

// GIF is an animation, encoded as it grows so that it holds only one frame.
// Its zero value is empty. All of its frames must be of one size.
type GIF struct {
	// Loop asks viewers to play it for ever, instead of once.
	Loop bool

	file []byte
	last Canvas
}

const (
	// gifHeader is the length of the signature, the screen descriptor and 256 colours.
	gifHeader   = 6 + 7 + 3*256
	loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer  = ';'
)

// Add shows a frame for so many hundredths of a second. The caller must not draw on it again.
func (g *GIF) Add(frame Canvas, delay int) error {
	palette := append(Palette(), color.RGBA{})
	change := *frame.Paletted
	if g.file != nil {
		change = difference(g.last, frame)
	}
	change.Palette = palette

	// image/gif writes only whole files, so each frame is cut out of one of its own.
	var single bytes.Buffer
	if err := gif.EncodeAll(&single, &gif.GIF{
		Image: []*image.Paletted{&change}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: palette, Width: frame.Rect.Dx(), Height: frame.Rect.Dy()},
	}); err != nil {
		return fmt.Errorf("encoding a GIF frame: %w", err)
	}
	if g.file == nil {
		if g.file = bytes.Clone(single.Bytes()[:gifHeader]); g.Loop {
			g.file = append(g.file, loopForEver...)
		}
	}
	g.file, g.last = append(g.file, single.Bytes()[gifHeader:single.Len()-1]...), frame
	return nil
}

// Size gives the length of the file so far.
func (g *GIF) Size() int { return len(g.file) + 1 }

// Finish gives the file. Nothing may be added after it.
func (g *GIF) Finish() []byte { return append(g.file, gifTrailer) }

// difference gives the rectangle in which two frames differ, transparent where they agree.
func difference(before, after Canvas) image.Paletted {
	// Comparing runs of pixels is far quicker than comparing each.
	const run = 32
	var area image.Rectangle
	for y := range after.Rect.Dy() {
		for x := 0; x < after.Rect.Dx(); x += run {
			end, row := min(x+run, after.Rect.Dx()), y*after.Stride
			if !bytes.Equal(before.Pix[row+x:row+end], after.Pix[row+x:row+end]) {
				area = area.Union(image.Rect(x, y, end, y+1))
			}
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	change, transparent := image.NewPaletted(area, nil), uint8(len(swatches))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, row := after.PixOffset(area.Min.X, y), change.Pix[change.PixOffset(area.Min.X, y):][:area.Dx()]
		old, now := before.Pix[from:], after.Pix[from:]
		for i := range row {
			if row[i] = now[i]; now[i] == old[i] {
				row[i] = transparent
			}
		}
	}
	return *change
}
