package menu

import (
	"arcade/ui/internal/art"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// pictureCache keeps the picture that was drawn last, so that only a new item, size or look paints another.
type pictureCache struct {
	key     pictureKey
	picture kit.Block
}

type pictureKey struct {
	item string
	size kit.Size
	look kit.Look
}

// get returns an item's picture, at exactly the frame's size and with nothing on it to click.
func (c *pictureCache) get(f kit.Frame, item game.MenuItem) kit.Block {
	key := pictureKey{item: item.Name, size: f.Size, look: f.Look}
	if key != c.key {
		c.key = key
		c.picture = item.Picture(f).Place(f.Size, kit.Center, kit.Center).WithoutClicks()
	}
	return c.picture
}

// emblem returns a picture of a sprite, given as its text, in a starry sky.
func emblem(spriteText string) func(kit.Frame) kit.Block {
	const cellsPerStar = 45
	return func(f kit.Frame) kit.Block {
		c := art.NewCanvas(f.Theme, f.Size)
		c.FillBackdrop(func(int, int) kit.Color { return kit.Sky })
		for star := range f.Width * f.Height / cellsPerStar {
			x := int(art.Noise(star, 1) * float64(c.Width))
			y := int(art.Noise(star, 2) * float64(c.Height))
			c.WriteBehind(x, y, kit.Steel, '·')
		}
		sprite := art.NewSprite(spriteText)
		scale := min(c.Width/sprite.Width(), c.Height*5/6/sprite.Height())
		sprite = sprite.Scaled(max(scale, 1))
		c.Stamp((c.Width-sprite.Width())/2, (c.Height-sprite.Height())/2, sprite)
		return c.Block()
	}
}
