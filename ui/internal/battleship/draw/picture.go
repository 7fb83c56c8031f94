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

type hullKey struct {
	ship      battleship.Ship
	down      bool
	condition Condition
	scale     Scale
}

type waterKey struct {
	cells int
	scale Scale
}

type markKey struct {
	mark  mark
	scale Scale
}

var (
	waterCache art.Cache[waterKey]
	hullCache  art.Cache[hullKey]
	markCache  art.Cache[markKey]
)

// drawPicture paints the board in layers, from the water up to the cursor's frame.
func (b *Board) drawPicture(t *kit.Theme, scale Scale) kit.Block {
	p := boardPicture{Picture: waterPicture(t, b.Variant.Size(), scale).Clone(), theme: t, scale: scale}
	style := enemyHitStyle
	if b.Own {
		style = ownHitStyle
	}
	tried := b.Misses.Union(b.Hits)
	for cell := range tried.All() {
		p.fill(cell, art.Tone{Material: kit.Depths, Light: 0.4})
	}
	for cell := range b.RuledOut.All() {
		p.fill(cell, art.Tone{Material: kit.Depths, Light: 0.9})
		p.write(cell, 0, art.Tone{Material: kit.Spray, Light: 0.45}, "╱╱")
	}
	// The cursor lights only open water, so that a tried cell never looks untried.
	if b.Cursor != nil && !tried.Union(b.RuledOut).Has(*b.Cursor) {
		p.fill(*b.Cursor, art.Tone{Material: kit.Sea, Light: 1})
	}
	b.Odds.paintHeat(p)
	p.stampMark(b.Misses.Minus(b.Latest), missMark)
	p.stampMark(b.Misses.Intersect(b.Latest), latestMissMark)
	for _, ship := range b.Ships {
		key := hullKey{ship: b.Variant.Class(ship.Ship), down: ship.Down, condition: ship.Condition, scale: scale}
		p.Stamp(p.corner(ship.Bow), hullPicture(t, key))
	}
	burning := b.burningHits()
	p.stampMark(b.Debris, debrisMark)
	p.stampMark(b.Hits.Minus(burning), style.ember)
	p.stampMark(burning.Minus(b.Latest), style.hit)
	p.stampMark(burning.Intersect(b.Latest), style.latestHit)
	p.stampMark(b.Marked, aimedMark)
	p.stampMark(b.Clash, clashMark)
	for _, burst := range b.Bursts {
		burst.paint(p, style.fire, b.Variant)
	}
	b.Odds.writePercentages(p)
	if b.Cursor != nil {
		p.drawCursor(*b.Cursor, tried.Has(*b.Cursor))
	}
	return p.Block()
}

// toPixels converts a scene that is measured in cells to one that is measured in pixels, with the
// scene's origin at the given pixel.
func (s Scale) toPixels(originX, originY float64, scene art.Scene) art.Scene {
	return func(x, y float64) art.Tone { return scene((x-originX)/float64(s), (y-originY)/float64(s)) }
}

// waterPicture returns an empty, chequered board that darkens towards the bottom. Each cell is one
// flat colour, which takes few bytes to send to the terminal.
func waterPicture(t *kit.Theme, cells int, scale Scale) *art.Picture {
	return waterCache.Get(t, waterKey{cells, scale}, func() *art.Picture {
		side := cells * int(scale)
		p := art.NewPicture(t, side, side)
		p.Paint(p.Bounds(), 1, scale.toPixels(0, 0, func(x, y float64) art.Tone {
			chequer := float64((int(x) + int(y)) % 2)
			return art.Tone{Material: kit.Sea, Light: 0.45 - 0.006*math.Floor(y) + 0.12*chequer}
		}))
		return p
	})
}

func hullPicture(t *kit.Theme, key hullKey) *art.Picture {
	return hullCache.Get(t, key, func() *art.Picture {
		width, height := key.ship.Size()*int(key.scale), int(key.scale)
		if key.down {
			width, height = height, width
		}
		scene := hullScene(key.ship, key.down, key.condition, key.scale)
		p := art.NewPicture(t, width, height)
		p.Paint(p.Bounds(), 1, key.scale.toPixels(0, 0, scene))
		return p
	})
}

// boardPicture is a board being painted. A cell is scale pixels square.
type boardPicture struct {
	*art.Picture
	theme *kit.Theme
	scale Scale
}

// corner returns a cell's top left pixel.
func (p boardPicture) corner(c battleship.Cell) image.Point {
	return image.Pt(c.Column(), c.Row()).Mul(int(p.scale))
}

// area returns a cell's pixels.
func (p boardPicture) area(c battleship.Cell) image.Rectangle {
	return image.Rect(0, 0, int(p.scale), int(p.scale)).Add(p.corner(c))
}

func (p boardPicture) stampMark(cells battleship.CellSet, m mark) {
	if cells.Empty() {
		return
	}
	if p.scale == TinyScale {
		p.writeTinyMark(cells, m)
		return
	}
	stamp := markCache.Get(p.theme, markKey{m, p.scale}, func() *art.Picture {
		cell := art.NewPicture(p.theme, int(p.scale), int(p.scale))
		middle := float64(p.scale) / 2
		cell.Paint(cell.Bounds(), 1, p.scale.toPixels(middle, middle, m.scene(p.scale)))
		return cell
	})
	for c := range cells.All() {
		p.Stamp(p.corner(c), stamp)
	}
}

// writeTinyMark writes a mark in characters, since a tiny cell has only four pixels.
func (p boardPicture) writeTinyMark(cells battleship.CellSet, m mark) {
	tiny := tinyMarks[m]
	for c := range cells.All() {
		p.fill(c, tiny.background)
		p.write(c, 0, tiny.ink, tiny.chars)
	}
}

func (p boardPicture) fill(c battleship.Cell, tone art.Tone) {
	p.Paint(p.area(c), 1, func(float64, float64) art.Tone { return tone })
}

// write centres a label in a cell, linesBelow lines under the cell's middle line.
func (p boardPicture) write(c battleship.Cell, linesBelow int, tone art.Tone, label string) {
	corner := p.corner(c)
	x := corner.X + (int(p.scale)-text.Width(label))/2
	middleLine := (corner.Y + (int(p.scale)-1)/2) / 2
	p.Write(x, middleLine+linesBelow, tone, label)
}

// drawCursor frames a cell in a tone that stands out there. The frame of a small cell takes its two
// outer columns, which are cleared of fire so that the frame has one colour behind it.
func (p boardPicture) drawCursor(c battleship.Cell, isTried bool) {
	if !isTried {
		p.drawFrame(c, p.textTone())
		return
	}
	if area := p.area(c); p.scale <= maxFlatScale {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			p.Plot(area.Min.X, y, triedTone)
			p.Plot(area.Max.X-1, y, triedTone)
		}
	}
	p.drawFrame(c, whiteTone)
}

// drawFrame highlights a cell with the corners of a box, which hide little of what is in the cell.
func (p boardPicture) drawFrame(c battleship.Cell, tone art.Tone) {
	corner := p.corner(c)
	arm := strings.Repeat("━", max(int(p.scale)/2-2, 0))
	between := arm + text.Spaces(int(p.scale)-2-2*text.Width(arm)) + arm
	p.Write(corner.X, corner.Y/2, tone, "┏"+between+"┓")
	p.Write(corner.X, (corner.Y+int(p.scale)-1)/2, tone, "┗"+between+"┛")
}

// textTone returns the tone that stands out most against untried water.
func (p boardPicture) textTone() art.Tone { return kit.If(p.theme.Light, blackTone, whiteTone) }
