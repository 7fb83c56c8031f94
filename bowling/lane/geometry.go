package lane

import (
	"cmp"
	"math"

	"arcade/bowling"
)

// The regulation dimensions, in inches.
const (
	// Length is from the foul line to the head pin.
	Length = 720
	// HalfWidth is from the middle of the lane to a gutter, and WallOffset to the wall beyond it.
	HalfWidth  = 20.75
	WallOffset = 30
	// DeckDepth is from the head pin to the pit.
	DeckDepth  = 34.2
	BallRadius = 4.25
	PinHeight  = 15

	pinRadius  = 2.383
	pinSpacing = 12
	boardWidth = 2 * HalfWidth / Boards
)

// Point is a place in inches: X to the right of the lane's middle, and Y beyond
// the head pin. The package also uses it as a vector, for velocities and directions.
type Point struct {
	X, Y float64
}

func (p Point) plus(q Point) Point         { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point        { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }
func (p Point) dot(q Point) float64        { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64      { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64            { return math.Sqrt(p.dot(p)) }

// perpendicular returns the direction a quarter turn anticlockwise.
func (p Point) perpendicular() Point { return Point{-p.Y, p.X} }

func clamp[T cmp.Ordered](value, low, high T) T { return min(max(value, low), high) }

// Spot returns where a pin stands. A number below 1 is taken as 1, and one above 10 as 10.
func Spot(pin bowling.Pin) Point {
	// Rows, and places within a row, count from 0. Row n holds n+1 pins.
	row := 0
	place := int(clamp(pin, 1, bowling.Pin(bowling.AllPins))) - 1
	for place > row {
		place -= row + 1
		row++
	}
	return Point{
		X: float64(2*place-row) * pinSpacing / 2,
		Y: float64(row) * pinSpacing * math.Sqrt(3) / 2,
	}
}

// Board counts the lane's boards from 1 at the right to [Boards] at the left.
type Board int

// Boards is how many boards wide the lane is.
const Boards = 39

// middleBoard is the board that the head pin stands on.
const middleBoard Board = (Boards + 1) / 2

// BoardAt returns the board nearest to a distance right of the middle.
func BoardAt(x float64) Board {
	return clamp(middleBoard-Board(math.Round(x/boardWidth)), 1, Boards)
}

// x returns how far right of the lane's middle the board's middle is.
func (b Board) x() float64 { return float64(middleBoard-b) * boardWidth }

func (b Board) valid() bool { return b >= 1 && b <= Boards }

// offLane reports whether a point is past either edge of the lane, and so over a gutter.
func offLane(p Point) bool { return math.Abs(p.X) > HalfWidth }

// nearestGutterX returns the middle of the gutter on a point's side of the lane.
func nearestGutterX(p Point) float64 { return math.Copysign((HalfWidth+WallOffset)/2, p.X) }
