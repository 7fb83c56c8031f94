// Package text measures, cuts and words text for a terminal, and makes a user's text safe to print.
package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spaces returns n spaces, and none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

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

// Capitalize returns text with its first letter in upper case.
func Capitalize(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence words an error for the screen.
func Sentence(err error) string { return Capitalize(Sanitize(err.Error())) + "." }

// Count returns a number with its noun, such as "1 pin" or "3 pins".
func Count[N ~int](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent words a share from 0 to 1.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// FirstFitting returns the first of some wordings that fits a width, or else the last.
func FirstFitting(width int, wordings ...string) string {
	for _, text := range wordings {
		if Width(text) <= width {
			return text
		}
	}
	return wordings[len(wordings)-1]
}
