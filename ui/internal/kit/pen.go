package kit

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const typicalLineBytes = 768

// Pen writes a line piece by piece, changing ink only where it must.
type Pen struct {
	line strings.Builder
	ink  Ink
}

// Write adds text in an ink.
func (p *Pen) Write(ink Ink, text string) {
	if p.line.Cap() == 0 {
		p.line.Grow(typicalLineBytes)
	}
	if ink != p.ink {
		if p.ink != "" {
			p.line.WriteString(ansi.ResetStyle)
		}
		p.line.WriteString(string(ink))
		p.ink = ink
	}
	p.line.WriteString(text)
}

// Line returns what was written and starts afresh.
func (p *Pen) Line() string {
	p.Write("", "")
	defer p.line.Reset()
	return p.line.String()
}
