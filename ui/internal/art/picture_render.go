package art

import (
	"image"
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

// termColor is a pixel as the terminal is told it: red, green and blue, or an index.
type termColor int32

const (
	terminalDefault termColor = -1
	indexedFlag     termColor = 1 << 24
)

func (p *Picture) termColorOf(pixel kit.Shade) termColor {
	switch {
	case pixel.AsIndexed:
		return indexedFlag | termColor(pixel.Index)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A == 255:
		return termColor(pixel.R)<<16 | termColor(pixel.G)<<8 | termColor(pixel.B)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A >= 128:
		// Nothing is known of the terminal's background, so an edge cannot fade into it.
		whole := func(channel uint8) termColor { return termColor(min(int(channel)*255/int(pixel.A), 255)) }
		return whole(pixel.R)<<16 | whole(pixel.G)<<8 | whole(pixel.B)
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
		pen.line, pen.fg, pen.bg = pen.line[:0], terminalDefault, terminalDefault
		for x := range p.Width {
			upper, lower := p.termColorOf(p.pixels[2*line*p.Width+x]), p.termColorOf(p.pixels[(2*line+1)*p.Width+x])
			letter, lettered := p.chars[image.Pt(x, line)]
			switch {
			case lettered:
				pen.write(p.termColorOf(letter.shade), lower, string(letter.char))
			case upper == lower && x == p.Width-1 && lower != terminalDefault:
				// Trailing spaces are sent as "erase", which some terminals do without colour.
				pen.write(terminalDefault, lower, "\u00a0")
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

// pixelPen writes only the colours that change. A picture has too many for inks.
type pixelPen struct {
	line   []byte
	fg, bg termColor
}

func (p *pixelPen) write(fg, bg termColor, char string) {
	if fg != p.fg || bg != p.bg {
		p.line = append(p.line, "\x1b["...)
		if fg != p.fg {
			p.writeColor('3', fg)
		}
		if bg != p.bg {
			p.writeColor('4', bg)
		}
		p.line[len(p.line)-1] = 'm'
	}
	p.fg, p.bg, p.line = fg, bg, append(p.line, char...)
}

func (p *pixelPen) writeColor(layer byte, s termColor) {
	p.line = append(p.line, layer)
	switch {
	case s == terminalDefault:
		p.line = append(p.line, '9')
	case s < indexedFlag:
		p.line = append(p.line, "8;2"...)
		for shift := 16; shift >= 0; shift -= 8 {
			p.line = strconv.AppendInt(append(p.line, ';'), int64(s>>shift&0xff), 10)
		}
	default:
		p.line = strconv.AppendInt(append(p.line, "8;5;"...), int64(s-indexedFlag), 10)
	}
	p.line = append(p.line, ';')
}
