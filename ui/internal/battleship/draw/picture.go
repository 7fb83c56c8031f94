package draw

import (
	"fmt"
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

// boardPicture is a board being painted.
type boardPicture struct {
	*art.Picture
	theme *kit.Theme
	scale Scale
}

// inCells has a scene in cells fit pixels, with its origin at a point.
func (s Scale) inCells(originX, originY float64, scene art.Scene) art.Scene {
	return func(x, y float64) art.Tone { return scene((x-originX)/float64(s), (y-originY)/float64(s)) }
}

// waterPicture is flat within each cell, which keeps it cheap to send, and deepens to the south.
func waterPicture(t *kit.Theme, cells int, scale Scale) *art.Picture {
	return waterCache.Get(t, waterKey{cells, scale}, func() *art.Picture {
		side := cells * int(scale)
		p := art.NewPicture(t, side, side)
		p.Paint(p.Bounds(), 1, scale.inCells(0, 0, func(x, y float64) art.Tone {
			return art.Tone{Material: kit.Sea, Light: 0.49 - 0.008*math.Floor(y) + 0.09*float64((int(x)+int(y))%2)}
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
		p := art.NewPicture(t, width, height)
		p.Paint(p.Bounds(), 1, key.scale.inCells(0, 0, hullScene(key.ship, key.down, key.condition, key.scale)))
		return p
	})
}

func (p boardPicture) corner(c battleship.Cell) image.Point {
	return image.Pt(c.Column(), c.Row()).Mul(int(p.scale))
}

func (p boardPicture) area(c battleship.Cell) image.Rectangle {
	return image.Rect(0, 0, int(p.scale), int(p.scale)).Add(p.corner(c))
}

func (p boardPicture) stampMark(cells battleship.CellSet, m mark) {
	if cells.Empty() {
		return
	}
	drawn := markCache.Get(p.theme, markKey{m, p.scale}, func() *art.Picture {
		cell, middle := art.NewPicture(p.theme, int(p.scale), int(p.scale)), float64(p.scale)/2
		cell.Paint(cell.Bounds(), 1, p.scale.inCells(middle, middle, m.scene(p.scale)))
		return cell
	})
	for c := range cells.All() {
		p.Stamp(p.corner(c), drawn)
	}
}

func (p boardPicture) fill(c battleship.Cell, tone art.Tone) {
	p.Paint(p.area(c), 1, func(float64, float64) art.Tone { return tone })
}

// write centres text on a cell's middle line, or so many below it.
func (p boardPicture) write(c battleship.Cell, below int, tone art.Tone, content string) {
	at := p.corner(c)
	p.Write(at.X+(int(p.scale)-text.Width(content))/2, (at.Y+(int(p.scale)-1)/2)/2+below, tone, content)
}

// drawFrame points a cell out with the corners of a box, which hide little of it.
func (p boardPicture) drawFrame(c battleship.Cell) {
	at, arm := p.corner(c), strings.Repeat("━", max(int(p.scale)/2-2, 0))
	between := arm + text.Spaces(int(p.scale)-2-2*text.Width(arm)) + arm
	p.Write(at.X, at.Y/2, p.textTone(), "┏"+between+"┓")
	p.Write(at.X, (at.Y+int(p.scale)-1)/2, p.textTone(), "┗"+between+"┛")
}

// textTone returns the tone that stands out most against the water.
func (p boardPicture) textTone() art.Tone {
	if p.theme.Light {
		return art.Tone{Material: kit.Metal}
	}
	return art.Tone{Material: kit.Ivory, Light: 1}
}

func (c *Board) drawPicture(t *kit.Theme, scale Scale) kit.Block {
	p := boardPicture{waterPicture(t, c.Variant.Size(), scale).Clone(), t, scale}
	hit, latestHit, ember, fire := hitMark, latestHitMark, emberMark, kit.Flame
	if c.Own {
		hit, latestHit, ember, fire = damageMark, latestDamageMark, ownEmberMark, kit.Blaze
	}
	for cell := range c.Barren.All() {
		p.fill(cell, art.Tone{Material: kit.Sea, Light: 0.25})
		p.write(cell, 0, art.Tone{Material: kit.Spray, Light: 0.5}, "╱╱")
	}
	if c.Cursor != nil {
		p.fill(*c.Cursor, art.Tone{Material: kit.Spray, Light: 0.02})
	}
	c.Odds.paintHeat(p)
	p.stampMark(c.Misses.Minus(c.Latest), missMark)
	p.stampMark(c.Misses.Intersect(c.Latest), latestMissMark)
	for _, ship := range c.Ships {
		p.Stamp(p.corner(ship.Bow), hullPicture(t, hullKey{ship.Ship, ship.Down, ship.Condition, scale}))
	}
	p.stampMark(c.Debris, debrisMark)
	p.stampMark(c.Hits.Minus(c.burningHits()), ember)
	p.stampMark(c.burningHits().Minus(c.Latest), hit)
	p.stampMark(c.burningHits().Intersect(c.Latest), latestHit)
	p.stampMark(c.Marked, aimedMark)
	p.stampMark(c.Clash, clashMark)
	for _, burst := range c.Bursts {
		burst.paint(p, fire)
	}
	c.Odds.writePercentages(p)
	if c.Cursor != nil {
		p.drawFrame(*c.Cursor)
	}
	return p.Block()
}

func (o *Odds) paintHeat(p boardPicture) {
	if o == nil {
		return
	}
	for c, warmth := range o.heat() {
		if warmth > 0.15 {
			p.fill(battleship.Cell(c), art.Tone{Material: kit.Warmth, Light: 0.8 * warmth * warmth})
		}
	}
	p.fill(o.Best, art.Tone{Material: kit.Warmth, Light: 1})
}

// writePercentages are only on the better cells, so that they point somewhere.
func (o *Odds) writePercentages(p boardPicture) {
	if o == nil {
		return
	}
	for c, warmth := range o.heat() {
		ink := p.textTone()
		if warmth > 0.85 || p.theme.ColorBlind {
			ink = art.Tone{Material: kit.Metal}
		}
		if warmth > minHeatForPercentage {
			p.write(battleship.Cell(c), 0, ink, formatPercent(o.Chances[c]))
		}
	}
	p.write(o.Best, 1, art.Tone{Material: kit.Metal}, o.bestSign())
}

const minHeatForPercentage = 0.6

func formatPercent(chance float64) string { return fmt.Sprintf("%2.0f", 100*chance) }

// paint draws a burst. A sinking sets off one blast after another along the hull, which
// then goes under, stern first, in a ring of foam.
func (b Burst) paint(p boardPicture, fire kit.Material) {
	if b.Sinking == nil {
		b.paintAt(p, b.Cell, fire)
		return
	}
	const blasting = 0.6
	ship := *b.Sinking
	length, corner := float64(ship.Ship.Size()), p.corner(ship.Bow)
	afloat, under := hullScene(ship.Ship, ship.Down, Afloat, p.scale), (b.Progress-0.45)/0.5
	reach := image.Rect(0, 0, ship.Ship.Size(), 1)
	if ship.Down {
		reach = image.Rect(0, 0, 1, ship.Ship.Size())
	}
	reach = reach.Inset(-2)
	area := image.Rectangle{reach.Min.Mul(int(p.scale)), reach.Max.Mul(int(p.scale))}.Add(corner)
	p.Paint(area, 1, p.scale.inCells(float64(corner.X), float64(corner.Y), func(x, y float64) art.Tone {
		along, across := x, y-0.5
		if ship.Down {
			along, across = length-y, x-0.5
		}
		tone, fromKeel := afloat(x, y), math.Hypot(max(0.5-along, along-length+0.5, 0), across)
		switch waterline := under * length; {
		case tone.Material != kit.Nothing && along > waterline+0.3:
			return tone
		case tone.Material != kit.Nothing && along > waterline:
			return art.Tone{Material: kit.Spray, Light: 1}
		default:
			return toneIf(under > 0 && math.Abs(fromKeel-0.6-1.2*under) < 0.5/float64(p.scale), kit.Spray, 0.9-0.8*under)
		}
	}))
	for c := range ship.Cells().All() {
		away := float64(max(c.Row()-b.Cell.Row(), b.Cell.Row()-c.Row(), c.Column()-b.Cell.Column(), b.Cell.Column()-c.Column()))
		blast := Burst{Shot: b.Shot, Progress: (b.Progress - away*0.07) / (blasting - 0.2)}
		if blast.Progress < 1 {
			blast.Progress = max(blast.Progress, 0)
			blast.paintAt(p, c, fire)
		}
	}
}

func (b Burst) paintAt(p boardPicture, c battleship.Cell, fire kit.Material) {
	scene, reach := b.scene(fire, 1/float64(p.scale))
	corner, middle := p.corner(c), float64(p.scale)/2
	p.Paint(p.area(c).Inset(-int(reach*float64(p.scale))), 1, p.scale.inCells(float64(corner.X)+middle, float64(corner.Y)+middle, scene))
}
