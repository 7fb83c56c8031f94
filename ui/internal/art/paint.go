package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"arcade/ui/internal/kit"
)

// Edges says how a scene's edges are painted in half blocks. In real pixels they are always smooth,
// and in a sketch always crisp.
type Edges int

// Each value is how many times a pixel is sampled, each way.
const (
	Crisp  Edges = 1
	Smooth Edges = 2
)

// Paint paints a scene over an area of the picture.
func (p *Picture) Paint(area image.Rectangle, edges Edges, scene Scene) {
	area = area.Intersect(p.Bounds())
	if p.theme.HasPixels() {
		p.paintPixels(p.toPixels(area), scene)
		return
	}
	if !p.theme.HasPictures() {
		edges = Crisp
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p.composite(x, y, p.sample(x, y, edges, scene))
		}
	}
}

// Fill paints an area in one tone.
func (p *Picture) Fill(area image.Rectangle, tone Tone) {
	if !p.theme.HasPixels() {
		p.Paint(area, Crisp, func(float64, float64) Tone { return tone })
		return
	}
	draw.Draw(p.pixels, p.toPixels(area), image.NewUniform(p.shade(tone).RGBA), image.Point{}, draw.Over)
}

// paintPixels samples the scene once at each corner of a pixel, which four pixels share. Only a pixel
// whose corners differ is on an edge, and is worth sampling finely.
func (p *Picture) paintPixels(area image.Rectangle, scene Scene) {
	unitWidth, unitHeight := float64(p.cell.X), float64(p.cell.Y)/2
	inPixels := func(x, y float64) Tone { return scene(x/unitWidth, y/unitHeight) }
	above := make([]color.RGBA, area.Dx()+1)
	below := make([]color.RGBA, area.Dx()+1)
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		above, below = below, above
		for i := range below {
			below[i] = p.shade(inPixels(float64(area.Min.X+i), float64(y))).RGBA
		}
		for i := 0; i < area.Dx() && y > area.Min.Y; i++ {
			shade := kit.Shade{RGBA: above[i]}
			if !areAlike(above[i], below[i+1]) || !areAlike(below[i], above[i+1]) {
				shade = p.sample(area.Min.X+i, y-1, Smooth, inPixels)
			}
			p.composite(area.Min.X+i, y-1, shade)
		}
	}
}

func (p *Picture) shade(tone Tone) kit.Shade {
	if tone.Material == kit.Nothing || tone.Fade >= 1 {
		return kit.Shade{}
	}
	shade := p.theme.Shade(tone.Material, tone.Light)
	if tone.Fade > 0 {
		// Finer steps could not be seen, and each colour in a picture takes time to encode and to send.
		const steps = 15
		shade.RGBA = scaled(shade.RGBA, math.MaxUint8/steps*uint8(steps*(1-tone.Fade)+0.5))
	}
	return shade
}

// sample returns the shade of one pixel of a scene. Its true colour is the average of the samples.
// Its index is that of a material that no other outnumbers, since an average could be of any hue.
func (p *Picture) sample(x, y int, edges Edges, scene Scene) kit.Shade {
	each := int(edges)
	var r, g, b, a, lead int
	var leader kit.Material
	var result kit.Shade
	for i := range each * each {
		dx := (float64(i%each) + 0.5) / float64(each)
		dy := (float64(i/each) + 0.5) / float64(each)
		tone := scene(float64(x)+dx, float64(y)+dy)
		shade := p.shade(tone)
		r += int(shade.R)
		g += int(shade.G)
		b += int(shade.B)
		a += int(shade.A)
		switch {
		case shade.A == 0:
		case lead == 0 || tone.Material == leader:
			leader = tone.Material
			result.Index = shade.Index
			lead++
		default:
			lead--
		}
	}
	average := func(sum int) uint8 { return uint8(sum / (each * each)) }
	result.RGBA = color.RGBA{R: average(r), G: average(g), B: average(b), A: average(a)}
	return result
}
