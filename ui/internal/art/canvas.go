package art

import "arcade/ui/internal/kit"

// noBreakSpace replaces a coloured space at the end of a line. The renderer sends
// trailing spaces as "erase", which some terminals do without the background colour.
const noBreakSpace = "\u00a0"

// Canvas is a drawing in flat colours. It has two layers of pixels: figures are drawn
// over a backdrop, and on a terminal without colour only the figures show.
type Canvas struct {
	// Width and Height are in pixels.
	Width, Height int
	theme         *kit.Theme
	// backdrop and figure hold the pixels of each layer, row by row.
	backdrop, figure []kit.Color
	// frontChars are characters that hide the figures, and backChars are characters that
	// the figures hide. Both are keyed by cellIndex.
	frontChars, backChars map[int]canvasChar
}

// canvasChar is a character that takes the place of a cell's two pixels.
type canvasChar struct {
	char  rune
	color kit.Color
}

// NewCanvas returns an empty canvas whose size is given in terminal cells.
func NewCanvas(t *kit.Theme, size kit.Size) *Canvas {
	pixels := size.Width * size.Height * 2
	return &Canvas{
		Width:      size.Width,
		Height:     size.Height * 2,
		theme:      t,
		backdrop:   make([]kit.Color, pixels),
		figure:     make([]kit.Color, pixels),
		frontChars: map[int]canvasChar{},
		backChars:  map[int]canvasChar{},
	}
}

func (c *Canvas) contains(x, y int) bool { return x >= 0 && y >= 0 && x < c.Width && y < c.Height }

// cellIndex returns the index of the upper pixel of the cell that holds the pixel x, y.
func (c *Canvas) cellIndex(x, y int) int { return (y-y%2)*c.Width + x }

// FillBackdrop fills the whole backdrop, calling color for each pixel.
func (c *Canvas) FillBackdrop(color func(x, y int) kit.Color) {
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

// Write puts text in front of the figures, on the line of cells that holds pixel row y.
// Each character must be one cell wide.
func (c *Canvas) Write(x, y int, color kit.Color, text string) {
	for _, char := range text {
		if c.contains(x, y) {
			c.frontChars[c.cellIndex(x, y)] = canvasChar{char: char, color: color}
		}
		x++
	}
}

// WriteBehind puts a character behind the figures, on the line of cells that holds pixel row y.
// The character must be one cell wide.
func (c *Canvas) WriteBehind(x, y int, color kit.Color, char rune) {
	if c.contains(x, y) {
		c.backChars[c.cellIndex(x, y)] = canvasChar{char: char, color: color}
	}
}

// blankBraille is the braille character with no dots. Each of its low eight bits adds a dot.
const blankBraille = '\u2800'

// brailleDots gives the bit of each dot of a cell, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

func isBraille(char rune) bool { return char&^0xff == blankBraille }

// Dot marks a point with a braille dot, which is twice as fine as a pixel. A cell keeps
// only the dots of its latest colour. A figure or a [Canvas.WriteBehind] character hides them.
func (c *Canvas) Dot(x, y float64, color kit.Color) {
	if x < 0 || y < 0 || !c.contains(int(x), int(y)) {
		return
	}
	index := c.cellIndex(int(x), int(y))
	dots := c.backChars[index]
	if dots.char != 0 && !isBraille(dots.char) {
		return
	}
	if dots.color != color {
		dots = canvasChar{char: blankBraille, color: color}
	}
	row, column := int(2*y)%4, int(2*x)%2
	dots.char |= brailleDots[row][column]
	c.backChars[index] = dots
}

// Block renders the canvas.
func (c *Canvas) Block() kit.Block {
	lines := make([]string, c.Height/2)
	var pen kit.Pen
	for row := range lines {
		for x := range c.Width {
			upper := 2*row*c.Width + x
			ink, char := c.renderCell(upper)
			if char == " " && x == c.Width-1 && c.backdrop[upper] != kit.None {
				char = noBreakSpace
			}
			pen.Write(ink, char)
		}
		lines[row] = pen.Line()
	}
	return kit.Grid(lines)
}

// renderCell returns the ink and the character for the pixel at index upper together
// with the pixel below it.
func (c *Canvas) renderCell(upper int) (kit.Ink, string) {
	t := c.theme
	lower := upper + c.Width
	if front, found := c.frontChars[upper]; found {
		return t.Fg(front.color) + t.Bg(c.backdrop[lower]) + kit.Bold, string(front.char)
	}
	top, bottom := c.figure[upper], c.figure[lower]
	switch {
	case top == kit.None && bottom == kit.None:
		if back, found := c.backChars[upper]; found {
			return t.Fg(back.color) + t.Bg(c.backdrop[lower]), c.backCharText(back.char)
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

// backCharText returns the text for one of backChars. In ASCII, braille becomes a colon.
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
