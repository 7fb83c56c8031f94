package screens

import (
	"math"

	"arcade/assets"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

var smallShipSprite = art.NewSprite(assets.SmallShip)

// ShipPicture draws the menu's picture of Battleship: a warship at sunset.
func ShipPicture(f kit.Frame) kit.Block {
	const duskHeight = 12 // Stars show only above this many pixels of glowing sky.
	c := art.NewCanvas(f.Theme, f.Size)
	scale := min(c.Width/smallShipSprite.Width(), c.Height*7/8/smallShipSprite.Height())
	ship := smallShipSprite.Scaled(max(scale, 1))
	horizon := (c.Height+ship.Height())/2 - 1
	drawSea(c, horizon)
	for x := 2; x < c.Width && horizon > duskHeight; x += 5 {
		c.WriteBehind(x, int(art.Noise(x, 0)*float64(horizon-duskHeight)), kit.Steel, '·')
	}
	c.Stamp((c.Width-ship.Width())/2, horizon-ship.Height()+2, ship)
	return c.Block()
}

// SubmarinePicture draws the menu's picture of the daily sea: a submarine that hides under the waves.
func SubmarinePicture(f kit.Frame) kit.Block {
	c := art.NewCanvas(f.Theme, f.Size)
	horizon := c.Height / 3
	drawSea(c, horizon)
	depth := c.Height - horizon
	scale := min(c.Width*4/5/submarineSprite.Width(), depth*3/4/submarineSprite.Height())
	submarine := submarineSprite.Scaled(max(scale, 1))
	c.Stamp((c.Width-submarine.Width())/2, horizon+(depth-submarine.Height()+1)/2, submarine)
	return c.Block()
}

// drawSea fills a canvas with the title's sky and a still sea.
func drawSea(c *art.Canvas, horizon int) {
	surface := make([]int, c.Width)
	for x := range surface {
		surface[x] = horizon + int(math.Round(0.8*math.Sin(float64(x)/2.5)))
		c.Plot(x, surface[x], kit.HullLight)
	}
	c.FillBackdrop(func(x, y int) kit.Color { return backdropAt(x, y, horizon, surface[x]) })
}
