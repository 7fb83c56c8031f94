package art

import (
	"image"
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

// shade is a pixel as the terminal is told it: red, green and blue, or an index.
type shade int32

const (
	unpainted shade = -1
	indexed   shade = 1 << 24
)

func (p *Picture) shadeOf(pixel kit.Shade) shade {
	switch {
	case pixel.AsIndexed:
		return indexed | shade(pixel.Index)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A == 255:
		return shade(pixel.R)<<16 | shade(pixel.G)<<8 | shade(pixel.B)
	case p.theme.Profile == colorprofile.TrueColor && pixel.A >= 128:
		// Nothing is known of the terminal's background, so an edge cannot fade into it.
		whole := func(channel uint8) shade { return shade(min(int(channel)*255/int(pixel.A), 255)) }
		return whole(pixel.R)<<16 | whole(pixel.G)<<8 | whole(pixel.B)
	case p.theme.Profile == colorprofile.TrueColor || pixel.Index == 0:
		return unpainted
	default:
		return indexed | shade(pixel.Index)
	}
}

// Block renders the picture in half blocks.
func (p *Picture) Block() kit.Block {
	lines := make([]string, (p.Height+1)/2)
	var pen pixelPen
	for line := range lines {
		pen.text, pen.fg, pen.bg = pen.text[:0], unpainted, unpainted
		for x := range p.Width {
			upper, lower := p.shadeOf(p.pixels[2*line*p.Width+x]), p.shadeOf(p.pixels[(2*line+1)*p.Width+x])
			letter, lettered := p.letters[image.Pt(x, line)]
			switch {
			case lettered:
				pen.write(p.shadeOf(letter.ink), lower, string(letter.char))
			case upper == lower && x == p.Width-1 && lower != unpainted:
				// Trailing spaces are sent as "erase", which some terminals do without colour.
				pen.write(unpainted, lower, "\u00a0")
			case upper == lower:
				pen.write(unpainted, lower, " ")
			case upper == unpainted:
				pen.write(lower, unpainted, "▄")
			default:
				pen.write(upper, lower, "▀")
			}
		}
		lines[line] = string(append(pen.text, ansi.ResetStyle...))
	}
	return kit.Grid(lines)
}

// pixelPen writes only the colours that change. A picture has too many for inks.
type pixelPen struct {
	text   []byte
	fg, bg shade
}

func (p *pixelPen) write(fg, bg shade, char string) {
	if fg != p.fg || bg != p.bg {
		p.text = append(p.text, "\x1b["...)
		if fg != p.fg {
			p.choose('3', fg)
		}
		if bg != p.bg {
			p.choose('4', bg)
		}
		p.text[len(p.text)-1] = 'm'
	}
	p.fg, p.bg, p.text = fg, bg, append(p.text, char...)
}

func (p *pixelPen) choose(layer byte, s shade) {
	p.text = append(p.text, layer)
	switch {
	case s == unpainted:
		p.text = append(p.text, '9')
	case s < indexed:
		p.text = append(p.text, "8;2"...)
		for shift := 16; shift >= 0; shift -= 8 {
			p.text = strconv.AppendInt(append(p.text, ';'), int64(s>>shift&0xff), 10)
		}
	default:
		p.text = strconv.AppendInt(append(p.text, "8;5;"...), int64(s-indexed), 10)
	}
	p.text = append(p.text, ';')
}
