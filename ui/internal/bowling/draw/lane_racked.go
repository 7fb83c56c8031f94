package draw

import (
	"image"
	"math"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// farRack is a design of the rack as it is seen from behind the foul line. So few pixels cannot
// show pins that overlap, so each pin is a sprite that touches no other, and all ten can be counted.
type farRack struct {
	// minPicture is the smallest picture, in pixels, that leaves enough lane in front of this rack.
	minPicture image.Point
	// columnStep is the distance in pixels between two of the rack's seven columns.
	columnStep int
	// pin is drawn with the characters of farPinTones. Its width and its height are odd.
	pin art.Sprite
}

// farRacks run from the largest rack to the rack that fits any picture.
var farRacks = []*farRack{
	{minPicture: image.Pt(120, 70), columnStep: 9, pin: art.Sprite{
		"..##+..",
		"..##+..",
		"..##+..",
		"...#...",
		"...r...",
		"..rrr..",
		"..##+..",
		".####+.",
		"#####++",
		"#####++",
		"#####++",
		"#####++",
		".####+.",
		".###++.",
		"..##+..",
	}},
	{minPicture: image.Pt(84, 54), columnStep: 7, pin: art.Sprite{
		".##+.",
		".##+.",
		"..#..",
		"..r..",
		".rrr.",
		".##+.",
		"####+",
		"####+",
		"####+",
		".##+.",
		".##+.",
	}},
	{minPicture: image.Pt(64, 38), columnStep: 5, pin: art.Sprite{
		".#.",
		".#.",
		".r.",
		"+#+",
		"###",
		"###",
		".#.",
	}},
	{columnStep: 4, pin: art.Sprite{
		".#.",
		".r.",
		"##+",
		"##+",
		".#.",
	}},
}

var farPinTones = map[byte]art.Tone{
	'#': {Material: kit.Ivory, Light: 1},
	'+': {Material: kit.Ivory, Light: 0.6},
	'r': {Material: kit.Crimson, Light: 0.8},
}

// farRackFor returns the largest rack that suits a picture whose size is given in pixels.
func farRackFor(width, height int) *farRack {
	for _, rack := range farRacks {
		if width >= rack.minPicture.X && height >= rack.minPicture.Y {
			return rack
		}
	}
	return farRacks[len(farRacks)-1]
}

// rowStep returns the distance in pixels between two rows. A pin stands directly behind the pin two
// rows in front, and this step leaves one pixel between the two.
func (r *farRack) rowStep() int { return (r.pin.Height() + 1) / 2 }

// farPinArea returns the pixels of a pin on its spot. The camera must be the one from behind.
func (c laneCamera) farPinArea(pin bowling.Pin) image.Rectangle {
	x, y := c.project(lane.Spot(pin), 0)
	size := image.Pt(c.rack.pin.Width(), c.rack.pin.Height())
	corner := image.Pt(int(x)-size.X/2, int(math.Round(y))-size.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// paintFarRack paints the pins that stand, and the empty spot of each pin that is down.
func paintFarRack(surface laneSurface, cam laneCamera, standing bowling.Leave) {
	for _, pin := range bowling.FullRack.Pins() {
		area := cam.farPinArea(pin)
		if !standing.Has(pin) {
			x, y := cam.project(lane.Spot(pin), 0)
			surface.drawDot(x, y-0.5, art.Tone{Material: kit.Tarmac})
			continue
		}
		surface.drawFarPin(area, func(x, y float64) art.Tone {
			return farPinTones[cam.rack.pin[int(y)-area.Min.Y][int(x)-area.Min.X]]
		})
	}
}
