package art

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"arcade/assets"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
)

// Drawing is a figure made of shapes, which can be painted at any size. Its file in assets/art has
// its width and height, and then a shape on each line, the hindmost first:
//
//	KIND MATERIAL TOP,BOTTOM X,Y X,Y ...
//
// TOP and BOTTOM are the light at the shape's two ends. A "polygon" joins its points, and a "curve"
// does so with its corners rounded away. An "oval" has its centre and then its radii. A "line" has its
// radius at each end, and then the points that it bends toward. A line that starts with # is a comment.
type Drawing struct {
	Width, Height float64
	shapes        []shape
}

type point struct{ x, y float64 }

type shape struct {
	kind     string
	material kit.Material
	// light is at the top and at the bottom, and radius is a line's at its start and at its end.
	light, radius point
	points        []point
	// low and high are the corners of the box that holds the shape.
	low, high point
}

// NewDrawing reads one of the drawings in assets/art.
func NewDrawing(name string) *Drawing {
	var d Drawing
	for line := range strings.Lines(assets.Drawing(name)) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case len(fields) == 1:
			size := parsePoint(fields[0])
			d.Width, d.Height = size.x, size.y
		default:
			d.shapes = append(d.shapes, newShape(fields[0], fields[1], lists.Map(fields[2:], parsePoint)))
		}
	}
	return &d
}

// parsePoint ignores errors, since every drawing is compiled in and is checked by a test.
func parsePoint(field string) point {
	xText, yText, _ := strings.Cut(field, ",")
	x, _ := strconv.ParseFloat(xText, 64)
	y, _ := strconv.ParseFloat(yText, 64)
	return point{x, y}
}

func newShape(kind, material string, values []point) shape {
	s := shape{kind: kind, material: kit.MaterialNamed(material), light: values[0], points: values[1:]}
	var margin point
	switch kind {
	case "oval":
		margin = s.points[1]
		s.points = s.points[:1]
	case "curve":
		s.points = cutCorners(cutCorners(cutCorners(s.points)))
	case "line":
		s.radius = s.points[0]
		margin = point{max(s.radius.x, s.radius.y), max(s.radius.x, s.radius.y)}
		s.points = bend(bend(bend(s.points[1:])))
	}
	xs := lists.Map(s.points, func(p point) float64 { return p.x })
	ys := lists.Map(s.points, func(p point) float64 { return p.y })
	s.low = point{slices.Min(xs) - margin.x, slices.Min(ys) - margin.y}
	s.high = point{slices.Max(xs) + margin.x, slices.Max(ys) + margin.y}
	return s
}

func between(a, b point, share float64) point {
	return point{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}

// cutCorners replaces each corner of a closed outline with two blunter ones.
func cutCorners(points []point) []point {
	var cut []point
	for i, from := range points {
		to := points[(i+1)%len(points)]
		cut = append(cut, between(from, to, 0.25), between(from, to, 0.75))
	}
	return cut
}

// bend is cutCorners for an open line, whose ends stay where they are.
func bend(points []point) []point {
	cut := cutCorners(points)
	return slices.Concat(points[:1], cut[1:len(cut)-3], points[len(points)-1:])
}

// ToneAt is the drawing as a [Scene], with its origin at its top left corner.
func (d *Drawing) ToneAt(x, y float64) Tone {
	for i := range slices.Backward(d.shapes) {
		s := &d.shapes[i]
		if x < s.low.x || x > s.high.x || y < s.low.y || y > s.high.y {
			continue
		}
		if shadow, inside := s.shadowAt(point{x, y}); inside {
			down := (y - s.low.y) / (s.high.y - s.low.y)
			return Tone{Material: s.material, Light: s.light.x + (s.light.y-s.light.x)*down - 0.16*shadow}
		}
	}
	return Tone{}
}

// shadowAt reports whether a point in the shape's box is inside the shape. A round shape also has a
// shadow, from 0 in its middle to about 1 at its edge, which makes it look solid.
func (s *shape) shadowAt(at point) (shadow float64, inside bool) {
	across := 2*(at.x-s.low.x)/(s.high.x-s.low.x) - 1
	down := 2*(at.y-s.low.y)/(s.high.y-s.low.y) - 1
	fromMiddle := across*across + down*down
	switch s.kind {
	case "oval":
		return fromMiddle + across/2, fromMiddle < 1
	case "curve":
		return fromMiddle + across/2, s.encloses(at)
	case "line":
		fromAxis := s.fromAxis(at)
		return fromAxis * fromAxis, fromAxis < 1
	}
	return 0, s.encloses(at)
}

// encloses counts the sides that pass to the right of a point, of which there are an odd number inside.
func (s *shape) encloses(at point) (inside bool) {
	from := s.points[len(s.points)-1]
	for _, to := range s.points {
		if (from.y > at.y) != (to.y > at.y) && at.x < between(from, to, (at.y-from.y)/(to.y-from.y)).x {
			inside = !inside
		}
		from = to
	}
	return inside
}

// fromAxis returns how far a point is from a line, as a share of the line's radius there.
func (s *shape) fromAxis(at point) float64 {
	nearest := math.Inf(1)
	for i, to := range s.points[1:] {
		distance, along := FromSegment(at.x, at.y, s.points[i].x, s.points[i].y, to.x, to.y)
		radius := s.radius.x + (s.radius.y-s.radius.x)*(float64(i)+along)/float64(len(s.points)-1)
		nearest = min(nearest, distance/radius)
	}
	return nearest
}
