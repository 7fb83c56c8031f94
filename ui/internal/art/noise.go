package art

import "math"

// Noise returns a number from 0 up to 1 that looks random, and is always the same
// for the same arguments, so that pictures need no random number generator.
func Noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)>>8) / (1 << 24)
}

// Ripple is [Noise] made smooth, for waves, clouds and flames. It rises and falls about once a unit.
func Ripple(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	across, down := Blend(x-left, 0, 1), Blend(y-top, 0, 1)
	column, row := int(left), int(top)
	upper := Noise(column, row)*(1-across) + Noise(column+1, row)*across
	lower := Noise(column, row+1)*(1-across) + Noise(column+1, row+1)*across
	return upper*(1-down) + lower*down
}
