package draw

import (
	"math"

	"arcade/ui/internal/art"
)

// flatTone returns the ship's tone at a point, for cells of so few pixels that its fittings would be
// noise. The hull has a lit side, a deck and a dark side, a pointed bow, and a hatch in each cell by
// which its length can be counted.
func (c *shipClass) flatTone(along, across float64, h hull, size pixelSize) art.Tone {
	cells := h.ship.Size()
	if along < 0 || along >= float64(cells) || math.Abs(across) >= 0.5 {
		return art.Tone{}
	}
	if size.isTiny() { // A solid bar, whose shade tells it from a ship of another class beside it.
		return art.Tone{Material: c.side, Light: 0.9 - 0.13*float64(h.ship%3)}
	}
	pixel := int(along / float64(size))
	toBow := int((float64(cells) - along) / float64(size))
	lit := art.Tone{Material: c.side, Light: 0.85}
	dark := art.Tone{Material: c.side, Light: 0.45}

	onSide := math.Abs(across) > 0.25
	_, inCell := math.Modf(along)
	switch {
	case onSide && (pixel == 0 || toBow < min(cells, 2)):
		return art.Tone{}
	case onSide && across < 0:
		return lit
	case onSide:
		return dark
	case inCell > 0.25 && inCell < 0.75 && h.condition != InHand: // Hatches would add a third to each move's bytes.
		return art.Tone{Material: c.side, Light: 0.2}
	}
	return art.Tone{Material: c.side, Light: 0.66}
}
