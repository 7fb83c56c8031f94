package draw

import (
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// LaneViewpoint is where the camera stands. It never moves, since every pixel that changes
// must be sent to the terminal.
type LaneViewpoint uint8

// The two viewpoints.
const (
	LaneFromBehind LaneViewpoint = iota
	LaneCloseUp
)

// closeUpDepth is the depth at which a ball comes into the close view.
const closeUpDepth = -80

// LaneViewpointFor returns the viewpoint for a ball in motion.
func LaneViewpointFor(ball lane.Point) LaneViewpoint {
	if ball.Y >= closeUpDepth {
		return LaneCloseUp
	}
	return LaneFromBehind
}

// laneCamera maps inches to pixels. Its lens is a long one, as on television: a true view
// from the foul line would make the pins a pixel tall.
type laneCamera struct {
	from          LaneViewpoint
	width, height int
	middle        float64
	// Scale, in pixels an inch, is focal over the distance from the camera's depth.
	focal, depth float64
	// A point on the floor lies below the horizon by its scale times the camera's elevation.
	horizon, elevation float64
	// stretch makes things taller than they are, so that far pins keep their shape.
	stretch float64
}

func newLaneCamera(from LaneViewpoint, size kit.Size) laneCamera {
	width, height := float64(size.Width), float64(2*size.Height)
	unit := min(width/64, height/36)
	// Two depths fix the lens, each with its scale and its row.
	near, nearScale, nearRow := -lane.Length-10.0, 1.05*unit, height
	far, farScale, farRow := lane.DeckDepth, 0.47*unit, 0.33*height
	stretch := 1.25
	if from == LaneCloseUp {
		near, nearScale, nearRow = -17, 1.36*unit, height
		farScale, farRow, stretch = 1.1*unit, height-15.5*unit, 1
	}
	c := laneCamera{from: from, width: size.Width, height: 2 * size.Height, middle: width / 2, stretch: stretch}
	c.focal = (far - near) / (1/farScale - 1/nearScale)
	c.depth = near - c.focal/nearScale
	c.elevation = (nearRow - farRow) / (nearScale - farScale)
	c.horizon = nearRow - c.elevation*nearScale
	return c
}

func (c laneCamera) scaleAt(depth float64) float64 { return c.focal / (depth - c.depth) }

// project returns the pixel of a point so high above the floor.
func (c laneCamera) project(p lane.Point, up float64) (x, y float64) {
	scale := c.scaleAt(p.Y)
	return c.middle + p.X*scale, c.horizon + (c.elevation-up*c.stretch)*scale
}

// depthAt returns that of the floor at a row, unless the lane has ended there.
func (c laneCamera) depthAt(row float64) (depth float64, onFloor bool) {
	depth = c.depth + c.focal*c.elevation/(row-c.horizon)
	return depth, row > c.horizon && depth <= lane.DeckDepth
}
