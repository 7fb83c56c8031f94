package draw

import (
	"image"
	"math"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// drawPicture paints the board in layers, from the water up to the cursor's frame.
func (b *Board) drawPicture(t *kit.Theme, scale Scale) kit.Block {
	p := newBoardPicture(t, scale, waterPicture(t, b.Variant.Size(), scale))
	fire := kit.If(b.Own, kit.Blaze, kit.Flame)
	tried := b.Misses.Union(b.Hits)
	p.tint(tried, triedTone)
	p.tint(b.RuledOut, art.Tone{Material: kit.Depths, Light: 0.9})
	for cell := range b.RuledOut.All() {
		p.write(cell, 0, art.Tone{Material: kit.Spray, Light: 0.45}, kit.If(t.HasPixels(), "", "╱╱"))
	}
	p.tint(b.Pencilled, art.Tone{Material: kit.Sea})
	// The cursor lights only open water, so that a tried cell never looks untried.
	if b.Cursor != nil {
		lit := battleship.SetOf(*b.Cursor).Minus(tried).Minus(b.RuledOut).Minus(b.Pencilled)
		p.tint(lit, art.Tone{Material: kit.Sea, Light: 1})
	}
	b.Odds.paintHeat(p)
	p.tint(b.Lit, art.Tone{Material: kit.Heat, Light: 0.5})
	for cell := range b.Pencilled.All() {
		p.write(cell, 0, art.Tone{Material: kit.Spray, Light: 0.8}, "~~")
	}
	p.stampMark(b.Misses.Minus(b.Latest), mark{kind: missMark})
	p.stampMark(b.Misses.Intersect(b.Latest), mark{kind: missMark, isLatest: true})
	for _, ship := range b.Ships {
		p.stampHull(ship.Bow, hull{ship: b.Variant.Class(ship.Ship), down: ship.Down, condition: ship.Condition})
	}
	burning := b.burningHits()
	p.stampMark(b.Debris, mark{kind: debrisMark})
	p.stampMark(b.Hits.Minus(burning), mark{kind: emberMark, fire: fire})
	p.stampMark(burning.Minus(b.Latest), mark{kind: hitMark, fire: fire})
	p.stampMark(burning.Intersect(b.Latest), mark{kind: hitMark, fire: fire, isLatest: true})
	p.stampMark(b.Marked, mark{kind: aimedMark})
	p.stampMark(b.Clash, mark{kind: clashMark})
	for _, burst := range b.Bursts {
		burst.paint(p, fire, b.Variant)
	}
	b.Odds.writePercentages(p)
	if b.Cursor != nil {
		p.drawCursor(*b.Cursor, tried.Has(*b.Cursor))
	}
	return p.Block()
}

// waterPicture returns an empty, chequered board. In half blocks each cell is one flat colour, which
// takes few bytes to send to the terminal.
func waterPicture(t *kit.Theme, cells int, scale Scale) *art.Picture {
	type water struct{ scale Scale }
	pixel := scale.pixelSize(t)
	scene := art.Scene(func(x, y float64) art.Tone {
		chequer := float64((int(x) + int(y)) % 2)
		if !pixel.isFine() {
			return art.Tone{Material: kit.Sea, Light: 0.45 - 0.006*math.Floor(y) + 0.12*chequer}
		}
		shallows := art.Ripple(x/3.5+7, y/3.5)
		swell := art.Ripple(1.5*x+y, 4*y+2*art.Ripple(2*x, 2*y))
		crest := art.Blend(math.Abs(swell-0.5), 0.07, 0) * art.Blend(art.Ripple(2*x+40, 3*y), 0.3, 0.9)
		light := 0.36 + 0.26*shallows - 0.014*y + 0.08*swell + 0.16*crest + 0.045*chequer
		if min(x-math.Floor(x), y-math.Floor(y)) < float64(pixel) {
			light += 0.14
		}
		return art.Tone{Material: kit.Sea, Light: light}
	})
	return art.Cached(t, cells*int(scale), cells*int(scale), water{scale}, func(p *art.Picture) {
		p.Paint(p.Bounds(), art.Crisp, scene.At(0, 0, float64(scale)))
	})
}

// boardPicture is a board being painted. A cell is scale units square.
type boardPicture struct {
	*art.Picture
	theme *kit.Theme
	scale Scale
	pixel pixelSize
}

func newBoardPicture(t *kit.Theme, scale Scale, background *art.Picture) boardPicture {
	return boardPicture{Picture: background.Clone(), theme: t, scale: scale, pixel: scale.pixelSize(t)}
}

// corner returns a cell's top left corner.
func (p boardPicture) corner(c battleship.Cell) image.Point {
	return image.Pt(c.Column(), c.Row()).Mul(int(p.scale))
}

func (p boardPicture) area(c battleship.Cell) image.Rectangle {
	return image.Rect(0, 0, int(p.scale), int(p.scale)).Add(p.corner(c))
}

// stamp puts a cached picture of a subject on each of some cells. The picture covers a size in cells
// and half a cell all round, and its layers are measured in cells from an origin in the first.
func (p boardPicture) stamp(
	cells battleship.CellSet, subject any, size image.Point, origin float64, layers []art.Scene,
) {
	if cells.Empty() {
		return
	}
	scale := int(p.scale)
	picture := art.Cached(p.theme, (size.X+1)*scale, (size.Y+1)*scale, subject, func(picture *art.Picture) {
		at := (0.5 + origin) * float64(scale)
		for _, layer := range layers {
			picture.Paint(picture.Bounds(), art.Crisp, layer.At(at, at, float64(scale)))
		}
	})
	for c := range cells.All() {
		p.Stamp(p.corner(c).Sub(image.Pt(scale/2, scale/2)), picture)
	}
}

func (p boardPicture) stampMark(cells battleship.CellSet, m mark) {
	p.stamp(cells, m, image.Pt(1, 1), 0.5, m.layers(p.pixel))
}

func (p boardPicture) stampHull(first battleship.Cell, h hull) {
	p.stamp(battleship.SetOf(first), h, h.size(), 0, h.layers(p.pixel))
}

// tint colours some cells. In real pixels a little of the water's texture shows through.
func (p boardPicture) tint(cells battleship.CellSet, tone art.Tone) {
	tone.Fade = kit.If(p.pixel.isFine(), 0.22, 0)
	for c := range cells.All() {
		p.Fill(p.area(c), tone)
	}
}

// write centres a label in a cell, linesBelow lines under the cell's middle line.
func (p boardPicture) write(c battleship.Cell, linesBelow int, tone art.Tone, label string) {
	corner := p.corner(c)
	x := corner.X + (int(p.scale)-text.Width(label))/2
	middleLine := (corner.Y + (int(p.scale)-1)/2) / 2
	p.Write(x, middleLine+linesBelow, tone, label)
}

// drawCursor frames a cell with the corners of a box, which hide little of what is in it. In half blocks
// they are characters. On a small cell those take the two outer columns, which are cleared of fire so
// that the frame has one colour behind it.
func (p boardPicture) drawCursor(c battleship.Cell, isTried bool) {
	if p.theme.HasPixels() {
		p.stampMark(battleship.SetOf(c), mark{kind: cursorMark})
		return
	}
	area := p.area(c)
	if isTried && p.pixel.isFlat() {
		p.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), triedTone)
		p.Fill(image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y), triedTone)
	}
	tone := kit.If(isTried, whiteTone, p.textTone())
	arm := strings.Repeat("━", max(int(p.scale)/2-2, 0))
	between := arm + text.Spaces(int(p.scale)-2-2*text.Width(arm)) + arm
	p.Write(area.Min.X, area.Min.Y/2, tone, "┏"+between+"┓")
	p.Write(area.Min.X, (area.Max.Y-1)/2, tone, "┗"+between+"┛")
}

// textTone returns the tone that stands out most against untried water.
func (p boardPicture) textTone() art.Tone { return kit.If(p.theme.Light, blackTone, whiteTone) }
