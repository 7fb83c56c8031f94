package draw

import (
	"math"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// overhead is the view of the pin deck from above, in which no pin hides another. It is the subject
// of a cached picture.
type overhead struct {
	standing bowling.Leave
	// lowPocket and highPocket are the boards of the pocket.
	lowPocket, highPocket lane.Board
	// scale is in units an inch, and centreX is where the head pin stands.
	scale, centreX float64
}

// OverheadWidth returns how many columns the view from above takes beside a lane of a height in lines.
func OverheadWidth(height int) int { return min(height/2+12, 33) | 1 }

func (o overhead) floorAt(x, y float64) (at lane.Point, scale float64, onFloor bool) {
	const farEdge = lane.DeckDepth + 2
	return lane.Point{X: (x - o.centreX) / o.scale, Y: farEdge - y/o.scale}, o.scale, true
}

// DrawOverhead draws the standing pins from above, with the pocket, the aim and the latest track.
func (s *LaneScene) DrawOverhead(t *kit.Theme, size kit.Size) kit.Block {
	const shownWidth = 2*lane.HalfWidth + 4
	o := overhead{standing: pinsPresent(s.Frame)}
	o.lowPocket, o.highPocket = s.Shot.PocketBoards()
	o.centreX = float64(size.Width) / 2
	o.scale = float64(size.Width) / shownWidth
	p := art.Cached(t, size.Width, 2*size.Height, o, func(p *art.Picture) {
		p.Paint(p.Bounds(), art.Crisp, o.floorTone)
	}).Clone()
	s.tracePaths(t, p, o)
	for _, pin := range bowling.FullRack.Pins() {
		o.paintPin(t, p, pin)
	}
	return clickable(p, o)
}

// floorTone returns the tone of the deck, which is dark so that the pins and the paths stand out.
func (o overhead) floorTone(x, y float64) art.Tone {
	const pocketLength = 16
	at, _, _ := o.floorAt(x, y)
	board := lane.BoardAt(at.X)
	inPocket := board >= o.lowPocket && board <= o.highPocket
	switch {
	case math.Abs(at.X) > lane.HalfWidth:
		return art.Tone{Material: kit.Smoke, Light: 0.1}
	case o.standing == bowling.FullRack && inPocket && at.Y < 4 && at.Y > -pocketLength:
		return art.Tone{Material: kit.Gilt, Light: 0.55 + at.Y/50}
	}
	return art.Tone{Material: kit.Night, Light: 0.42 + 0.05*art.Noise(int(board), 1)}
}

// paintPin paints a pin that stands, or the spot of one that is down.
func (o overhead) paintPin(t *kit.Theme, p *art.Picture, pin bowling.Pin) {
	corner, _, _ := o.floorAt(0, 0)
	spot := lane.Spot(pin)
	x, y := (spot.X-corner.X)*o.scale, (corner.Y-spot.Y)*o.scale
	isStanding := o.standing.Has(pin)
	if !t.HasPixels() { // A disc of so few half blocks would be a blot, and another for each pin.
		tone := kit.If(isStanding, art.Tone{Material: kit.Ivory, Light: 1}, art.Tone{Material: kit.Tarmac, Light: 0.5})
		p.Write(int(x), int(y/2), tone, kit.If(isStanding, "●", "·"))
		return
	}
	radius := pinRadii[pinBellyHeight] * o.scale
	fromAbove := art.Scene(func(x, y float64) art.Tone {
		fromAxis := art.Length(x, y)
		switch {
		case !isStanding:
			return art.ToneIf(fromAxis < 0.3, kit.Tarmac, 0.4)
		case fromAxis > 0.48 && fromAxis < 0.64:
			return art.Tone{Material: kit.Crimson, Light: 0.5}
		}
		return art.ToneIf(fromAxis < 1, kit.Ivory, 1-0.3*art.Length(x+0.3, y+0.3))
	})
	p.Paint(art.Around(x, y, x, y, radius), art.Smooth, fromAbove.At(x, y, radius))
}
