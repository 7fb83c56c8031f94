package art

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

// Picture is an image that is built by painting scenes over each other.
type Picture struct {
	// Width and Height are in units.
	Width, Height int
	theme         *kit.Theme
	// cell is how many pixels a cell of the terminal holds.
	cell   image.Point
	pixels *image.RGBA
	// indices has each pixel's place among the 256 colours, and is nil for real pixels. An index is 0
	// while its pixel is less than half covered, since indexed colours cannot be blended.
	indices []ansi.IndexedColor
	// chars is keyed by column and line of cells.
	chars map[image.Point]pictureChar
}

// halfBlocks is how many pixels a cell holds without real pixels.
var halfBlocks = image.Pt(1, 2)

// NewPicture returns a transparent picture.
func NewPicture(t *kit.Theme, width, height int) *Picture {
	p := &Picture{Width: width, Height: height, theme: t, cell: cmp.Or(t.CellPixels, halfBlocks)}
	lines := (height + 1) / 2
	p.pixels = image.NewRGBA(image.Rect(0, 0, width*p.cell.X, lines*p.cell.Y))
	if !t.HasPixels() {
		p.indices = make([]ansi.IndexedColor, width*lines*2)
	}
	return p
}

// PixelSize returns how many units wide a pixel is in a theme, so that a scene can leave out what
// would be too fine to see.
func PixelSize(t *kit.Theme) float64 { return 1 / float64(max(t.CellPixels.X, 1)) }

// Bounds returns the whole picture as an area.
func (p *Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// toPixel returns the pixel at the top left corner of a unit.
func (p *Picture) toPixel(at image.Point) image.Point {
	return image.Pt(at.X*p.cell.X, at.Y*p.cell.Y/2)
}

func (p *Picture) toPixels(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: p.toPixel(area.Min), Max: p.toPixel(area.Max)}
}

// Clone returns a copy of the picture to paint on.
func (p *Picture) Clone() *Picture {
	clone := *p
	clone.pixels = &image.RGBA{Pix: slices.Clone(p.pixels.Pix), Stride: p.pixels.Stride, Rect: p.pixels.Rect}
	clone.indices = slices.Clone(p.indices)
	clone.chars = maps.Clone(p.chars)
	return &clone
}

// Stamp draws another picture over this one, with its top left corner at a point.
func (p *Picture) Stamp(at image.Point, other *Picture) {
	at = p.toPixel(at)
	draw.Draw(p.pixels, other.pixels.Rect.Add(at), other.pixels, image.Point{}, draw.Over)
	for i, index := range other.indices {
		if to := at.Add(image.Pt(i%other.Width, i/other.Width)); index != 0 && to.In(p.Bounds()) {
			p.indices[to.Y*p.Width+to.X] = index
		}
	}
}

// composite draws a shade, which may be partly transparent, over the pixel at x, y.
func (p *Picture) composite(x, y int, over kit.Shade) {
	if over.A == 0 {
		return
	}
	p.pixels.SetRGBA(x, y, mix(over.RGBA, p.pixels.RGBAAt(x, y)))
	if p.indices != nil && over.A >= math.MaxUint8/2 {
		p.indices[y*p.Width+x] = over.Index
	}
}

// mix returns one colour drawn over another.
func mix(over, under color.RGBA) color.RGBA {
	under = scaled(under, math.MaxUint8-over.A)
	return color.RGBA{R: over.R + under.R, G: over.G + under.G, B: over.B + under.B, A: over.A + under.A}
}

// scaled returns a colour at an opacity.
func scaled(c color.RGBA, opacity uint8) color.RGBA {
	scale := func(channel uint8) uint8 { return uint8(uint(channel) * uint(opacity) / math.MaxUint8) }
	return color.RGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: scale(c.A)}
}

// areAlike reports whether two colours are hard to tell apart.
func areAlike(a, b color.RGBA) bool {
	const threshold = 30
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return apart(a.R, b.R)+apart(a.G, b.G)+apart(a.B, b.B)+apart(a.A, b.A) < threshold
}

// Flatten removes differences of colour between half blocks that the eye could hardly see, since each
// change of colour takes time to send and to paint. The lower pixel of a cell takes the colour of the
// upper if they are alike. Failing that, a pixel takes the colour of a left neighbour that is like it.
func (p *Picture) Flatten() {
	for i := range p.indices {
		x, y := i%p.Width, i/p.Width
		pixel, above, left := p.pixels.RGBAAt(x, y), p.pixels.RGBAAt(x, y-1), p.pixels.RGBAAt(x-1, y)
		switch {
		case y%2 == 1 && areAlike(pixel, above):
			p.pixels.SetRGBA(x, y, above)
		case areAlike(pixel, left):
			p.pixels.SetRGBA(x, y, left)
		}
	}
}
