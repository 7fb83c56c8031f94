// Package art draws pictures out of half-block characters, two pixels to a
// terminal cell, which makes the pixels about square.
package art

import "arcade/ui/internal/kit"

// Canvas is a picture in the making. Figures are drawn over a backdrop; without
// colour only the figures show.
type Canvas struct {
	// Width and Height are in pixels.
	Width, Height    int
	backdrop, figure []kit.Color
	letters          map[int]letter
}

// letter is a character that takes the place of a cell's two pixels.
type letter struct {
	char  rune
	color kit.Color
}

// NewCanvas returns an empty canvas that fills so many terminal cells.
func NewCanvas(size kit.Size) *Canvas {
	pixels := size.Width * size.Height * 2
	return &Canvas{
		Width: size.Width, Height: size.Height * 2,
		backdrop: make([]kit.Color, pixels), figure: make([]kit.Color, pixels), letters: map[int]letter{},
	}
}

func (c *Canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.Width && y < c.Height }

// Wash paints the whole backdrop.
func (c *Canvas) Wash(color func(x, y int) kit.Color) {
	for i := range c.backdrop {
		c.backdrop[i] = color(i%c.Width, i/c.Width)
	}
}

// Plot sets one pixel of a figure. Pixels off the canvas are ignored.
func (c *Canvas) Plot(x, y int, color kit.Color) {
	if c.holds(x, y) {
		c.figure[y*c.Width+x] = color
	}
}

// Write puts narrow characters on the line of cells that holds pixel row y.
func (c *Canvas) Write(x, y int, color kit.Color, text string) {
	for _, char := range text {
		if c.holds(x, y) {
			c.letters[y/2*2*c.Width+x] = letter{char, color}
		}
		x++
	}
}

// Block renders the picture.
func (c *Canvas) Block(t *kit.Theme) kit.Block {
	lines := make([]string, c.Height/2)
	var pen kit.Pen
	for row := range lines {
		for x := range c.Width {
			ink, char := c.cell(t, 2*row*c.Width+x)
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

// cell renders the pixel at index upper together with the one below it.
func (c *Canvas) cell(t *kit.Theme, upper int) (kit.Ink, string) {
	lower := upper + c.Width
	if l, found := c.letters[upper]; found {
		return t.Fg(l.color) + t.Bg(c.backdrop[lower]) + kit.Bold, string(l.char)
	}
	switch top, bottom := c.figure[upper], c.figure[lower]; {
	case top == kit.None && bottom == kit.None:
		if c.backdrop[upper] == c.backdrop[lower] || t.Colorless() {
			return t.Bg(c.backdrop[lower]), " "
		}
		return t.Fg(c.backdrop[upper]) + t.Bg(c.backdrop[lower]), "▀"
	case top == kit.None:
		return t.Fg(bottom) + t.Bg(c.backdrop[upper]), "▄"
	case bottom == kit.None:
		return t.Fg(top) + t.Bg(c.backdrop[lower]), "▀"
	case top == bottom || t.Colorless():
		return t.Fg(top) + t.Bg(top), "█"
	default:
		return t.Fg(top) + t.Bg(bottom), "▀"
	}
}
