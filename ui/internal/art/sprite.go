package art

import (
	"strings"

	"arcade/ui/internal/kit"
)

// Sprite is pixel art written as text, one character a pixel.
type Sprite []string

// spriteColors gives each character of a sprite its colour; any other is transparent.
var spriteColors = [256]kit.Color{
	'S': kit.Steel, 's': kit.SteelDark, 'Y': kit.Brass, 'y': kit.Aim, 'R': kit.PinRed,
	'W': kit.PinWhite, 'B': kit.Hull, 'b': kit.HullLight,
}

// NewSprite returns the sprite that has a row of pixels for each line of text.
func NewSprite(text string) Sprite { return strings.Split(strings.TrimRight(text, "\n"), "\n") }

// Width returns the width in pixels, which is that of the first line.
func (s Sprite) Width() int { return len(s[0]) }

// Height returns the height in pixels.
func (s Sprite) Height() int { return len(s) }

// Stamp draws a sprite with its top left corner at a pixel.
func (c *Canvas) Stamp(left, top int, s Sprite) {
	for y, line := range s {
		for x, char := range []byte(line) {
			if color := spriteColors[char]; color != kit.None {
				c.Plot(left+x, top+y, color)
			}
		}
	}
}

// Scaled returns the sprite with each pixel made a square of scale by scale pixels.
func (s Sprite) Scaled(scale int) Sprite {
	var scaled Sprite
	for _, line := range s {
		var wide strings.Builder
		for _, char := range line {
			wide.WriteString(strings.Repeat(string(char), scale))
		}
		for range scale {
			scaled = append(scaled, wide.String())
		}
	}
	return scaled
}

// Block renders a sprite by itself.
func (s Sprite) Block(t *kit.Theme) kit.Block {
	canvas := NewCanvas(t, kit.Size{Width: s.Width(), Height: (s.Height() + 1) / 2})
	canvas.Stamp(0, 0, s)
	return canvas.Block()
}
