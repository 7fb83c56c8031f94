package kit

// Wrap returns i as an index into n items, going round at either end.
func Wrap(i, n int) int { return (i%n + n) % n }

// Clamp returns i as an index into n items, stopping at either end.
func Clamp(i, n int) int { return max(0, min(i, n-1)) }
