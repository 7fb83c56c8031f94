package art

import (
	"image"
	"image/color"
	"math"

	"github.com/charmbracelet/colorprofile"

	"arcade/ui/internal/kit"
)

// termColor is a colour in the form that is sent to the terminal: 0xRRGGBB, an index
// into the 256 colours with indexedFlag set, or terminalDefault.
type termColor int32

const (
	terminalDefault termColor = -1
	indexedFlag     termColor = 1 << 24
)

// termColorAt returns the colour to send for a half block. One that is less than half
// covered is left in the terminal's default colour.
func (p *Picture) termColorAt(x, y int) termColor {
	index := p.indices[y*p.Width+x]
	switch {
	case index == 0 || index == kit.Blank:
		return terminalDefault
	case p.theme.Profile != colorprofile.TrueColor || p.theme.ASCII:
		return indexedFlag | termColor(index)
	}
	return trueColor(p.pixels.RGBAAt(x, y))
}

// noBreakSpace replaces a coloured space at the end of a line. The renderer sends
// trailing spaces as "erase", which some terminals do without the background colour.
const noBreakSpace = "\u00a0"

// Block renders the picture, which must not be painted on afterwards.
func (p *Picture) Block() kit.Block {
	lines := make([]string, (p.Height+1)/2)
	if p.theme.HasPixels() {
		return p.pixelBlock(lines)
	}
	pen := pixelPen{colorless: p.theme.Colorless()}
	for line := range lines {
		pen.reset()
		for x := range p.Width {
			upper, lower := p.termColorAt(x, 2*line), p.termColorAt(x, 2*line+1)
			written, hasChar := p.chars[image.Pt(x, line)]
			switch {
			case hasChar && (!written.isBehind || upper == terminalDefault && lower == terminalDefault):
				behind := kit.If(p.theme.HasPictures(), lower, terminalDefault)
				pen.write(indexedFlag|termColor(written.index), behind, string(written.char))
			case !p.theme.HasPictures(): // A sketch must not rely on a background colour.
				char := halfBlock(upper != terminalDefault, lower != terminalDefault)
				pen.write(kit.If(upper == terminalDefault, lower, upper), terminalDefault, char)
			case upper == lower && x == p.Width-1 && lower != terminalDefault:
				pen.write(terminalDefault, lower, noBreakSpace)
			case upper == lower:
				pen.write(terminalDefault, lower, " ")
			case upper == terminalDefault:
				pen.write(lower, terminalDefault, "▄")
			default:
				pen.write(upper, lower, "▀")
			}
		}
		lines[line] = pen.String()
	}
	return kit.Grid(lines)
}

// pixelBlock renders a picture in real pixels, over some lines that it fills in.
func (p *Picture) pixelBlock(lines []string) kit.Block {
	isOpaque := p.pixels.Opaque()
	if !isOpaque { // In Sixel a pixel is either there or not, so the edges fade into the background here.
		for i := range p.pixels.Rect.Dx() * p.pixels.Rect.Dy() {
			x, y := i%p.pixels.Rect.Dx(), i/p.pixels.Rect.Dx()
			if pixel := p.pixels.RGBAAt(x, y); pixel.A != 0 {
				p.pixels.SetRGBA(x, y, mix(pixel, p.theme.Background))
			}
		}
	}
	// A terminal may show the bare cells for an instant before each new frame. They have the picture's
	// colours, so that it does not flicker.
	var pen pixelPen
	for line := range lines {
		pen.reset()
		for x := range p.Width {
			middle := p.pixels.RGBAAt(x*p.cell.X+p.cell.X/2, line*p.cell.Y+p.cell.Y/2)
			pen.write(terminalDefault, kit.If(isOpaque, trueColor(middle), terminalDefault), noBreakSpace)
		}
		lines[line] = pen.String()
	}
	return kit.Grid(lines).Covered(p.pixels)
}

// trueColor returns the colour to send for a pixel that is not transparent. An edge cannot fade into
// the terminal's background, so it is made solid.
func trueColor(pixel color.RGBA) termColor {
	solid := func(channel uint8) termColor { return termColor(int(channel) * math.MaxUint8 / max(int(pixel.A), 1)) }
	return solid(pixel.R)<<16 | solid(pixel.G)<<8 | solid(pixel.B)
}
