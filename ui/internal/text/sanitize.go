package text

import (
	"strings"
	"unicode"
)

// Sanitize makes a user's text safe to print. It puts a space in place of everything that
// could control a terminal: control characters, changes of direction and line separators.
func Sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// emojiModifiers are the code points whose width terminals disagree on.
var emojiModifiers = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x200d, Hi: 0x200d, Stride: 1}, // Zero-width joiner.
		{Lo: 0x20e3, Hi: 0x20e3, Stride: 1}, // Keycap.
		{Lo: 0xfe00, Hi: 0xfe0f, Stride: 1}, // Variation selectors.
	},
	R32: []unicode.Range32{
		{Lo: 0x1f3fb, Hi: 0x1f3ff, Stride: 1}, // Skin tones.
		{Lo: 0xe0020, Hi: 0xe007f, Stride: 1}, // Tags.
	},
}

// WithoutModifiers drops the code points that make a line's width or direction uncertain.
func WithoutModifiers(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, emojiModifiers, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}

// Name prepares a user's text, such as a name, to be drawn in at most width cells. The result
// is sanitised, trimmed, and free of anything that would put a border out of line.
func Name(text string, width int) string {
	text = WithoutModifiers(Sanitize(text))
	// A leading combining mark would attach itself to the border.
	text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	return Cut(strings.TrimSpace(text), width)
}
