package lanepic

import (
	"image"
	"math"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// pinRadii is a pin's radius, in inches, at each inch of its height.
var pinRadii = [...]float64{1.02, 1.5, 1.95, 2.25, 2.38, 2.36, 2.2, 1.85, 1.42, 1.05, 0.9, 0.97, 1.17, 1.27, 1.08, 0.2}

const pinHeight = float64(len(pinRadii) - 1)

func pinRadius(height float64) float64 {
	if height < 0 || height >= pinHeight {
		return 0
	}
	inch, part := math.Modf(height)
	return pinRadii[int(inch)]*(1-part) + pinRadii[int(inch)+1]*part
}

// pinTone returns a pin seen from the side, at so many inches from its axis and its base.
func pinTone(across, height float64) art.Tone {
	radius := pinRadius(height)
	if math.Abs(across) >= radius {
		return art.Tone{}
	}
	light := 0.95 - 0.38*math.Abs(across/radius+0.3)*math.Abs(across/radius+0.3)
	if height > 9.2 && height < 11 {
		return art.Tone{Material: kit.Crimson, Light: light - 0.3}
	}
	return art.Tone{Material: kit.Ivory, Light: light}
}

// PinRows lists the pins from the back of the deck.
var PinRows = [][]bowling.Pin{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}}

// Rack is the pins as a diagram, with each in full view.
type Rack struct {
	// Standing are drawn solid and Doubtful as shadows. The rest leave only their spots.
	Standing, Doubtful bowling.Leave
	// Numbered writes on each pin the key that marks it.
	Numbered bool
}

// PinClick is a click on a pin of a numbered rack.
type PinClick bowling.Pin

// RackSize returns the largest that fits a room, which is 35×10 at least.
func RackSize(room kit.Size) kit.Size {
	step := kit.Clamp(min(room.Height/5, room.Width/17)-2, 3) + 2
	return kit.Size{Width: 7 * (2*step + 1), Height: 5 * step}
}

type pinKey struct {
	size  image.Point
	solid bool
}

var rackPins art.Gallery[pinKey]

// Draw returns the rack in a size that [RackSize] gave, for a pictorial theme.
func (r Rack) Draw(t *kit.Theme, size kit.Size) kit.Block {
	p := art.NewPicture(t, size.Width, 2*size.Height)
	if t.Light { // White pins need something to stand against.
		p.Paint(p.Bounds(), 1, func(float64, float64) art.Tone { return art.Tone{Material: kit.Smoke} })
	}
	pinSize := image.Pt(size.Width/7, 4*size.Height/5)
	places := map[bowling.Pin]image.Rectangle{}
	for row, pins := range PinRows {
		for i, pin := range pins {
			corner := image.Pt((row+2*i)*pinSize.X, row*pinSize.Y/2)
			places[pin] = image.Rectangle{corner, corner.Add(pinSize)}
			if !r.Standing.Has(pin) && !r.Doubtful.Has(pin) {
				p.Plot(corner.X+pinSize.X/2, corner.Y+pinSize.Y-2, art.Tone{Material: kit.Tarmac, Light: 0.55})
				continue
			}
			p.Stamp(corner, rackPin(t, pinKey{pinSize, r.Standing.Has(pin)}))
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
				return PinClick(pin)
			}
		}
		return nil
	})
}

// rackPin has a thinner neck and a larger head than a real one, or few pixels would lose both.
func rackPin(t *kit.Theme, key pinKey) *art.Picture {
	return rackPins.Get(t, key, func() *art.Picture {
		p := art.NewPicture(t, key.size.X, key.size.Y-1) // It stays clear of the pin in front.
		width, height := float64(p.Width), float64(p.Height)
		p.Paint(p.Bounds(), 1, func(x, y float64) art.Tone {
			up := (1 - y/height) * pinHeight
			stoutness := 1.1 - 0.35*math.Exp(-(up-10.2)*(up-10.2)) + 0.3*min(max(up-11, 0), 1)
			tone := pinTone((x/width-0.5)*5.9/stoutness, up)
			if tone.Material != kit.Nothing && !key.solid {
				return art.Tone{Material: kit.Tarmac, Light: 0.7}
			}
			return tone
		})
		return p
	})
}
