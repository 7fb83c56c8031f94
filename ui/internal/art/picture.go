package art

import (
	"image"
	"slices"

	"arcade/ui/internal/kit"
)

// Tone is a material at a light level from 0, its darkest, to 1. The zero value is transparent.
type Tone struct {
	Material kit.Material
	Light    float64
}

// Scene is a drawing, given as the tone at any point, so that it can be painted at any size.
type Scene func(x, y float64) Tone

// Picture is an image that is built by painting scenes over each other. It needs a
// terminal of 256 colours or more.
type Picture struct {
	// Width and Height are in pixels.
	Width, Height int
	theme         *kit.Theme
	// pixels are stored row by row, with their colour premultiplied by their alpha. A pixel's
	// Index is 0 while it is less than half covered, since indexed colours cannot be blended.
	pixels []kit.Shade
	// chars is keyed by column and line of cells.
	chars map[image.Point]pictureChar
}

// pictureChar is a character that takes the place of a cell's two pixels.
type pictureChar struct {
	char  rune
	shade kit.Shade
}

// NewPicture returns a transparent picture whose size is given in pixels.
func NewPicture(t *kit.Theme, width, height int) *Picture {
	rows := height + height%2 // The last line of cells needs both of its rows.
	return &Picture{Width: width, Height: height, theme: t, pixels: make([]kit.Shade, width*rows)}
}

// Bounds returns the whole picture as an area.
func (p *Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// Clone returns a copy of the picture to paint on. Text from [Picture.Write] is not copied.
func (p *Picture) Clone() *Picture {
	return &Picture{Width: p.Width, Height: p.Height, theme: p.theme, pixels: slices.Clone(p.pixels)}
}

const maxSamples = 3

// Paint paints a scene over an area of the picture. The scene's coordinates are the
// picture's pixels. Each pixel is sampled on a grid of samples by samples points, at most
// 3 by 3: one sample gives crisp edges, and more give smooth ones.
func (p *Picture) Paint(area image.Rectangle, samples int, scene Scene) {
	area = area.Intersect(p.Bounds())
	samples = min(samples, maxSamples)
	var tones [maxSamples * maxSamples]Tone
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for i := range samples * samples {
				dx := (float64(i%samples) + 0.5) / float64(samples)
				dy := (float64(i/samples) + 0.5) / float64(samples)
				tones[i] = scene(float64(x)+dx, float64(y)+dy)
			}
			p.composite(x, y, p.blend(tones[:samples*samples]))
		}
	}
}

// Plot sets one pixel. Pixels off the picture are ignored.
func (p *Picture) Plot(x, y int, tone Tone) {
	if image.Pt(x, y).In(p.Bounds()) {
		p.pixels[y*p.Width+x] = p.theme.Shade(tone.Material, tone.Light)
	}
}

// blend combines the samples of one pixel. The true colour is their average. The indexed
// colour is that of the commonest material, at its average light.
func (p *Picture) blend(tones []Tone) kit.Shade {
	if len(tones) == 1 && tones[0].Material != kit.Nothing {
		return p.theme.Shade(tones[0].Material, tones[0].Light)
	}
	var r, g, b, covered, commonestCount int
	var commonest Tone
	for _, tone := range tones {
		if tone.Material == kit.Nothing {
			continue
		}
		shade := p.theme.Shade(tone.Material, tone.Light)
		r += int(shade.R)
		g += int(shade.G)
		b += int(shade.B)
		covered++
		if tone.Material == commonest.Material {
			continue
		}
		count, totalLight := 0, 0.0
		for _, other := range tones {
			if other.Material == tone.Material {
				count++
				totalLight += other.Light
			}
		}
		if count > commonestCount {
			commonestCount = count
			commonest = Tone{Material: tone.Material, Light: totalLight / float64(count)}
		}
	}
	n := len(tones)
	var blended kit.Shade
	blended.R = uint8(r / n)
	blended.G = uint8(g / n)
	blended.B = uint8(b / n)
	blended.A = uint8(255 * covered / n)
	if 2*covered >= n {
		blended.Index = p.theme.Shade(commonest.Material, commonest.Light).Index
	}
	return blended
}

// composite draws a shade, which may be partly transparent, over the pixel at x, y.
func (p *Picture) composite(x, y int, over kit.Shade) {
	if over.A == 0 {
		return
	}
	under := &p.pixels[y*p.Width+x]
	if over.A == 255 {
		*under = over
		return
	}
	under.AsIndexed = false
	mix := func(top, bottom uint8) uint8 { return top + uint8(int(bottom)*int(255-over.A)/255) }
	under.R = mix(over.R, under.R)
	under.G = mix(over.G, under.G)
	under.B = mix(over.B, under.B)
	under.A = mix(over.A, under.A)
	if over.Index != 0 {
		under.Index = over.Index
	}
}

// Stamp draws another picture over this one, with its top left corner at a pixel.
func (p *Picture) Stamp(at image.Point, other *Picture) {
	area := other.Bounds().Add(at).Intersect(p.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p.composite(x, y, other.pixels[(y-at.Y)*other.Width+x-at.X])
		}
	}
}

// Write puts text on a line of cells. Each character must be one cell wide, and replaces
// the cell's two pixels. A space leaves its cell as it is.
func (p *Picture) Write(x, line int, tone Tone, text string) {
	if p.chars == nil {
		p.chars = map[image.Point]pictureChar{}
	}
	shade := p.theme.Shade(tone.Material, tone.Light)
	shade.AsIndexed = true // The eye cannot tell the difference in thin strokes.
	for _, char := range text {
		if char != ' ' {
			p.chars[image.Pt(x, line)] = pictureChar{char: char, shade: shade}
		}
		x++
	}
}

// Flatten removes differences of colour that the eye could hardly see, since each change
// of colour takes time to send and to paint. The lower pixel of a cell takes the colour of
// the upper if they are similar. Failing that, a pixel takes the colour of a similar left neighbour.
func (p *Picture) Flatten() {
	for i := range p.pixels {
		pixel := &p.pixels[i]
		x, y := i%p.Width, i/p.Width
		isLower := y%2 == 1
		switch {
		case isLower && areSimilar(pixel, &p.pixels[i-p.Width]):
			pixel.RGBA = p.pixels[i-p.Width].RGBA
		case x > 0 && areSimilar(pixel, &p.pixels[i-1]):
			pixel.RGBA = p.pixels[i-1].RGBA
		}
	}
}

// areSimilar reports whether two true colours are hard to tell apart.
func areSimilar(a, b *kit.Shade) bool {
	const threshold = 30
	return absDiff(a.R, b.R)+absDiff(a.G, b.G)+absDiff(a.B, b.B) < threshold
}

func absDiff(a, b uint8) int {
	diff := int(a) - int(b)
	return max(diff, -diff)
}
