package simulation

import (
	"math"
)

// Sample accumulates whole numbers, to give their mean and its standard error. Its sums
// are exact, so they do not depend on the order in which the values are added.
type Sample struct {
	Count, Sum   int64
	sumOfSquares int64
}

// Add counts one more value.
func (s *Sample) Add(value int) {
	s.Count++
	s.Sum += int64(value)
	s.sumOfSquares += int64(value * value)
}

// Mean returns the mean of the values added so far.
func (s Sample) Mean() float64 { return float64(s.Sum) / float64(s.Count) }

// StandardError returns the standard error of the mean, or 0 for fewer than two values.
func (s Sample) StandardError() float64 {
	if s.Count < 2 {
		return 0
	}
	variance := (float64(s.sumOfSquares) - s.Mean()*float64(s.Sum)) / float64(s.Count-1)
	return math.Sqrt(max(variance, 0) / float64(s.Count))
}
