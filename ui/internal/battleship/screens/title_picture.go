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

// titlePicture draws the title picture after so many steps of its animation.
func titlePicture(f kit.Frame, step int) kit.Block {
	c := art.NewCanvas(f.Theme, kit.Size{Width: min(f.Width, maxTitlePictureSize.Width), Height: min(f.Height, maxTitlePictureSize.Height)})
	horizon := c.Height * 56 / 100
	surface := func(x int) int {
		return horizon + int(math.Round(0.8*math.Sin(float64(x+step/2)/2.5)))
	}
	c.Wash(func(x, y int) kit.Color { return backdropAt(x, y, horizon, surface(x)) })

	name := art.Lettering{Text: "BATTLESHIP", Colors: kit.Sunset}.Within(f.Theme, c.Width-4, horizon-shipSprite.Height()-8)
	margin := (c.Width - name.Width()) / 2
	drawStars(c, horizon, margin)
	c.Letter(margin, (horizon-shipSprite.Height()-name.Height())/2+1, name)

	for x := range c.Width {
		c.Plot(x, surface(x), kit.HullLight)
	}
	c.Stamp((c.Width-shipSprite.Width())/2, horizon+2-shipSprite.Height(), shipSprite)
	drawSubmarine(c, horizon, step)

	const word = "BATTLESHIP"
	lap := c.Width + len(word)
	c.Write((lap/2+len(word)/2+step)%lap-len(word), c.Height-1, kit.Aim, word)
	return c.Block()
}

// backdropAt dithers from band to band, which reads as a gradient in any palette.
func backdropAt(x, y, horizon, surface int) kit.Color {
	switch dithered := y + (x+y)%2*2; {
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

// drawStars keeps to the sides, clear of the lettering.
func drawStars(c *art.Canvas, horizon, margin int) {
	for x := 2; x < margin-1; x += 4 {
		c.Write(x, x*x%(horizon-11), kit.Steel, "·")
		c.Write(c.Width-1-x, (x*x+5*x)%(horizon-11), kit.Steel, "·")
	}
}

func drawSubmarine(c *art.Canvas, horizon, step int) {
	lap := c.Width + submarineSprite.Width()
	left := c.Width - (lap*2/5+step/4)%lap
	top := horizon + (c.Height-2-horizon-submarineSprite.Height())/2 + 1
	c.Stamp(left, top, submarineSprite)
	for i := range 3 {
		rise := (step/3 + 3*i) % 8
		c.Write(left+submarineSprite.Width()+1+rise/2+i, top+6-rise, kit.HullLight, "°")
	}
}
