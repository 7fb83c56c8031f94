package art

import (
	"image"
	"math"

	"arcade/ui/internal/kit"
)

// Tone is a material at a light level from 0, its darkest, to 1. The zero value is transparent.
type Tone struct {
	Material kit.Material
	Light    float64
	// Fade lets what is behind show through: none of it at 0, and all of it at 1.
	Fade float64
}

// Scene is a drawing, given as the tone at any point, so that it can be painted at any size.
type Scene func(x, y float64) Tone

// ToneIf returns a tone if a point is inside a shape, and the clear tone otherwise.
func ToneIf(inside bool, material kit.Material, light float64) Tone {
	if !inside {
		return Tone{}
	}
	return Tone{Material: material, Light: light}
}

// At returns the scene with its origin moved to a point, and each of its lengths multiplied by scale.
func (s Scene) At(originX, originY, scale float64) Scene {
	return func(x, y float64) Tone { return s((x-originX)/scale, (y-originY)/scale) }
}

// Blend says how far a value is from one bound to the other, from 0 to 1, and eases in and out.
func Blend(value, from, to float64) float64 {
	share := (value - from) / (to - from)
	switch {
	case share <= 0:
		return 0
	case share >= 1:
		return 1
	}
	return share * share * (3 - 2*share)
}

// Length is [math.Hypot] without its care for overflow, which makes that too slow for every pixel.
func Length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Around returns an area that holds everything within a margin of two points.
func Around(x0, y0, x1, y1, margin float64) image.Rectangle {
	left, top := int(min(x0, x1)-margin), int(min(y0, y1)-margin)
	right, bottom := int(max(x0, x1)+margin)+1, int(max(y0, y1)+margin)+1
	return image.Rect(left, top, right, bottom)
}

// FromSegment returns how far the point x, y is from the straight line between two others, and how
// far along that line the nearest place is, from 0 to 1.
func FromSegment(x, y, x0, y0, x1, y1 float64) (distance, along float64) {
	dx, dy := x1-x0, y1-y0
	if dx != 0 || dy != 0 {
		along = min(max(((x-x0)*dx+(y-y0)*dy)/(dx*dx+dy*dy), 0), 1)
	}
	return Length(x-x0-along*dx, y-y0-along*dy), along
}
