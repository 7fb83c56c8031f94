package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// ballHoles are the finger holes, as directions from the ball's centre before it rolls.
var ballHoles = [][3]float64{{-0.27, -0.38, 0.88}, {0.27, -0.38, 0.88}, {0, 0.3, 0.95}}

// ballShape returns the ball: a lit sphere whose holes and swirl turn as it rolls. A strike ball's
// axis is tilted, like that of a real ball that hooks.
func (s LaneScene) ballShape(cam laneCamera) laneShape {
	const (
		// At its true rate the ball would turn half round between two frames, and seem to flicker.
		radiansPerInch = 0.04
		gutterDepth    = 1.8
		// These are the cosines of the angles that the highlight and each hole reach from their centres.
		highlightCos, holeCos = 0.965, 0.975
	)
	radius := cam.ballRadiusAt(s.Ball.Y)
	centreHeight := radius / cam.scaleAt(s.Ball.Y)
	if math.Abs(s.Ball.X) > lane.HalfWidth {
		centreHeight -= gutterDepth
	}
	centreX, centreY := cam.project(s.Ball, centreHeight)

	material := kit.Resin
	tilt := 0.6
	if s.SpareBall {
		material = kit.Plastic
		tilt = 0
	}
	spin := (s.Ball.Y + lane.Length) * radiansPerInch
	if cam.viewpoint == LaneCloseUp {
		spin = s.Ball.Y / lane.BallRadius / 2
	}
	spinSin, spinCos := math.Sincos(spin)
	tiltSin, tiltCos := math.Sincos(tilt)

	toneAt := func(x, y float64) art.Tone {
		// From here on, x, y and z are a point on a sphere of radius 1.
		x, y = (x-centreX)/radius, (y-centreY)/radius
		if x*x+y*y >= 1 {
			return art.Tone{}
		}
		z := math.Sqrt(1 - x*x - y*y)
		facingLight := -0.45*x - 0.6*y + 0.66*z
		if facingLight > highlightCos {
			return art.Tone{Material: material, Light: 1}
		}
		// Undoing the tilt and the spin gives the same point on the ball as it lay before it rolled.
		x, y = x*tiltCos+y*tiltSin, y*tiltCos-x*tiltSin
		y, z = y*spinCos+z*spinSin, z*spinCos-y*spinSin
		for _, hole := range ballHoles {
			if x*hole[0]+y*hole[1]+z*hole[2] > holeCos {
				return art.Tone{Material: kit.Storm}
			}
		}
		swirl := math.Sin(3*x + 4*z + 2*y*y)
		return art.Tone{Material: material, Light: 0.2 + 0.42*facingLight + 0.1*swirl}
	}
	return laneShape{depth: s.Ball.Y, area: pixelsAround(centreX, centreY, centreX, centreY, radius), toneAt: toneAt}
}

// ballShadow returns the shadow under a ball. The shadow is clear once the ball has left the boards.
func ballShadow(cam laneCamera, ball lane.Point) laneShape {
	x0, y0 := cam.project(ball, 0)
	radius := cam.ballRadiusAt(ball.Y)
	offBoards := math.Abs(ball.X) > lane.HalfWidth || ball.Y > lane.DeckDepth-2
	toneAt := func(x, y float64) art.Tone {
		if offBoards || math.Hypot(x-x0, (y-y0)*3) > radius {
			return art.Tone{}
		}
		return art.Tone{Material: kit.Maple, Light: 0.15}
	}
	return laneShape{depth: floorDepth - 1, area: pixelsAround(x0, y0, x0, y0, radius), toneAt: toneAt}
}
