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

// RackRows lists the rows of pins, the back row first.
var RackRows = [][]bowling.Pin{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}}

// Rack is a diagram of the pins, in which no pin hides another.
type Rack struct {
	// Standing pins are drawn solid, and Dimmed pins as grey shapes. Of the rest only the spots show.
	Standing, Dimmed bowling.Leave
	// Numbered writes on each pin the digit key that marks it, and makes the pins clickable.
	Numbered bool
}

// RackPinClick is the message that a click on a pin of a numbered rack sends.
type RackPinClick bowling.Pin

// A rack is drawn on a grid, on which a pin is one column wide and two rows tall.
const rackGridColumns, rackGridRows = 7, 5

// RackSize returns the size of the largest rack that fits a room. It is never less than 35×10,
// which a small room may not hold.
func RackSize(room kit.Size) kit.Size {
	const minRowHeight, maxRowHeight = 2, 4
	// roomPerLine is the width that the room must have for each line of a row's height.
	const roomPerLine = 17
	rowHeight := min(room.Height/rackGridRows, room.Width/roomPerLine, maxRowHeight)
	rowHeight = max(rowHeight, minRowHeight)
	columnWidth := 2*rowHeight + 1
	return kit.Size{Width: rackGridColumns * columnWidth, Height: rackGridRows * rowHeight}
}

// Draw draws the rack in a size that [RackSize] returned. The theme must be able to show pictures.
func (r Rack) Draw(t *kit.Theme, size kit.Size) kit.Block {
	p := art.NewPicture(t, size.Width, 2*size.Height)
	if t.Light { // White pins need a darker background to show against.
		p.Fill(p.Bounds(), art.Tone{Material: kit.Smoke})
	}
	pinSize := image.Pt(size.Width/rackGridColumns, 2*p.Height/rackGridRows)
	areas := map[bowling.Pin]image.Rectangle{}
	for row, pins := range RackRows {
		for i, pin := range pins {
			corner := image.Pt((row+2*i)*pinSize.X, row*pinSize.Y/2)
			areas[pin] = image.Rectangle{Min: corner, Max: corner.Add(pinSize)}
			centreX := corner.X + pinSize.X/2
			standing := r.Standing.Has(pin)
			if !standing && !r.Dimmed.Has(pin) {
				p.Write(centreX, (corner.Y+pinSize.Y)/2-1, art.Tone{Material: kit.Tarmac, Light: 0.55}, "•")
				continue
			}
			p.Stamp(corner, rackPin{solid: standing}.picture(t, pinSize))
			if r.Numbered {
				tone := art.Tone{Material: kit.Ivory, Light: 1}
				if standing {
					tone = art.Tone{Material: kit.Metal}
				}
				bellyLine := (corner.Y + pinSize.Y*5/8) / 2
				p.Write(centreX, bellyLine, tone, strconv.Itoa(int(pin)%10))
			}
		}
	}
	if !r.Numbered {
		return p.Block()
	}
	return p.Block().OnClickAt(func(x, y int) tea.Msg {
		for pin, area := range areas {
			if image.Pt(x, 2*y).In(area) {
				return RackPinClick(pin)
			}
		}
		return nil
	})
}

// rackPin is one pin of the diagram, and the subject of a cached picture.
type rackPin struct{ solid bool }

// picture draws the pin. In half blocks it has a thinner neck and a larger head than a real pin,
// since both would be lost.
func (r rackPin) picture(t *kit.Theme, size image.Point) *art.Picture {
	const neckHeight, headStart = 10.2, 11
	// A unit less keeps the pin clear of the one in front.
	return art.Cached(t, size.X, size.Y-1, r, func(p *art.Picture) {
		p.Paint(p.Bounds(), art.Crisp, func(x, y float64) art.Tone {
			height := (1 - y/float64(p.Height)) * lane.PinHeight
			thinnerNeck := 0.35 * math.Exp(-(height-neckHeight)*(height-neckHeight))
			largerHead := 0.3 * min(max(height-headStart, 0), 1)
			widthFactor := kit.If(t.HasPixels(), 0.7, 1.1-thinnerNeck+largerHead)
			across := (x/float64(p.Width) - 0.5) * 5.9 / widthFactor / pinRadius(height)
			switch {
			case !(math.Abs(across) < 1): // Beyond the pin's ends it is not a number.
				return art.Tone{}
			case r.solid:
				return pinTone(across, height, t.HasPixels())
			default:
				return art.Tone{Material: kit.Tarmac, Light: 0.7}
			}
		})
	})
}
