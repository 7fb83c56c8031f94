package art

import (
	"image"
	"math"
	"strings"
	"sync"

	"arcade/assets"
	"arcade/ui/internal/kit"
)

const fontHeight = 5

// glyphs maps each character of the large font to its rows, in which '#' is a dot. The font's file
// is made of blocks of six lines: a character, then its five rows.
var glyphs = sync.OnceValue(func() map[rune][]string {
	rows := map[rune][]string{' ': {"..", "..", "..", "..", ".."}}
	for block := range strings.SplitSeq(strings.TrimSpace(assets.Font), "\n\n") {
		lines := strings.Split(block, "\n")
		rows[rune(lines[0][0])] = lines[1:]
	}
	return rows
})

// Lettering is a word in large capitals.
type Lettering struct {
	Text string
	// Scale is how many units wide and tall each dot of the font is.
	Scale    int
	Material kit.Material
	// Shift moves the bands of light down the letters. Changing it each frame makes the word shimmer.
	Shift int
}

// Width returns the width in units.
func (l Lettering) Width() int {
	dots := -1 // A gap of one dot follows each character but the last.
	for _, char := range l.Text {
		dots += len(glyphs()[char][0]) + 1
	}
	return dots * l.Scale
}

// Height returns the height in units.
func (l Lettering) Height() int { return fontHeight * l.Scale }

// toneAt returns the tone of the letters at a share of their height. They are brightest at the top.
func (l Lettering) toneAt(down float64) Tone {
	down = math.Mod(down+float64(l.Shift)/fontHeight, 1)
	if l.Material == kit.Sunset {
		return Tone{Material: kit.Sunset, Light: 1 - down}
	}
	return Tone{Material: l.Material, Light: 0.75 - 0.4*down}
}

// Letter draws lettering in the middle of the picture's width, with a shadow to lift it off
// whatever lies behind.
func (p *Picture) Letter(top int, l Lettering) {
	shadow := func(float64) Tone { return Tone{Material: kit.Storm} }
	p.letter(top, l, 1, shadow)
	p.letter(top, l, 0, l.toneAt)
}

// letter draws lettering, moved down and to the right by an offset.
func (p *Picture) letter(top int, l Lettering, offset int, toneAt func(down float64) Tone) {
	left := (p.Width - l.Width()) / 2
	switch {
	case p.theme.HasPixels():
		const capitalShare = 0.92
		mask := p.typeset(letteringTypeface, l.Text, image.Rect(0, top, p.Width, top+l.Height()), capitalShare)
		shift := offset * mask.Rect.Dy() / 20
		p.paintMask(mask, image.Pt(shift, shift), toneAt)
		return
	case p.theme.ASCII && l.Scale == 1: // Without half blocks, letters this small would be illegible.
		spaced := strings.Join(strings.Split(l.Text, ""), " ")
		p.Write((p.Width-len(spaced))/2, top/2+1, toneAt(0), spaced)
		return
	case p.theme.ASCII:
		top -= top % 2 // Start on a whole cell.
	}
	for _, char := range l.Text {
		rows := glyphs()[char]
		area := image.Rect(0, 0, len(rows[0])*l.Scale, l.Height()).Add(image.Pt(left+offset, top+offset))
		glyph := Scene(func(x, y float64) Tone {
			return kit.If(rows[int(y)][int(x)] == '#', toneAt(y/fontHeight), Tone{})
		})
		p.Paint(area, Crisp, glyph.At(float64(area.Min.X), float64(area.Min.Y), float64(l.Scale)))
		left += area.Dx() + l.Scale
	}
}

// ScaledToFit returns the lettering at the largest scale that fits in width by height units,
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
	return Cached(t, l.Width(), l.Height(), l, func(p *Picture) { p.letter(0, l, 0, l.toneAt) }).Block()
}
