package art

import (
	"image"
	"slices"

	"arcade/ui/internal/kit"
)

// Tone is a material in a light from 0, its darkest, to 1. The zero value is clear.
type Tone struct {
	Material kit.Material
	Light    float64
}

// Scene gives the tone at any point, so that one drawing serves every size.
type Scene func(x, y float64) Tone

// Picture is scenes painted in layers, for a terminal of 256 colours or more.
type Picture struct {
	// Width and Height are in pixels.
	Width, Height int
	theme         *kit.Theme
	// pixels have their colour multiplied by their alpha. Their index is 0 while they
	// are less than half covered, since indexed colours cannot be blended.
	pixels []kit.Shade
	chars  map[image.Point]pictureChar
}

type pictureChar struct {
	char  rune
	shade kit.Shade
}

// NewPicture returns a clear picture.
func NewPicture(t *kit.Theme, width, height int) *Picture {
	return &Picture{Width: width, Height: height, theme: t, pixels: make([]kit.Shade, width*(height+height%2))}
}

// Bounds returns the whole picture as an area.
func (p *Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// Clone returns a copy of the pixels to paint on.
func (p *Picture) Clone() *Picture {
	return &Picture{Width: p.Width, Height: p.Height, theme: p.theme, pixels: slices.Clone(p.pixels)}
}

const maxSamples = 3

// Paint lays a scene, in the picture's own pixels, over an area. It samples each pixel
// so many times each way, up to three: once is crisp, and more is smooth.
func (p *Picture) Paint(area image.Rectangle, samples int, scene Scene) {
	area, samples = area.Intersect(p.Bounds()), min(samples, maxSamples)
	var tones [maxSamples * maxSamples]Tone
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for i := range samples * samples {
				tones[i] = scene(float64(x)+(float64(i%samples)+0.5)/float64(samples), float64(y)+(float64(i/samples)+0.5)/float64(samples))
			}
			p.composite(x, y, p.blend(tones[:samples*samples]))
		}
	}
}

// Plot sets one pixel. Those off the picture are ignored.
func (p *Picture) Plot(x, y int, tone Tone) {
	if image.Pt(x, y).In(p.Bounds()) {
		p.pixels[y*p.Width+x] = p.theme.Shade(tone.Material, tone.Light)
	}
}

// blend averages the tones in true colour. Among 256 it takes the commonest material,
// in its average light.
func (p *Picture) blend(tones []Tone) kit.Shade {
	if len(tones) == 1 && tones[0].Material != kit.Nothing {
		return p.theme.Shade(tones[0].Material, tones[0].Light)
	}
	var r, g, b, covered, most int
	var commonest Tone
	for _, tone := range tones {
		if tone.Material == kit.Nothing {
			continue
		}
		pigment := p.theme.Shade(tone.Material, tone.Light)
		r, g, b, covered = r+int(pigment.R), g+int(pigment.G), b+int(pigment.B), covered+1
		if tone.Material == commonest.Material {
			continue
		}
		count, light := 0, 0.0
		for _, other := range tones {
			if other.Material == tone.Material {
				count, light = count+1, light+other.Light
			}
		}
		if count > most {
			most, commonest = count, Tone{tone.Material, light / float64(count)}
		}
	}
	n := len(tones)
	var blended kit.Shade
	blended.R, blended.G, blended.B, blended.A = uint8(r/n), uint8(g/n), uint8(b/n), uint8(255*covered/n)
	if 2*covered >= n {
		blended.Index = p.theme.Shade(commonest.Material, commonest.Light).Index
	}
	return blended
}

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
	under.R, under.G, under.B, under.A = mix(over.R, under.R), mix(over.G, under.G), mix(over.B, under.B), mix(over.A, under.A)
	if over.Index != 0 {
		under.Index = over.Index
	}
}

// Stamp lays another picture over this one, with its top left corner at a pixel.
func (p *Picture) Stamp(at image.Point, other *Picture) {
	area := other.Bounds().Add(at).Intersect(p.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p.composite(x, y, other.pixels[(y-at.Y)*other.Width+x-at.X])
		}
	}
}

// Write puts narrow characters on a line of cells, each in place of its two pixels.
func (p *Picture) Write(x, line int, tone Tone, text string) {
	if p.chars == nil {
		p.chars = map[image.Point]pictureChar{}
	}
	for _, char := range text {
		if char != ' ' {
			p.chars[image.Pt(x, line)] = pictureChar{char, p.theme.Shade(tone.Material, tone.Light)}
		}
		x++
	}
}

// Flatten gives a cell the colour of its left neighbour, and its two pixels one colour,
// where the eye could hardly tell. Each change of colour takes time to send and to paint.
func (p *Picture) Flatten() {
	const alike = 30
	near := func(a, b kit.Shade) bool {
		return max(int(a.R)-int(b.R), int(b.R)-int(a.R))+max(int(a.G)-int(b.G), int(b.G)-int(a.G))+max(int(a.B)-int(b.B), int(b.B)-int(a.B)) < alike
	}
	take := func(pixel *kit.Shade, from kit.Shade) {
		if near(*pixel, from) {
			pixel.RGBA = from.RGBA
		}
	}
	for i := range p.pixels {
		switch x, lower := i%p.Width, i/p.Width%2 == 1; {
		case lower && near(p.pixels[i], p.pixels[i-p.Width]):
			take(&p.pixels[i], p.pixels[i-p.Width])
		case x > 0:
			take(&p.pixels[i], p.pixels[i-1])
		}
	}
}
