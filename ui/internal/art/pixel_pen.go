package art

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"
)

// pixelPen builds a line of a picture, writing escape sequences only for the colours that
// change. It does the job of [kit.Pen], since a picture has too many colours for an ink each.
type pixelPen struct {
	line      []byte
	fg, bg    termColor
	colorless bool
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

func (p *pixelPen) String() string { return string(p.line) + ansi.ResetStyle }

func (p *pixelPen) write(fg, bg termColor, char string) {
	if (fg != p.fg || bg != p.bg) && !p.colorless {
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
	switch {
	case color == terminalDefault:
		p.line = append(p.line, layer, '9')
	case color >= indexedFlag && color < indexedFlag+16: // Only a sketch has these, and only in the foreground.
		p.line = append(p.line, ansi.Style{}.ForegroundColor(ansi.BasicColor(color))[0]...)
	case color < indexedFlag:
		p.line = append(p.line, layer, '8', ';', '2')
		for shift := 16; shift >= 0; shift -= 8 {
			p.line = append(p.line, ';')
			p.line = strconv.AppendInt(p.line, int64(color>>shift&0xff), 10)
		}
	default:
		p.line = append(p.line, layer, '8', ';', '5', ';')
		p.line = strconv.AppendInt(p.line, int64(color-indexedFlag), 10)
	}
	p.line = append(p.line, ';')
}
