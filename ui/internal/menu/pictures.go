package menu

import (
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
