package screens

import (
	"math"

	"arcade/assets"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

var (
	shipSprite          = art.NewSprite(assets.Ship)
	submarineSprite     = art.NewSprite(assets.Submarine)
	maxTitlePictureSize = kit.Size{Width: 240, Height: 64}
)

// titlePicture draws a ship at sunset under the game's name, after so many steps of the animation.
func titlePicture(f kit.Frame, step int) kit.Block {
	const name = "BATTLESHIP"
	c := art.NewCanvas(f.Theme, kit.Size{
		Width:  min(f.Width, maxTitlePictureSize.Width),
		Height: min(f.Height, maxTitlePictureSize.Height),
	})
	horizon := c.Height * 56 / 100
	surface := func(x int) int {
		wave := 0.8 * math.Sin(float64(x+step/2)/2.5)
		return horizon + int(math.Round(wave))
	}
	c.FillBackdrop(func(x, y int) kit.Color { return backdropAt(x, y, horizon, surface(x)) })

	aboveShip := horizon - shipSprite.Height()
	lettering := art.Lettering{Text: name, Colors: kit.Sunset}.ScaledToFit(f.Theme, c.Width-4, aboveShip-8)
	margin := (c.Width - lettering.Width()) / 2
	drawStars(c, horizon, margin)
	c.Letter(margin, (aboveShip-lettering.Height())/2+1, lettering)

	for x := range c.Width {
		c.Plot(x, surface(x), kit.HullLight)
	}
	c.Stamp((c.Width-shipSprite.Width())/2, aboveShip+2, shipSprite)
	drawSubmarine(c, horizon, step)

	// The name also scrolls along the bottom line, starting from the middle.
	lap := c.Width + len(name)
	right := (lap/2 + len(name)/2 + step) % lap
	c.Write(right-len(name), c.Height-1, kit.Aim, name)
	return c.Block()
}

// backdropAt returns the colour of the sky or the sea at a pixel. It dithers from one band of
// colour to the next, which looks like a gradient in any palette.
func backdropAt(x, y, horizon, surface int) kit.Color {
	dithered := y + (x+y)%2*2
	switch {
	case y >= surface && dithered < horizon+7:
		return kit.Deep
	case y >= surface:
		return kit.Water
	case dithered > horizon-3:
		return kit.Glow
	case dithered > horizon-10:
		return kit.Dusk
	default:
		return kit.Sky
	}
}

// drawStars scatters stars in the margins on each side of the lettering.
func drawStars(c *art.Canvas, horizon, margin int) {
	darkSkyHeight := horizon - 11
	for x := 2; x < margin-1; x += 4 {
		c.Write(x, x*x%darkSkyHeight, kit.Steel, "·")
		c.Write(c.Width-1-x, (x*x+5*x)%darkSkyHeight, kit.Steel, "·")
	}
}

// drawSubmarine draws a submarine that crosses from right to left, with bubbles rising behind it.
func drawSubmarine(c *art.Canvas, horizon, step int) {
	const bubbles = 3
	lap := c.Width + submarineSprite.Width()
	left := c.Width - (lap*2/5+step/4)%lap
	top := horizon + (c.Height-2-horizon-submarineSprite.Height())/2 + 1
	c.Stamp(left, top, submarineSprite)
	for i := range bubbles {
		rise := (step/3 + 3*i) % 8
		c.Write(left+submarineSprite.Width()+1+rise/2+i, top+6-rise, kit.HullLight, "°")
	}
}
