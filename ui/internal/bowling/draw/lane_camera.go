package draw

import (
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// LaneViewpoint is where the camera stands. The camera cuts between viewpoints and never glides,
// since every pixel that changes must be sent to the terminal.
type LaneViewpoint uint8

const (
	// LaneFromBehind shows the whole lane from behind the foul line.
	LaneFromBehind LaneViewpoint = iota
	// LaneCloseUp shows the pins from near by.
	LaneCloseUp
)

// closeUpDepth is the depth at which a ball comes into the close-up. A depth is a distance in
// inches beyond the head pin, like the Y of a [lane.Point].
const closeUpDepth = -80

// closeUpHeadroom is the share of the close-up's height that is kept clear above the pins, for a banner.
const closeUpHeadroom = 0.26

// deckFront is the depth at which the pin deck starts.
const deckFront = -3

// LaneViewpointFor returns the viewpoint from which to show a ball in motion.
func LaneViewpointFor(ball lane.Point) LaneViewpoint {
	if ball.Y >= closeUpDepth {
		return LaneCloseUp
	}
	return LaneFromBehind
}

// laneCamera maps inches to pixels. It has a long lens, as on television: a true view from the foul
// line would make the pins a pixel tall.
type laneCamera struct {
	viewpoint LaneViewpoint
	// width and height are the picture's size in pixels, and centreX is half the width.
	width, height int
	centreX       float64
	// The scale at a point, in pixels an inch, is focal over the point's distance from the camera's depth.
	focal, depth float64
	// A point on the floor lies below the horizon by its scale times the camera's elevation.
	horizon, elevation float64
	// rack is nil in the close-up. From behind, the pin deck is seen as if from above and without
	// perspective, so that the pins of this rack stand apart. An inch of the deck's depth then takes
	// deckRowsPerInch rows of pixels.
	rack            *farRack
	deckRowsPerInch float64
}

// newLaneCamera returns the camera for a picture whose size is given in terminal cells.
func newLaneCamera(viewpoint LaneViewpoint, size kit.Size) laneCamera {
	width, height := float64(size.Width), float64(2*size.Height)
	c := laneCamera{viewpoint: viewpoint, width: size.Width, height: 2 * size.Height}
	c.centreX = float64(size.Width/2) + 0.5 // The head pin stands in the middle of a pixel.

	// Two places on the floor fix the lens, each with the scale and the pixel row that it must have.
	type anchor struct{ depth, scale, row float64 }
	var near, far anchor
	if viewpoint == LaneCloseUp {
		scale := min(0.4*height/lane.PinHeight, width/64)
		near = anchor{depth: -9, scale: 1.2 * scale, row: height}
		far = anchor{depth: lane.DeckDepth, scale: scale, row: closeUpHeadroom*height + lane.PinHeight*scale}
	} else {
		c.rack = farRackFor(c.width, c.height)
		secondRow := lane.Spot(3)
		scale := float64(c.rack.columnStep) / secondRow.X
		c.deckRowsPerInch = float64(c.rack.rowStep()) / secondRow.Y
		headPinRow := float64(c.height/24 + c.rack.pin.Height() + 3*c.rack.rowStep())
		near = anchor{depth: -lane.Length - 10, scale: min(1.9*scale, width/52), row: height}
		far = anchor{depth: deckFront, scale: scale, row: headPinRow - deckFront*c.deckRowsPerInch}
	}
	c.focal = (far.depth - near.depth) / (1/far.scale - 1/near.scale)
	c.depth = near.depth - c.focal/near.scale
	c.elevation = (near.row - far.row) / (near.scale - far.scale)
	c.horizon = near.row - c.elevation*near.scale
	return c
}

// scaleAt returns how many pixels an inch takes at a depth.
func (c laneCamera) scaleAt(depth float64) float64 {
	if c.rack != nil {
		depth = min(depth, deckFront)
	}
	return c.focal / (depth - c.depth)
}

// ballRadiusAt returns the ball's radius in pixels. From behind the ball is drawn small, since at
// its true size it would hide much of the lane.
func (c laneCamera) ballRadiusAt(depth float64) float64 {
	radius := lane.BallRadius * c.scaleAt(depth)
	if c.viewpoint == LaneFromBehind {
		return 0.75 * radius
	}
	return radius
}

// project returns the pixel of the point that is height inches above p.
func (c laneCamera) project(p lane.Point, height float64) (x, y float64) {
	scale := c.scaleAt(p.Y)
	y = c.horizon + (c.elevation-height)*scale
	if p.Y > deckFront {
		y -= (p.Y - deckFront) * c.deckRowsPerInch
	}
	return c.centreX + p.X*scale, y
}

// depthAt returns the depth of the floor at a pixel row. onFloor is false for a row beyond the end
// of the lane.
func (c laneCamera) depthAt(row float64) (depth float64, onFloor bool) {
	if _, frontRow := c.project(lane.Point{Y: deckFront}, 0); c.rack != nil && row < frontRow {
		depth = deckFront + (frontRow-row)/c.deckRowsPerInch
		return depth, depth <= lane.DeckDepth
	}
	depth = c.depth + c.focal*c.elevation/(row-c.horizon)
	return depth, row > c.horizon && depth <= lane.DeckDepth
}
