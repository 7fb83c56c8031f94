package art

import (
	"strings"
	"sync"

	"arcade/assets"
	"arcade/ui/internal/kit"
)

const fontHeight = 5

// font is read from blocks of six lines: a character, then its five rows.
var font = sync.OnceValue(func() map[rune]Sprite {
	glyphs := map[rune]Sprite{' ': {"..", "..", "..", "..", ".."}}
	for block := range strings.SplitSeq(assets.Font, "\n\n") {
		lines := NewSprite(block)
		glyphs[rune(lines[0][0])] = lines[1:]
	}
	return glyphs
})

// Lettering is a word in large capitals.
type Lettering struct {
	Text string
	// Scale is how many pixels wide and tall each dot of the font is.
	Scale int
	// Colors run from top to bottom, and repeat.
	Colors []kit.Color
	// Shift rolls the colours, for a shimmer.
	Shift int
}

// Width returns the width in pixels.
func (l Lettering) Width() int {
	dots := -1
	for _, char := range l.Text {
		dots += font()[char].Width() + 1
	}
	return dots * l.Scale
}

// Letter draws lettering with its top left corner at a pixel.
func (c *Canvas) Letter(left, top int, l Lettering) {
	for _, char := range l.Text {
		glyph := font()[char]
		for y := range fontHeight * l.Scale {
			for x := range glyph.Width() * l.Scale {
				if glyph[y/l.Scale][x/l.Scale] == '#' {
					c.Plot(left+x, top+y, l.Colors[(y/l.Scale+l.Shift)%len(l.Colors)])
				}
			}
		}
		left += (glyph.Width() + 1) * l.Scale
	}
}

// Block renders lettering by itself.
func (l Lettering) Block(t *kit.Theme) kit.Block {
	canvas := NewCanvas(kit.Size{Width: l.Width(), Height: (fontHeight*l.Scale + 1) / 2})
	canvas.Letter(0, 0, l)
	return canvas.Block(t)
}
