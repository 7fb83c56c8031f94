package art

import (
	"image"
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

// termColor is a colour in the form that is sent to the terminal: 0xRRGGBB, an index
// into the 256 colours with indexedFlag set, or terminalDefault.
type termColor int32

const (
	terminalDefault termColor = -1
	indexedFlag     termColor = 1 << 24
)

// termColorOf returns the colour to send for a pixel. A pixel that is less than half
// covered is left in the terminal's default colour.
func (p *Picture) termColorOf(pixel kit.Shade) termColor {
	switch {
	case pixel.AsIndexed:
		return indexedFlag | termColor(pixel.Index)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A == 255:
		return termColor(pixel.R)<<16 | termColor(pixel.G)<<8 | termColor(pixel.B)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A >= 128:
		// Nothing is known of the terminal's background, so an edge cannot fade into it.
		opaque := func(channel uint8) termColor { return termColor(min(int(channel)*255/int(pixel.A), 255)) }
		return opaque(pixel.R)<<16 | opaque(pixel.G)<<8 | opaque(pixel.B)
	case p.theme.Profile == colorprofile.TrueColor || pixel.Index == 0:
		return terminalDefault
	default:
		return indexedFlag | termColor(pixel.Index)
	}
}

// Block renders the picture in half blocks.
func (p *Picture) Block() kit.Block {
	lines := make([]string, (p.Height+1)/2)
	var pen pixelPen
	for line := range lines {
		pen.reset()
		for x := range p.Width {
			upper := p.termColorOf(p.pixels[2*line*p.Width+x])
			lower := p.termColorOf(p.pixels[(2*line+1)*p.Width+x])
			written, hasChar := p.chars[image.Pt(x, line)]
			switch {
			case hasChar:
				pen.write(p.termColorOf(written.shade), lower, string(written.char))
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
		lines[line] = string(append(pen.line, ansi.ResetStyle...))
	}
	return kit.Grid(lines)
}

// pixelPen builds a line of a picture, writing escape sequences only for the colours that
// change. It does the job of [kit.Pen], since a picture has too many colours for an ink each.
type pixelPen struct {
	line   []byte
	fg, bg termColor
}

// The first digit of an SGR colour parameter says which layer the colour is for.
const (
	foregroundLayer = '3'
	backgroundLayer = '4'
)

// reset starts a new line, reusing the buffer.
func (p *pixelPen) reset() {
	p.line = p.line[:0]
	p.fg = terminalDefault
	p.bg = terminalDefault
}

func (p *pixelPen) write(fg, bg termColor, char string) {
	if fg != p.fg || bg != p.bg {
		p.line = append(p.line, "\x1b["...)
		if fg != p.fg {
			p.writeColor(foregroundLayer, fg)
		}
		if bg != p.bg {
			p.writeColor(backgroundLayer, bg)
		}
		p.line[len(p.line)-1] = 'm' // The end of the sequence replaces the last semicolon.
	}
	p.fg, p.bg = fg, bg
	p.line = append(p.line, char...)
}

// writeColor appends the SGR parameters that set a layer's colour, and a semicolon.
// For the foreground they are "39", "38;2;R;G;B" or "38;5;INDEX".
func (p *pixelPen) writeColor(layer byte, color termColor) {
	p.line = append(p.line, layer)
	switch {
	case color == terminalDefault:
		p.line = append(p.line, '9')
	case color < indexedFlag:
		p.line = append(p.line, "8;2"...)
		for shift := 16; shift >= 0; shift -= 8 {
			p.line = append(p.line, ';')
			p.line = strconv.AppendInt(p.line, int64(color>>shift&0xff), 10)
		}
	default:
		p.line = append(p.line, "8;5;"...)
		p.line = strconv.AppendInt(p.line, int64(color-indexedFlag), 10)
	}
	p.line = append(p.line, ';')
}
