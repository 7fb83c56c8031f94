package art

import (
	"strings"
	"sync"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Face is a size of the large font, for text that is set in lines and not in a picture,
// as on a scoreboard. The zero value is ordinary text.
type Face struct {
	// Each dot of the font is Wide columns wide and Tall half-lines tall.
	Wide, Tall int
}

// facesBySize are the faces that LargestFace tries, the largest first.
var facesBySize = []Face{
	{Wide: 4, Tall: 4},
	{Wide: 3, Tall: 4},
	{Wide: 3, Tall: 3},
	{Wide: 2, Tall: 2},
	{Wide: 1, Tall: 2},
	{Wide: 1, Tall: 1},
}

// LargestFace returns the largest face in which s fits the available space. If there is
// none, it returns the zero Face, which is ordinary text.
func LargestFace(t *kit.Theme, s string, available kit.Size) Face {
	if !CanLetter(s) {
		return Face{}
	}
	for _, f := range facesBySize {
		if f.CanDrawIn(t) && available.Contains(kit.Size{Width: f.Width(s), Height: f.Height()}) {
			return f
		}
	}
	return Face{}
}

// CanLetter reports whether the large font has every character of s.
func CanLetter(s string) bool {
	return !strings.ContainsFunc(s, func(char rune) bool { return glyphs()[char] == nil })
}

// CanDrawIn reports whether the face can be drawn in a theme. ASCII has no half blocks, so
// there each dot must be a whole number of lines tall.
func (f Face) CanDrawIn(t *kit.Theme) bool { return !t.ASCII || f.Tall%2 == 0 }

// Height returns how many lines the face takes.
func (f Face) Height() int { return max((fontHeight*f.Tall+1)/2, 1) }

// Width returns how many columns s takes in the face.
func (f Face) Width(s string) int {
	if f == (Face{}) {
		return text.Width(s)
	}
	return max(Lettering{Text: s, Scale: f.Wide}.Width(), 0)
}

// Lines draws s in unstyled half blocks, so that the caller can apply any ink. Unless
// the face is ordinary text, s must pass [CanLetter].
func (f Face) Lines(s string) []string {
	if f == (Face{}) {
		return []string{s}
	}
	lines := make([]string, f.Height())
	gap := "" // There is none before the first character.
	for _, char := range s {
		for y, line := range f.glyph(char) {
			lines[y] += gap + line
		}
		gap = text.Spaces(f.Wide)
	}
	return lines
}

// Block draws s in the face and an ink.
func (f Face) Block(ink kit.Ink, s string) kit.Block {
	lines := f.Lines(s)
	for y, line := range lines {
		lines[y] = ink.Render(line)
	}
	return kit.Grid(lines)
}

type glyphKey struct {
	face Face
	char rune
}

// glyphCache maps a glyphKey to the lines of that glyph. A full score sheet has hundreds
// of glyphs, so each is drawn only once.
var glyphCache sync.Map

// glyph returns the lines of one character in the face.
func (f Face) glyph(char rune) []string {
	if lines, found := glyphCache.Load(glyphKey{face: f, char: char}); found {
		return lines.([]string)
	}
	dots := glyphs()[char]
	isSet := func(x, halfLine int) bool {
		row := halfLine / f.Tall
		return row < fontHeight && dots[row][x] == '#'
	}
	lines := make([]string, f.Height())
	for y := range lines {
		for x := range len(dots[0]) {
			cell := halfBlock(isSet(x, 2*y), isSet(x, 2*y+1))
			lines[y] += strings.Repeat(cell, f.Wide)
		}
	}
	glyphCache.Store(glyphKey{face: f, char: char}, lines)
	return lines
}

// halfBlock returns the character that fills the given halves of a cell.
func halfBlock(upper, lower bool) string {
	switch {
	case upper && lower:
		return "█"
	case upper:
		return "▀"
	case lower:
		return "▄"
	default:
		return " "
	}
}
