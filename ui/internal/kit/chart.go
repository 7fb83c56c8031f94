package kit

import (
	"slices"
	"strings"
)

var barGlyphs = []rune("▁▂▃▄▅▆▇█")

// Sparkline draws the latest values that fit a width, from their lowest to their highest.
func Sparkline[N ~int](values []N, width int) string {
	values = values[max(len(values)-width, 0):]
	if len(values) == 0 {
		return ""
	}
	low, high := slices.Min(values), slices.Max(values)
	if low == high {
		low, high = low-1, high+1 // A level line sits in the middle.
	}
	return Bars(values, low, high, 1)[0]
}

// Bars draws a column for each value, in so many lines. A value of low is the
// thinnest bar, one of high fills the height, and one below low is a gap.
func Bars[N ~int](values []N, low, high N, height int) []string {
	lines := make([]strings.Builder, height)
	for _, value := range values {
		eighths := 1 + int(value-low)*(height*len(barGlyphs)-1)/max(int(high-low), 1)
		if value < low {
			eighths = 0
		}
		for y := range lines {
			if fill := min(eighths-(height-1-y)*len(barGlyphs), len(barGlyphs)); fill > 0 {
				lines[y].WriteRune(barGlyphs[fill-1])
			} else {
				lines[y].WriteByte(' ')
			}
		}
	}
	drawn := make([]string, height)
	for y := range lines {
		drawn[y] = lines[y].String()
	}
	return drawn
}
