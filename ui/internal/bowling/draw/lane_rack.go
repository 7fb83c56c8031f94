package draw

import (
	"image"
	"math"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// RackRows lists the pins from the back of the deck.
var RackRows = [][]bowling.Pin{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}}

// Rack is the pins as a diagram, with each in full view.
type Rack struct {
	// Standing are drawn solid and Doubtful as shadows. The rest leave only their spots.
	Standing, Dimmed bowling.Leave
	// Numbered writes on each pin the key that marks it.
	Numbered bool
}

// RackPinClick is a click on a pin of a numbered rack.
type RackPinClick bowling.Pin

// RackSize returns the largest that fits a room, which is 35×10 at least.
func RackSize(room kit.Size) kit.Size {
	step := kit.Clamp(min(room.Height/5, room.Width/17)-2, 3) + 2
	return kit.Size{Width: 7 * (2*step + 1), Height: 5 * step}
}

type rackPinKey struct {
	size  image.Point
	solid bool
}

var rackPins art.Cache[rackPinKey]

// Draw returns the rack in a size that [RackSize] gave, for a pictorial theme.
func (r Rack) Draw(t *kit.Theme, size kit.Size) kit.Block {
	p := art.NewPicture(t, size.Width, 2*size.Height)
	if t.Light { // White pins need something to stand against.
		p.Paint(p.Bounds(), 1, func(float64, float64) art.Tone { return art.Tone{Material: kit.Smoke} })
	}
	pinSize := image.Pt(size.Width/7, 4*size.Height/5)
	places := map[bowling.Pin]image.Rectangle{}
	for row, pins := range RackRows {
		for i, pin := range pins {
			corner := image.Pt((row+2*i)*pinSize.X, row*pinSize.Y/2)
			places[pin] = image.Rectangle{corner, corner.Add(pinSize)}
			if !r.Standing.Has(pin) && !r.Dimmed.Has(pin) {
				p.Plot(corner.X+pinSize.X/2, corner.Y+pinSize.Y-2, art.Tone{Material: kit.Tarmac, Light: 0.55})
				continue
			}
			p.Stamp(corner, rackPin(t, rackPinKey{pinSize, r.Standing.Has(pin)}))
			if r.Numbered {
				ink := art.Tone{Material: kit.Ivory, Light: 1}
				if r.Standing.Has(pin) {
					ink = art.Tone{Material: kit.Metal}
				}
				p.Write(corner.X+pinSize.X/2, (corner.Y+pinSize.Y*5/8)/2, ink, strconv.Itoa(int(pin)%10))
			}
		}
	}
	if !r.Numbered {
		return p.Block()
	}
	return p.Block().OnClickAt(func(x, y int) tea.Msg {
		for pin, place := range places {
			if image.Pt(x, 2*y).In(place) {
				return RackPinClick(pin)
			}
		}
		return nil
	})
}

// rackPin has a thinner neck and a larger head than a real one, or few pixels would lose both.
func rackPin(t *kit.Theme, key rackPinKey) *art.Picture {
	return rackPins.Get(t, key, func() *art.Picture {
		p := art.NewPicture(t, key.size.X, key.size.Y-1) // It stays clear of the pin in front.
		width, height := float64(p.Width), float64(p.Height)
		p.Paint(p.Bounds(), 1, func(x, y float64) art.Tone {
			up := (1 - y/height) * lane.PinHeight
			stoutness := 1.1 - 0.35*math.Exp(-(up-10.2)*(up-10.2)) + 0.3*min(max(up-11, 0), 1)
			switch across := (x/width - 0.5) * 5.9 / stoutness / pinRadius(up); {
			case math.Abs(across) >= 1:
				return art.Tone{}
			case key.solid:
				return pinTone(across, up)
			default:
				return art.Tone{Material: kit.Tarmac, Light: 0.7}
			}
		})
		return p
	})
}
