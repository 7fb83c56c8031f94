package draw

import (
	"image"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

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
	if !t.HasPictures() {
		return loneHullInGlyphs(t, ship, condition, hits, scale)
	}
	p := boardPicture{Picture: loneHullPicture(t, ship, condition, scale).Clone(), theme: t, scale: scale}
	p.stampMark(hits, damageMark)
	return p.Block()
}

// loneHullPicture returns a hull that leaves the last row of its pixels clear.
func loneHullPicture(t *kit.Theme, ship battleship.Ship, condition Condition, scale Scale) *art.Picture {
	return loneHullCache.Get(t, hullKey{ship: ship, condition: condition, scale: scale}, func() *art.Picture {
		p := art.NewPicture(t, ship.Size()*int(scale), int(scale))
		scene := hullScene(ship, false, condition, scale)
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
