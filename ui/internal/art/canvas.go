package art

import "arcade/ui/internal/kit"

// Canvas is a picture in the making. Figures are drawn over a backdrop; without
// colour only the figures show.
type Canvas struct {
	// Width and Height are in pixels.
	Width, Height         int
	theme                 *kit.Theme
	backdrop, figure      []kit.Color
	frontChars, backChars map[int]canvasChar
}

// canvasChar is a character that takes the place of a cell's two pixels.
type canvasChar struct {
	char  rune
	color kit.Color
}

// NewCanvas returns an empty canvas that fills so many terminal cells.
func NewCanvas(t *kit.Theme, size kit.Size) *Canvas {
	pixels := size.Width * size.Height * 2
	return &Canvas{
		Width: size.Width, Height: size.Height * 2, theme: t,
		backdrop: make([]kit.Color, pixels), figure: make([]kit.Color, pixels),
		frontChars: map[int]canvasChar{}, backChars: map[int]canvasChar{},
	}
}

func (c *Canvas) contains(x, y int) bool { return x >= 0 && y >= 0 && x < c.Width && y < c.Height }

// Wash paints the whole backdrop.
func (c *Canvas) Wash(color func(x, y int) kit.Color) {
	for i := range c.backdrop {
		c.backdrop[i] = color(i%c.Width, i/c.Width)
	}
}

// Plot sets one pixel of a figure. Pixels off the canvas are ignored.
func (c *Canvas) Plot(x, y int, color kit.Color) {
	if c.contains(x, y) {
		c.figure[y*c.Width+x] = color
	}
}

// Write puts narrow characters on the line of cells that holds pixel row y.
func (c *Canvas) Write(x, y int, color kit.Color, text string) {
	for _, char := range text {
		if c.contains(x, y) {
			c.frontChars[y/2*2*c.Width+x] = canvasChar{char, color}
		}
		x++
	}
}

// Backdrop puts a narrow character behind the figures, on the line that holds pixel row y.
func (c *Canvas) Backdrop(x, y int, color kit.Color, char rune) {
	if c.contains(x, y) {
		c.backChars[y/2*2*c.Width+x] = canvasChar{char, color}
	}
}

// brailleDots gives the bit of each dot of a cell, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// Dot marks a point in braille, which is twice as fine as the pixels. A cell keeps
// only the dots of its latest colour, and any figure hides them.
func (c *Canvas) Dot(x, y float64, color kit.Color) {
	if x < 0 || y < 0 || !c.contains(int(x), int(y)) {
		return
	}
	upper := int(y)/2*2*c.Width + int(x)
	dots := c.backChars[upper]
	if dots.char != 0 && !isBraille(dots.char) {
		return
	}
	if dots.color != color {
		dots = canvasChar{'\u2800', color}
	}
	dots.char |= brailleDots[int(2*y)%4][int(2*x)%2]
	c.backChars[upper] = dots
}

// Block renders the picture.
func (c *Canvas) Block() kit.Block {
	lines := make([]string, c.Height/2)
	var pen kit.Pen
	for row := range lines {
		for x := range c.Width {
			ink, char := c.renderCell(2*row*c.Width + x)
			if char == " " && x == c.Width-1 && c.backdrop[2*row*c.Width+x] != kit.None {
				// Trailing spaces are sent as "erase", which some terminals do without colour.
				char = "\u00a0"
			}
			pen.Write(ink, char)
		}
		lines[row] = pen.Line()
	}
	return kit.Grid(lines)
}

// renderCell renders the pixel at index upper together with the one below it.
func (c *Canvas) renderCell(upper int) (kit.Ink, string) {
	t, lower := c.theme, upper+c.Width
	if l, found := c.frontChars[upper]; found {
		return t.Fg(l.color) + t.Bg(c.backdrop[lower]) + kit.Bold, string(l.char)
	}
	switch top, bottom := c.figure[upper], c.figure[lower]; {
	case top == kit.None && bottom == kit.None:
		if dots, found := c.backChars[upper]; found {
			return t.Fg(dots.color) + t.Bg(c.backdrop[lower]), c.backCharText(dots.char)
		}
		if c.backdrop[upper] == c.backdrop[lower] || t.Colorless() || t.ASCII {
			return t.Bg(c.backdrop[lower]), " "
		}
		return t.Fg(c.backdrop[upper]) + t.Bg(c.backdrop[lower]), "▀"
	case top == kit.None:
		return t.Fg(bottom) + t.Bg(c.backdrop[upper]), c.glyphOrASCII("▄", "o")
	case bottom == kit.None:
		return t.Fg(top) + t.Bg(c.backdrop[lower]), c.glyphOrASCII("▀", `"`)
	case top == bottom || t.Colorless():
		return t.Fg(top) + t.Bg(top), c.glyphOrASCII("█", "#")
	default:
		return t.Fg(top) + t.Bg(bottom), c.glyphOrASCII("▀", `"`)
	}
}

func isBraille(char rune) bool { return char&^0xff == '\u2800' }

func (c *Canvas) backCharText(char rune) string {
	if isBraille(char) {
		return c.glyphOrASCII(string(char), ":")
	}
	return string(char)
}

func (c *Canvas) glyphOrASCII(glyph, ascii string) string {
	if c.theme.ASCII {
		return ascii
	}
	return glyph
}
