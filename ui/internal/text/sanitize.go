package text

import (
	"strings"
	"unicode"
)

// Sanitize returns a user's text with everything that could steer a terminal
// replaced by a space.
func Sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// emojiModifiers are the code points whose width terminals disagree on: the
// joiner, the keycap, variation selectors, skin tones and tags.
var emojiModifiers = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x200d, Hi: 0x200d, Stride: 1}, {Lo: 0x20e3, Hi: 0x20e3, Stride: 1}, {Lo: 0xfe00, Hi: 0xfe0f, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x1f3fb, Hi: 0x1f3ff, Stride: 1}, {Lo: 0xe0020, Hi: 0xe007f, Stride: 1}},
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

// Name returns a user's text ready to draw in at most a width: inert, and
// without anything that would put a border out of line.
func Name(text string, width int) string {
	text = WithoutModifiers(Sanitize(text))
	// A leading combining mark would attach itself to the border.
	text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	return Cut(strings.TrimSpace(text), width)
}
