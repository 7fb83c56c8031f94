package simulation

import (
	"math"
)

// Sample sums up whole numbers.
type Sample struct {
	Count, Sum, squares int64
}

// Add counts one more value.
func (s *Sample) Add(value int) {
	s.Count, s.Sum, s.squares = s.Count+1, s.Sum+int64(value), s.squares+int64(value*value)
}

// Mean is that of the values so far.
func (s Sample) Mean() float64 { return float64(s.Sum) / float64(s.Count) }

// StandardError is that of the mean, and 0 for a single value.
func (s Sample) StandardError() float64 {
	if s.Count < 2 {
		return 0
	}
	variance := (float64(s.squares) - s.Mean()*float64(s.Sum)) / float64(s.Count-1)
	return math.Sqrt(max(variance, 0) / float64(s.Count))
}
