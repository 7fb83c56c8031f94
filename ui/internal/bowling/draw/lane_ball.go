package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// ballHoles are where the fingers go, as directions from the ball's middle before it rolls.
var ballHoles = [][3]float64{{-0.27, -0.38, 0.88}, {0.27, -0.38, 0.88}, {0, 0.3, 0.95}}

// ballShape is a lit sphere whose holes and swirl turn as it goes. A strike ball's axis
// is tilted, as a hooking ball's is.
func (s LaneScene) ballShape(cam laneCamera) laneShape {
	// At its true rate it would turn half round between two frames, and seem to flicker.
	const radiansAnInch = 0.04
	up := lane.BallRadius / cam.stretch
	if math.Abs(s.Ball.X) > lane.HalfWidth {
		up -= 1.8
	}
	x0, y0 := cam.project(s.Ball, up)
	radius, material, tilt := lane.BallRadius*cam.scaleAt(s.Ball.Y), kit.Resin, 0.6
	if s.SpareBall {
		material, tilt = kit.Plastic, 0
	}
	turned := (s.Ball.Y + lane.Length) * radiansAnInch
	if cam.from == LaneCloseUp {
		turned = s.Ball.Y / lane.BallRadius / 2
	}
	sin, cos := math.Sincos(turned)
	tiltSin, tiltCos := math.Sincos(tilt)
	return laneShape{s.Ball.Y, pixelsAround(x0, y0, x0, y0, radius), func(x, y float64) art.Tone {
		x, y = (x-x0)/radius, (y-y0)/radius
		if x*x+y*y >= 1 {
			return art.Tone{}
		}
		z := math.Sqrt(1 - x*x - y*y)
		facing := -0.45*x - 0.6*y + 0.66*z
		if facing > 0.965 {
			return art.Tone{Material: material, Light: 1}
		}
		// The same point, on the ball as it lay before it rolled.
		x, y = x*tiltCos+y*tiltSin, y*tiltCos-x*tiltSin
		y, z = y*cos+z*sin, z*cos-y*sin
		for _, hole := range ballHoles {
			if x*hole[0]+y*hole[1]+z*hole[2] > 0.975 {
				return art.Tone{Material: kit.Storm}
			}
		}
		return art.Tone{Material: material, Light: 0.2 + 0.42*facing + 0.1*math.Sin(3*x+4*z+2*y*y)}
	}}
}

func ballShadow(cam laneCamera, under lane.Point) laneShape {
	x0, y0 := cam.project(under, 0)
	radius := lane.BallRadius * cam.scaleAt(under.Y)
	return laneShape{floorDepth - 1, pixelsAround(x0, y0, x0, y0, radius), func(x, y float64) art.Tone {
		if math.Abs(under.X) > lane.HalfWidth || under.Y > lane.DeckDepth-2 || math.Hypot(x-x0, (y-y0)*3) > radius {
			return art.Tone{}
		}
		return art.Tone{Material: kit.Maple, Light: 0.15}
	}}
}
