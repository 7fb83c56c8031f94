package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

const (
	boardWidth = 2 * lane.HalfWidth / lane.Boards
	// capWidth is that of the lit strip beyond each gutter.
	capWidth = 2.6
	// pitHeight is the opening behind the pins.
	pitHeight = 21
)

// background is all that never moves, as a scene in pixels.
func (c laneCamera) background(bumpers bool) art.Scene {
	return func(x, y float64) art.Tone {
		depth, onFloor := c.depthAt(y)
		if !onFloor {
			return c.wall(x, y)
		}
		scale := c.scaleAt(depth)
		at := lane.Point{X: (x - c.middle) / scale, Y: depth}
		switch out := math.Abs(at.X); {
		case out < lane.HalfWidth:
			return c.boards(at, scale, y)
		case bumpers && out < lane.HalfWidth+4 && depth < 0:
			return art.Tone{Material: kit.Plastic, Light: 0.75 - 0.1*(out-lane.HalfWidth)}
		case out < lane.WallOffset:
			across := (out - lane.HalfWidth) / (lane.WallOffset - lane.HalfWidth)
			return art.Tone{Material: kit.Metal, Light: 0.26 - 0.24*math.Sin(math.Pi*across)}
		case out < lane.WallOffset+capWidth:
			return art.Tone{Material: kit.Spray, Light: 0.55}
		default:
			return art.Tone{Material: kit.Night, Light: 0.12 + 0.5*math.Exp((lane.WallOffset-out)/9)}
		}
	}
}

// wall is the back of the hall, round the mouth of the pit.
func (c laneCamera) wall(x, y float64) art.Tone {
	scale := c.scaleAt(lane.DeckDepth)
	_, floor := c.project(lane.Point{Y: lane.DeckDepth}, 0)
	out, up := math.Abs(x-c.middle)/scale, (floor-y)/scale/c.stretch
	switch beyond := max(out-lane.WallOffset, up-pitHeight); {
	case beyond < 0:
		return art.Tone{Material: kit.Storm}
	case beyond < capWidth && up < pitHeight+1/scale:
		return art.Tone{Material: kit.Spray, Light: 0.3}
	default:
		return art.Tone{Material: kit.Night, Light: 0.1 + 0.75*math.Exp(-beyond/26)}
	}
}

// boards is the lane itself, lit down the middle.
func (c laneCamera) boards(at lane.Point, scale, row float64) art.Tone {
	if at.Y < -lane.Length {
		return art.Tone{Material: kit.Maple, Light: 0.22}
	}
	if c.onArrow(at, scale, row) {
		return art.Tone{Material: kit.Maple, Light: 0.02}
	}
	// Boards narrower than two pixels would only blur, so they go in bands.
	band := boardWidth * math.Ceil(2/(boardWidth*c.scaleAt(-lane.Length/8)))
	grain := 0.13*float64(int(math.Abs(at.X)/band+0.5)%2) + 0.03*art.Noise(int(math.Round(at.X/band)), 3)
	shine := 0.22 * math.Exp(-at.X*at.X/70) * math.Exp(-math.Abs(at.Y+150)/260)
	return art.Tone{Material: kit.Maple, Light: 0.46 + grain + shine}
}

// arrowTip counts the arrows from the middle one.
func arrowTip(nth float64) lane.Point {
	const middle, setBack = 18*12 - lane.Length, 22
	return lane.Point{X: nth * 5 * boardWidth, Y: middle - setBack*math.Abs(nth)}
}

// onArrow reports whether a point is on one of the seven that stand on every fifth board.
// They are as long on the screen as they are wide, where the lens would flatten them.
func (c laneCamera) onArrow(at lane.Point, scale, row float64) bool {
	nth := math.Round(at.X / (5 * boardWidth))
	_, tip := c.project(arrowTip(nth), 0)
	behind := (row - tip) / scale
	return c.from == LaneFromBehind && math.Abs(nth) <= 3 && behind > 0 && behind < 3 && math.Abs(at.X-nth*5*boardWidth) < 0.35+0.35*behind
}

// oilAt returns how much oil shows at a pixel, from 0 to 1, if that is on the pattern.
func (c laneCamera) oilAt(oil *lane.Oil, x, y float64) (float64, bool) {
	const leastOil = 0.46 // The friction at which none is left to see.
	depth, onFloor := c.depthAt(y)
	at := lane.Point{X: (x - c.middle) / c.scaleAt(depth), Y: depth}
	if !onFloor || math.Abs(at.X) > lane.HalfWidth || depth < -lane.Length || depth >= lane.OilLength-lane.Length {
		return 0, false
	}
	return max(1-oil.Friction(at)/leastOil, 0), true
}
