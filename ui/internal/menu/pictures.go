package menu

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/store"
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

// preview is the picture of the unfinished game under the cursor.
type preview struct {
	loader kit.Loader
	// of says which game was asked for, and which save of it.
	of string
	// picture is nil until that game has been read, and if it cannot be.
	picture func(kit.Frame) kit.Block
}

// load reads a game, unless it is the one that was last asked for.
func (p *preview) load(lib *library.Library, save store.Entry) tea.Cmd {
	of := fmt.Sprint(save.ID, save.Saved)
	if of == p.of {
		return nil
	}
	p.of = of
	p.picture = nil
	return p.loader.Load(lib.Env.Context(), func(ctx context.Context) kit.Reply {
		picture, err := lib.Modules.For(save.Kind).Preview(ctx, save)
		return func() { p.picture = kit.If(err == nil, picture, nil) }
	})
}
