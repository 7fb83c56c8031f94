package draw

import (
	"image"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// oneLineScale is the scale at which a ship is one line high.
const oneLineScale = 2

var loneHullCache art.Cache[hullKey]

// Hull draws a ship by itself, lying across, with fire on each cell for which hit is true, counted
// from the left. The ship is a little slimmer than on a board, so that the ships in a list stay apart.
func Hull(t *kit.Theme, ship battleship.Ship, condition Condition, hit []bool, scale Scale) kit.Block {
	var hits battleship.CellSet
	for i, isHit := range hit {
		if isHit && condition != Wrecked {
			hits = hits.With(battleship.Cell(i))
		}
	}
	switch {
	case !t.HasPictures():
		return loneHullInGlyphs(t, ship, condition, hits, scale)
	case scale == oneLineScale:
		return loneHullInOneLine(t, ship, condition, hits)
	}
	p := boardPicture{Picture: loneHullPicture(t, ship, condition, scale).Clone(), theme: t, scale: scale}
	p.stampMark(hits, damageMark)
	return p.Block()
}

// loneHullPicture returns a hull that leaves the last row of its pixels clear.
func loneHullPicture(t *kit.Theme, ship battleship.Ship, condition Condition, scale Scale) *art.Picture {
	return loneHullCache.Get(t, hullKey{ship: ship, condition: condition, scale: scale}, func() *art.Picture {
		p := art.NewPicture(t, ship.Size()*int(scale), int(scale))
		scene := hullScene(ship, false, condition, scale-1)
		p.Paint(image.Rect(0, 0, p.Width, p.Height-1), 1, func(x, y float64) art.Tone {
			return scene(x/float64(scale), y/float64(scale-1))
		})
		return p
	})
}

func loneHullInGlyphs(
	t *kit.Theme, ship battleship.Ship, condition Condition, hits battleship.CellSet, scale Scale,
) kit.Block {
	g := newGlyphGrid(t, scale, ship.Size(), 1)
	g.drawShip(Ship{Placement: battleship.Placement{Ship: ship}, Condition: condition})
	g.drawSign(hits, t.Fg(kit.Bad)+kit.Bold+kit.Reverse, hitSign)
	return g.block()
}

// loneHullInOneLine draws a ship as a row of bars whose heights show its beam, since one line is
// only two pixels high.
func loneHullInOneLine(t *kit.Theme, ship battleship.Ship, condition Condition, hits battleship.CellSet) kit.Block {
	bars := []rune("▁▂▃▄▅▆")
	p := art.NewPicture(t, oneLineScale*ship.Size(), oneLineScale)
	scene := hullScene(ship, false, condition, oneLineScale)
	for x := range p.Width {
		along := (float64(x) + 0.5) / oneLineScale
		tone := scene(along, 0.63)
		if hits.Has(battleship.Cell(x / oneLineScale)) {
			tone = art.Tone{Material: kit.Blaze, Light: 0.5}
		}
		if tone.Material != kit.Nothing {
			tone.Light = max(tone.Light, 0.4)
			beam := 2 * shipClasses[ship].halfWidth(along, float64(ship.Size()))
			bar := bars[kit.Clamp(int(beam*float64(len(bars))), len(bars))]
			p.Write(x, 0, tone, string(bar))
		}
	}
	return p.Block()
}
