package kit

import (
	"slices"
	"strings"
)

// barGlyphs fill a cell from the bottom, in eighths.
var barGlyphs = []rune("▁▂▃▄▅▆▇█")

// Sparkline draws the last width values as a one-line bar chart, scaled from the
// lowest of them to the highest.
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

// Bars draws a bar chart of height lines, with a column for each value. A value of low is the
// thinnest bar, one of high fills the height, and one below low is a gap.
func Bars[N ~int](values []N, low, high N, height int) []string {
	lines := make([]strings.Builder, height)
	eighthsPerLine := len(barGlyphs)
	maxEighths := height * eighthsPerLine
	valueRange := max(int(high-low), 1)
	for _, value := range values {
		eighths := 0
		if value >= low {
			eighths = 1 + int(value-low)*(maxEighths-1)/valueRange
		}
		for y := range lines {
			linesBelow := height - 1 - y
			fill := min(eighths-linesBelow*eighthsPerLine, eighthsPerLine)
			if fill > 0 {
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
