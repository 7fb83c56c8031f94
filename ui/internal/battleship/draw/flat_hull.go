package draw

import (
	"math"

	"arcade/ui/internal/art"
)

// flatTone returns the ship's tone at a point, for cells of so few pixels that its fittings would be
// noise. The hull has a lit side, a deck and a dark side, a pointed bow, and a hatch in each cell by
// which its length can be counted.
func (c *shipClass) flatTone(along, across float64, cells, pixelsPerCell int, condition Condition) art.Tone {
	if along < 0 || along >= float64(cells) || math.Abs(across) >= 0.5 {
		return art.Tone{}
	}
	pixel := int(along * float64(pixelsPerCell))
	toBow := cells*pixelsPerCell - 1 - pixel
	lit := art.Tone{Material: c.side, Light: 0.85}
	dark := art.Tone{Material: c.side, Light: 0.45}

	if pixelsPerCell == int(TinyScale) { // There is room only for the two sides.
		switch {
		case across > 0:
			return dark
		case toBow == 0:
			return art.Tone{}
		}
		return lit
	}

	onSide := math.Abs(across) > 0.25
	_, inCell := math.Modf(along)
	switch {
	case onSide && (pixel == 0 || toBow < min(cells, 2)):
		return art.Tone{}
	case onSide && across < 0:
		return lit
	case onSide:
		return dark
	case inCell > 0.25 && inCell < 0.75 && condition != InHand: // Hatches would add a third to each move's bytes.
		return art.Tone{Material: c.side, Light: 0.2}
	}
	return art.Tone{Material: c.side, Light: 0.66}
}
