package art

// Noise returns a number from 0 up to 1 that looks random, and is always the same
// for the same arguments, so that pictures need no random number generator.
func Noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)>>8) / (1 << 24)
}
