package art

import "arcade/ui/internal/kit"

// poster is the subject of a cached [Poster].
type poster string

// Poster returns a function that shows one of the drawings in assets/art under a spotlight, against a
// backdrop of a material.
func Poster(name string, backdrop kit.Material) func(kit.Frame) kit.Block {
	paint := func(p *Picture) {
		const share = 0.9
		width, height := float64(p.Width), float64(p.Height)
		p.Paint(p.Bounds(), Crisp, func(x, y float64) Tone {
			fromLight := Length(x-width/2, y-0.4*height) / max(width, height)
			return Tone{Material: backdrop, Light: 0.85 - 1.1*fromLight}
		})
		p.Flatten()
		d := NewDrawing(name)
		scale := share * min(width/d.Width, height/d.Height)
		p.Paint(p.Bounds(), Smooth, Scene(d.ToneAt).At((width-scale*d.Width)/2, (height-scale*d.Height)/2, scale))
	}
	return func(f kit.Frame) kit.Block { return Cached(f.Theme, f.Width, 2*f.Height, poster(name), paint).Block() }
}
