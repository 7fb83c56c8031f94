package art

import (
	"image"
	"image/draw"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// pictureChar is a character that takes the place of a cell's two half blocks.
type pictureChar struct {
	char     rune
	index    ansi.IndexedColor
	isBehind bool
}

// The typefaces of real pixels, in which a terminal shows no characters of its own.
var (
	labelTypeface     = typeface(gobold.TTF)
	letteringTypeface = typeface(gobolditalic.TTF)
)

func typeface(file []byte) func() (*opentype.Font, error) {
	return sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(file) })
}

// Write puts text on a line of cells. Each character must be one cell wide, and replaces
// the cell's two half blocks. A space leaves its cell as it is.
func (p *Picture) Write(x, line int, tone Tone, text string) {
	if p.theme.HasPixels() && text != "" {
		const capitalShare = 0.62
		cells := image.Rect(x, 2*line, x+utf8.RuneCountInString(text), 2*line+2)
		mask := p.typeset(labelTypeface, strings.TrimSpace(text), cells, capitalShare)
		p.paintMask(mask, image.Point{}, func(float64) Tone { return tone })
		return
	}
	if p.chars == nil {
		p.chars = map[image.Point]pictureChar{}
	}
	for _, char := range text {
		if char != ' ' {
			p.chars[image.Pt(x, line)] = pictureChar{char: char, index: p.shade(tone).Index}
		}
		x++
	}
}

// WriteBehind is Write for a sketch's background. Whatever is painted in the cell hides the character.
func (p *Picture) WriteBehind(x, line int, tone Tone, char string) {
	p.Write(x, line, tone, char)
	written := p.chars[image.Pt(x, line)]
	written.isBehind = true
	p.chars[image.Pt(x, line)] = written
}

// typeset returns the shape of some text in real pixels, centred in an area. Its capitals take a
// share of the area's height, or less if the text would be too wide.
func (p *Picture) typeset(
	typeface func() (*opentype.Font, error), text string, area image.Rectangle, share float64,
) *image.Alpha {
	const capitalsPerEm = 0.72
	box := p.toPixels(area)
	parsed, _ := typeface() // Neither call can fail for a font that is compiled in.
	faceOf := func(size float64) font.Face {
		face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
		return face
	}
	size := share * float64(box.Dy()) / capitalsPerEm
	size *= min(float64(box.Dx())/float64(font.MeasureString(faceOf(size), text).Ceil()), 1)
	mask := image.NewAlpha(box.Inset(-p.cell.X)) // Round and slanted letters reach past their boxes.
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: faceOf(size)}
	left := box.Min.X + (box.Dx()-pen.MeasureString(text).Round())/2
	pen.Dot = fixed.P(left, box.Min.Y+(box.Dy()+int(size*capitalsPerEm))/2)
	pen.DrawString(text)
	return mask
}

// paintMask paints through a mask that is moved by an offset. toneAt is given how far down the mask a
// row is, from 0 to 1.
func (p *Picture) paintMask(mask *image.Alpha, offset image.Point, toneAt func(down float64) Tone) {
	for row := range mask.Rect.Dy() {
		shade := p.shade(toneAt(float64(row) / float64(mask.Rect.Dy())))
		line := image.Rect(0, row, mask.Rect.Dx(), row+1).Add(mask.Rect.Min)
		ink := image.NewUniform(shade.RGBA)
		draw.DrawMask(p.pixels, line.Add(offset), ink, image.Point{}, mask, line.Min, draw.Over)
	}
}
