package bowlingui

import (
	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

var (
	pinSprite      = art.NewSprite(assets.Pin)
	pinPictureSize = kit.Size{Width: 36, Height: 9}
	pinDiagramSize = kit.Size{Width: 13, Height: 4}
)

// pinSpots places the pins from the back row forward: across counts half the
// gap between neighbours, and row counts from the back.
var pinSpots = [bowling.AllPins]struct{ across, row int }{
	{0, 0}, {2, 0}, {4, 0}, {6, 0}, {1, 1}, {3, 1}, {5, 1}, {2, 2}, {4, 2}, {3, 3},
}

// pinPicture draws the deck from the bowler's end, with so many pins standing.
func pinPicture(t *kit.Theme, standing bowling.Pins) kit.Block {
	c := art.NewCanvas(pinPictureSize)
	c.Wash(func(x, _ int) kit.Color { return [...]kit.Color{kit.Wood, kit.WoodAlt}[x/2%2] })
	for i, spot := range pinSpots {
		x, y := 1+5*spot.across, 1+spot.row*7/2
		if bowling.Pins(i) < standing {
			c.Stamp(x, y, pinSprite)
		} else {
			c.Plot(x+1, y+pinSprite.Height()-1, kit.Shadow)
			c.Plot(x+2, y+pinSprite.Height()-1, kit.Shadow)
		}
	}
	return c.Block(t)
}

// pinDiagram draws the deck from above, a character a pin.
func pinDiagram(t *kit.Theme, standing bowling.Pins) kit.Block {
	lines := make([]string, pinDiagramSize.Height)
	for i, spot := range pinSpots {
		pin := t.Fg(kit.Border).Render("·")
		if bowling.Pins(i) < standing {
			pin = kit.Bold.Render("●")
		}
		lines[spot.row] += kit.Spaces(2*spot.across-kit.Width(lines[spot.row])) + pin
	}
	return kit.Text(lines...)
}
