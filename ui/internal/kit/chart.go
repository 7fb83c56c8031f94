package kit

import (
	"slices"
	"strings"
)

var bars = []rune("▁▂▃▄▅▆▇█")

// Sparkline draws the latest values that fit a width, from their lowest to their highest.
func Sparkline[N ~int](values []N, width int) string {
	values = values[max(len(values)-width, 0):]
	if len(values) == 0 {
		return ""
	}
	low, high := slices.Min(values), slices.Max(values)
	var line strings.Builder
	for _, value := range values {
		level := len(bars) / 2
		if high > low {
			level = int(value-low) * (len(bars) - 1) / int(high-low)
		}
		line.WriteRune(bars[level])
	}
	return line.String()
}
