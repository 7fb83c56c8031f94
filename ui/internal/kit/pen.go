package kit

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// typicalLineBytes is what a Pen allocates for each line, so that it seldom has to grow.
const typicalLineBytes = 768

// Pen builds a line of styled text piece by piece. It writes escape sequences only
// where the ink changes. The zero value is ready to use.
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

// Line returns what was written, and empties the pen for the next line.
func (p *Pen) Line() string {
	p.Write("", "") // Changing to no ink resets the style.
	defer p.line.Reset()
	return p.line.String()
}
