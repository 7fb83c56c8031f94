package art

import (
	"sync"

	"arcade/ui/internal/kit"
)

// maxCachedPixels is more than any few windows need. It bounds a long run of resizing.
const maxCachedPixels = 300_000

// Cache keeps pictures that are slow to paint, for every program in the process.
// The zero value is empty. Its pictures must not be painted on.
type Cache[Key comparable] struct {
	mu       sync.Mutex
	pictures map[cacheKey[Key]]*Picture
	pixels   int
}

type cacheKey[Key comparable] struct {
	look kit.Look
	key  Key
}

// Get returns the picture for a key, and paints it if that is new.
func (g *Cache[Key]) Get(t *kit.Theme, key Key, paint func() *Picture) *Picture {
	g.mu.Lock()
	defer g.mu.Unlock()
	picture, found := g.pictures[cacheKey[Key]{t.Look, key}]
	if found {
		return picture
	}
	if g.pictures == nil || g.pixels > maxCachedPixels {
		g.pictures, g.pixels = map[cacheKey[Key]]*Picture{}, 0
	}
	picture = paint()
	g.pictures[cacheKey[Key]{t.Look, key}] = picture
	g.pixels += len(picture.pixels)
	return picture
}
