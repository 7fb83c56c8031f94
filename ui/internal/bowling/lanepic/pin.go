package lanepic

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// pinProfile is a pin's radius in inches, at even steps from its base to its head.
var pinProfile = []float64{1.2, 1.9, 2.2, 2.3, 2.2, 1.8, 1.3, 0.9, 0.8, 0.9, 1.2, 1.1}

// pinColor returns the colour at a step of the profile: red at the neck.
func pinColor(step int, body kit.Color) kit.Color {
	if step == 7 || step == 8 {
		return kit.PinRed
	}
	return body
}

func (c closeUp) drawPin(pin lane.Pose) {
	x, y := c.project(pin.At, 0)
	switch column, base := int(x), int(y); {
	case pin.Tilt > 0:
		c.drawFalling(pin)
	case c.ascii:
		c.Write(column, base-4, kit.PinWhite, "O")
		c.Write(column-1, base-2, kit.PinWhite, `/=\`)
		c.Write(column-1, base, kit.PinWhite, `\_/`)
	default:
		c.drawUpright(column, base)
	}
}

// drawUpright works in whole pixels, so that every standing pin has the same shape.
func (c closeUp) drawUpright(column, base int) {
	height := int(math.Round(lane.PinHeight * rise * c.across))
	for row := range height {
		step := (2*row + 1) * len(pinProfile) / (2 * height)
		reach := int(pinProfile[step]*c.across + 0.1)
		for x := column - reach; x <= column+reach; x++ {
			c.Plot(x, base-row, pinColor(step, kit.PinWhite))
		}
	}
}

// drawFalling draws a row of discs. A pin that is down is duller.
func (c closeUp) drawFalling(pin lane.Pose) {
	body := kit.PinWhite
	if pin.Tilt == 1 {
		body = kit.Steel
	}
	lean, stand := math.Sincos(pin.Tilt * math.Pi / 2)
	for step, radius := range pinProfile {
		along := lane.PinHeight * (float64(step) + 0.5) / float64(len(pinProfile))
		out := (along - lane.PinHeight/2) * lean
		x, y := c.project(lane.Point{X: pin.At.X + pin.Toward.X*out, Y: pin.At.Y + pin.Toward.Y*out}, along*stand)
		disc(c.Canvas, x, y, 0.7*radius*c.across, pinColor(step, body))
	}
}
