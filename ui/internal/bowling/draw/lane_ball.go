package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// ballHoles are the finger holes, as directions from the ball's centre before it rolls.
var ballHoles = [][3]float64{{-0.22, -0.36, 0.907}, {0.22, -0.36, 0.907}, {0, 0.3, 0.954}}

// ballShapes returns the ball and what it casts on the floor, or nothing once it is in the pit.
func (s *LaneScene) ballShapes(t *kit.Theme, cam *laneCamera) []laneShape {
	const gutterDepth = 1.8
	if s.Ball.Y >= lane.DeckDepth+lane.BallRadius {
		return nil
	}
	inches := lane.BallRadius
	if cam.viewpoint == LaneFromBehind { // At its true size the ball would hide much of the lane.
		inches *= 0.8
	}
	x, y := cam.project(s.Ball, inches-kit.If(math.Abs(s.Ball.X) > lane.HalfWidth, gutterDepth, 0))
	radius := inches * cam.scaleAt(s.Ball.Y)
	ball := laneShape{depth: s.Ball.Y, area: art.Around(x, y, x, y, radius), toneAt: s.ballScene(cam).At(x, y, radius)}
	return ball.grounded(t, cam, s.Ball, s.Ball, 1.3*inches)
}

// ballScene returns a lit sphere of radius 1, whose holes and marbling turn as it rolls. A strike
// ball's axis is tilted, like that of a real ball that hooks.
func (s *LaneScene) ballScene(cam *laneCamera) art.Scene {
	const (
		// At its true rate the ball would turn half round between two frames, and seem to flicker.
		radiansPerInch = 0.025
		// holeCos is the cosine of the angle that a hole reaches from its centre.
		holeCos = 0.987
	)
	material, tilt := kit.Resin, kit.If(s.Shot.LeftHanded, 0.6, -0.6)
	if s.Shot.SpareBall {
		material, tilt = kit.Plastic, 0
	}
	spin := (s.Ball.Y + lane.Length) * radiansPerInch
	if cam.viewpoint == LaneCloseUp {
		spin = s.Ball.Y / lane.BallRadius / 2
	}
	spinSin, spinCos := math.Sincos(-spin)
	tiltSin, tiltCos := math.Sincos(tilt)
	return func(x, y float64) art.Tone {
		if x*x+y*y >= 1 {
			return art.Tone{}
		}
		z := math.Sqrt(1 - x*x - y*y)
		facingLight := -0.45*x - 0.6*y + 0.66*z
		light := 0.14 + 0.3*facingLight + 0.7*art.Blend(facingLight, 0.93, 1) + 0.25*art.Blend(y-z, 0.3, 1)
		// Undoing the tilt and the spin gives the same point on the ball as it lay before it rolled.
		x, y = x*tiltCos+y*tiltSin, y*tiltCos-x*tiltSin
		y, z = y*spinCos+z*spinSin, z*spinCos-y*spinSin
		for _, hole := range ballHoles {
			if x*hole[0]+y*hole[1]+z*hole[2] > holeCos {
				return art.Tone{Material: kit.Storm}
			}
		}
		marbling := math.Sin(4*y + 3*z + 7*art.Ripple(1.6*x+z+9, 1.6*y+9))
		return art.Tone{Material: material, Light: light + 0.22*art.Blend(marbling, 0.2, 1)}
	}
}
