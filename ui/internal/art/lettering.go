package art

import (
	"iter"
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

// Height returns the height in pixels.
func (l Lettering) Height() int { return fontHeight * l.Scale }

// Banner draws lettering in the middle of a band that is cleared for it.
func (c *Canvas) Banner(top int, l Lettering, band kit.Color) {
	for i := max(top-1, 0) * c.Width; i < min(top+l.Height()+1, c.Height)*c.Width; i++ {
		c.backdrop[i], c.figure[i] = band, kit.None
		delete(c.backChars, i)
	}
	c.Letter((c.Width-l.Width())/2, top, l)
}

// Letter draws lettering with its top left corner at a pixel.
func (c *Canvas) Letter(left, top int, l Lettering) {
	if c.theme.ASCII && l.Scale == 1 {
		// Without half blocks, letters this small would be blots.
		spaced := strings.Join(strings.Split(l.Text, ""), " ")
		c.Write(left+(l.Width()-len(spaced))/2, top+2, l.Colors[l.Shift%len(l.Colors)], spaced)
		return
	}
	if c.theme.ASCII {
		top -= top % 2
	}
	for x, y := range l.pixels() {
		c.Plot(left+x, top+y, l.Colors[(y/l.Scale+l.Shift)%len(l.Colors)])
	}
}

// Letter draws lettering that is brightest at the top, with a shadow to lift it off
// whatever lies behind. Its Colors are not used.
func (p *Picture) Letter(left, top int, l Lettering, material kit.Material) {
	for x, y := range l.pixels() {
		p.Plot(left+x+1, top+y+1, Tone{kit.Storm, 0})
	}
	for x, y := range l.pixels() {
		p.Plot(left+x, top+y, Tone{material, 1 - 0.6*float64(y)/float64(l.Height())})
	}
}

// pixels yields the column and row of each that is inked.
func (l Lettering) pixels() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		left := 0
		for _, char := range l.Text {
			glyph := font()[char]
			for i := range l.Height() * glyph.Width() * l.Scale {
				x, y := i/l.Height(), i%l.Height()
				if glyph[y/l.Scale][x/l.Scale] == '#' && !yield(left+x, y) {
					return
				}
			}
			left += (glyph.Width() + 1) * l.Scale
		}
	}
}

// Within returns the lettering at the largest scale that fits so many pixels, or at 1.
func (l Lettering) Within(t *kit.Theme, width, height int) Lettering {
	l.Scale = 1
	fitting := min(width/l.Width(), height/l.Height())
	if t.ASCII {
		fitting -= fitting % 2 // It has no half cells to draw an odd scale with.
	}
	l.Scale = max(fitting, 1)
	return l
}

// Block renders lettering by itself.
func (l Lettering) Block(t *kit.Theme) kit.Block {
	canvas := NewCanvas(t, kit.Size{Width: l.Width(), Height: (l.Height() + 1) / 2})
	canvas.Letter(0, 0, l)
	return canvas.Block()
}
