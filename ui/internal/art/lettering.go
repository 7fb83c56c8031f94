package art

import (
	"iter"
	"strings"
	"sync"

	"arcade/assets"
	"arcade/ui/internal/kit"
)

const fontHeight = 5

// font returns the glyphs of the large font, in which '#' is a dot. The font's file is
// made of blocks of six lines: a character, then its five rows.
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
	// Shift rotates Colors by that many rows. Changing it each frame makes the word shimmer.
	Shift int
}

// Width returns the width in pixels.
func (l Lettering) Width() int {
	dots := -1 // A gap of one dot follows each character but the last.
	for _, char := range l.Text {
		dots += font()[char].Width() + 1
	}
	return dots * l.Scale
}

// Height returns the height in pixels.
func (l Lettering) Height() int { return fontHeight * l.Scale }

// Banner clears a band across the canvas to the colour band, and draws lettering in the
// middle of it. The band reaches one pixel above and below the lettering.
func (c *Canvas) Banner(top int, l Lettering, band kit.Color) {
	firstRow := max(top-1, 0)
	endRow := min(top+l.Height()+1, c.Height)
	for i := firstRow * c.Width; i < endRow*c.Width; i++ {
		c.backdrop[i] = band
		c.figure[i] = kit.None
		delete(c.backChars, i)
	}
	c.Letter((c.Width-l.Width())/2, top, l)
}

// Letter draws lettering with its top left corner at a pixel.
func (c *Canvas) Letter(left, top int, l Lettering) {
	if c.theme.ASCII && l.Scale == 1 {
		// Without half blocks, letters this small would be illegible, so use spaced-out text.
		spaced := strings.Join(strings.Split(l.Text, ""), " ")
		c.Write(left+(l.Width()-len(spaced))/2, top+2, l.Colors[l.Shift%len(l.Colors)], spaced)
		return
	}
	if c.theme.ASCII {
		top -= top % 2 // Start on a whole cell.
	}
	for x, y := range l.pixels() {
		fontRow := y / l.Scale
		c.Plot(left+x, top+y, l.Colors[(fontRow+l.Shift)%len(l.Colors)])
	}
}

// Letter draws lettering that is brightest at the top, with a shadow to lift it off
// whatever lies behind. It uses material in place of l.Colors.
func (p *Picture) Letter(left, top int, l Lettering, material kit.Material) {
	for x, y := range l.pixels() {
		p.Plot(left+x+1, top+y+1, Tone{Material: kit.Storm, Light: 0})
	}
	for x, y := range l.pixels() {
		p.Plot(left+x, top+y, Tone{Material: material, Light: 1 - 0.6*float64(y)/float64(l.Height())})
	}
}

// pixels yields the column and row of each pixel that is part of a letter.
func (l Lettering) pixels() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		left := 0
		for _, char := range l.Text {
			glyph := font()[char]
			for x := range glyph.Width() * l.Scale {
				for y := range l.Height() {
					if glyph[y/l.Scale][x/l.Scale] == '#' && !yield(left+x, y) {
						return
					}
				}
			}
			left += (glyph.Width() + 1) * l.Scale
		}
	}
}

// ScaledToFit returns the lettering at the largest scale that fits in width by height pixels,
// or at scale 1 if none fits.
func (l Lettering) ScaledToFit(t *kit.Theme, width, height int) Lettering {
	l.Scale = 1
	scale := min(width/l.Width(), height/l.Height())
	if t.ASCII {
		scale -= scale % 2 // An odd scale needs half blocks, which ASCII lacks.
	}
	l.Scale = max(scale, 1)
	return l
}

// Block renders lettering by itself.
func (l Lettering) Block(t *kit.Theme) kit.Block {
	canvas := NewCanvas(t, kit.Size{Width: l.Width(), Height: (l.Height() + 1) / 2})
	canvas.Letter(0, 0, l)
	return canvas.Block()
}
