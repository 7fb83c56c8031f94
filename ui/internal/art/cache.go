package art

import (
	"sync"

	"arcade/ui/internal/kit"
)

// maxCachedPixels is the size beyond which a Cache is emptied. It is more than a few windows
// need, and stops the cache from growing without limit while a window is being resized.
const maxCachedPixels = 300_000

// Cache keeps pictures that are slow to paint. It is safe for concurrent use, so every
// program in the process can share one. The zero value is an empty cache.
type Cache[Key comparable] struct {
	mu       sync.Mutex
	pictures map[cacheKey[Key]]*Picture
	// pixels is the total size of pictures.
	pixels int
}

// cacheKey adds the look to the caller's key, since a picture's colours depend on the look.
type cacheKey[Key comparable] struct {
	look kit.Look
	key  Key
}

// Get returns the picture for a theme and a key, calling paint if it is not in the cache.
// The picture is shared, so the caller must not paint on it: see [Picture.Clone].
func (c *Cache[Key]) Get(t *kit.Theme, key Key, paint func() *Picture) *Picture {
	c.mu.Lock()
	defer c.mu.Unlock()
	fullKey := cacheKey[Key]{look: t.Look, key: key}
	if picture, found := c.pictures[fullKey]; found {
		return picture
	}
	if c.pictures == nil || c.pixels > maxCachedPixels {
		c.pictures = map[cacheKey[Key]]*Picture{}
		c.pixels = 0
	}
	picture := paint()
	c.pictures[fullKey] = picture
	c.pixels += len(picture.pixels)
	return picture
}
