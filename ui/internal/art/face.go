package art

import (
	"strings"
	"sync"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Face is a size of the font for text that is set in lines, as on a scoreboard. Each
// dot is so many columns wide and half-lines tall. The zero value is ordinary text.
type Face struct {
	Wide, Tall int
}

// Height returns the lines that the face takes.
func (f Face) Height() int { return max((fontHeight*f.Tall+1)/2, 1) }

// Width returns the columns that some text takes.
func (f Face) Width(content string) int {
	if f == (Face{}) {
		return text.Width(content)
	}
	return max(Lettering{Text: content, Scale: f.Wide}.Width(), 0)
}

// CanLetter reports whether the font has every character of a text.
func CanLetter(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return font()[char] == nil })
}

// Lines returns letterable text in plain half blocks, which take any ink.
func (f Face) Lines(content string) []string {
	if f == (Face{}) {
		return []string{content}
	}
	lines := make([]string, f.Height())
	for i, char := range content {
		for y, line := range f.glyph(char) {
			lines[y] += text.Spaces(min(i, 1)*f.Wide) + line
		}
	}
	return lines
}

type glyphKey struct {
	Face
	char rune
}

// glyphCache keeps each as drawn, since a full sheet has hundreds.
var glyphCache sync.Map

func (f Face) glyph(char rune) []string {
	if lines, drawn := glyphCache.Load(glyphKey{f, char}); drawn {
		return lines.([]string)
	}
	dots, lines := font()[char], make([]string, f.Height())
	inked := func(x, y int) int {
		if y/f.Tall < fontHeight && dots[y/f.Tall][x] == '#' {
			return 1
		}
		return 0
	}
	for y := range lines {
		for x := range dots.Width() {
			lines[y] += strings.Repeat([...]string{" ", "▀", "▄", "█"}[inked(x, 2*y)+2*inked(x, 2*y+1)], f.Wide)
		}
	}
	glyphCache.Store(glyphKey{f, char}, lines)
	return lines
}

// Block returns text in the face, in an ink.
func (f Face) Block(ink kit.Ink, text string) kit.Block {
	lines := f.Lines(text)
	for y, line := range lines {
		lines[y] = ink.Render(line)
	}
	return kit.Grid(lines)
}

// LargestFace returns the largest in which a text fits a room, or ordinary text.
func LargestFace(t *kit.Theme, text string, room kit.Size) Face {
	for _, f := range []Face{{4, 4}, {3, 4}, {3, 3}, {2, 2}, {1, 2}, {1, 1}} {
		if CanLetter(text) && f.Suits(t) && room.Contains(kit.Size{Width: f.Width(text), Height: f.Height()}) {
			return f
		}
	}
	return Face{}
}

// Suits reports whether a theme can draw the face. ASCII has no half blocks.
func (f Face) Suits(t *kit.Theme) bool { return !t.ASCII || f.Tall%2 == 0 }
