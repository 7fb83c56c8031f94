// Package lanepic draws a moment of a roll: the whole lane, and the pins close up.
package lanepic

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Scene is what to draw.
type Scene struct {
	lane.Frame
	// Track is a path to mark on the boards: the line meant, or the one rolled.
	Track []lane.Point
	// Aiming shows where on the deck the ball would arrive.
	Aiming bool
}

// floorAt returns the colour of the floor so far right of the middle.
func floorAt(x float64) kit.Color {
	const stripe = 2 * lane.HalfWidth / 13
	switch across := math.Abs(x); {
	case across > lane.WallOffset:
		return kit.None
	case across > lane.HalfWidth:
		return kit.Gutter
	default:
		return [...]kit.Color{kit.WoodAlt, kit.Wood}[int(across/stripe+0.5)%2]
	}
}

// drawEdges marks the lane where there is no colour to paint it in.
func drawEdges(c *art.Canvas, t *kit.Theme, edges func(y int) (left, right float64)) {
	for y := 0; y < c.Height && t.Sparse(); y++ {
		left, right := edges(y)
		for _, half := range []float64{0, 0.5} {
			c.Dot(left, float64(y)+half, kit.Brass)
			c.Dot(right, float64(y)+half, kit.Brass)
		}
	}
}

// disc fills the pixels whose middles are within a radius, and at least one.
func disc(c *art.Canvas, x, y, radius float64, color kit.Color) {
	c.Plot(int(math.Floor(x)), int(math.Floor(y)), color)
	for py := math.Floor(y - radius); py <= y+radius; py++ {
		for px := math.Floor(x - radius); px <= x+radius; px++ {
			if math.Hypot(px+0.5-x, py+0.5-y) <= radius {
				c.Plot(int(px), int(py), color)
			}
		}
	}
}

func drawBall(c *art.Canvas, x, y, radius float64) {
	disc(c, x, y, radius, kit.Hull)
	disc(c, x-radius/3, y-radius/3, radius/4, kit.HullLight)
}
