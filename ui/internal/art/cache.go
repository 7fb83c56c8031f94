package art

import (
	"sync"

	"arcade/ui/internal/kit"
)

// maxCachedPixels is the size beyond which the cache is emptied. It is more than one screen needs in
// real pixels, and stops the cache from growing without limit while a window is being resized.
const maxCachedPixels = 2_500_000

// cache keeps pictures that are slow to paint, for every program in the process.
var cache struct {
	sync.Mutex
	pictures map[cacheKey]*Picture
	// pixels is the total size of pictures.
	pixels int
}

type cacheKey struct {
	look          kit.Look
	width, height int
	subject       any
}

// Cached returns a picture of a subject, and calls paint on a new one if there is none. The subject
// holds all else that the picture depends on. It must be comparable, and of a type of its own.
// The picture is shared, so the caller must not paint on it: see [Picture.Clone].
func Cached(t *kit.Theme, width, height int, subject any, paint func(*Picture)) *Picture {
	key := cacheKey{look: t.Look, width: width, height: height, subject: subject}
	cache.Lock()
	defer cache.Unlock()
	if p, found := cache.pictures[key]; found {
		return p
	}
	p := NewPicture(t, width, height)
	paint(p)
	pixels := p.pixels.Rect.Dx() * p.pixels.Rect.Dy()
	cache.pixels += pixels
	if cache.pictures == nil || cache.pixels > maxCachedPixels {
		cache.pictures = map[cacheKey]*Picture{}
		cache.pixels = pixels
	}
	cache.pictures[key] = p
	return p
}
