package league

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Points is a number of league points, counted in half points since a tie splits them.
type Points int

const (
	// wholePoint is the value of one league point.
	wholePoint = 2
	// maxMatchPoints is more than any terms give for a match.
	maxMatchPoints Points = 9999 * wholePoint
)

// ErrPoints refuses a number that is no number of points.
var ErrPoints = errors.New("points are whole or end in .5, from 0 to 9999")

// ParsePoints reads a number of points, such as "3", "2.5", "2,5" or "2½".
func ParsePoints(text string) (Points, error) {
	text = strings.NewReplacer(",", ".", "½", ".5", " ", "").Replace(text)
	value, err := strconv.ParseFloat(text, 64)
	halves := value * wholePoint
	if err != nil || halves != math.Trunc(halves) || halves < 0 || halves > float64(maxMatchPoints) {
		return 0, ErrPoints
	}
	return Points(halves), nil
}

// Float returns the number in whole points, such as 2.5 for five half points.
func (p Points) Float() float64 { return float64(p) / wholePoint }

// String formats the number in whole points, such as "2.5".
func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// MarshalText writes the number as [Points.String] does.
func (p Points) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the number as [ParsePoints] does.
func (p *Points) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePoints(string(text))
	return err
}
