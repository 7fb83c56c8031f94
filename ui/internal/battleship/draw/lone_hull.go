package draw

import (
	"image"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

var loneHullCache art.Cache[hullKey]

// Hull draws a ship by itself, lying across, with fire on the cells that are hit,
// counted from the left. It is a little slimmer than on a board, so that those of a
// list stay apart.
func Hull(t *kit.Theme, ship battleship.Ship, condition Condition, hit []bool, scale Scale) kit.Block {
	var hits battleship.CellSet
	for i, isHit := range hit {
		if isHit && condition != Wrecked {
			hits = hits.With(battleship.Cell(i))
		}
	}
	switch {
	case !t.HasPictures():
		return loneHullInGlyphs(t, Ship{battleship.Placement{Ship: ship}, condition}, hits, scale)
	case scale == 2:
		return loneHullInOneLine(t, ship, condition, hits)
	}
	p := boardPicture{loneHullCache.Get(t, hullKey{ship, false, condition, scale}, func() *art.Picture {
		p, scene := art.NewPicture(t, ship.Size()*int(scale), int(scale)), hullScene(ship, false, condition, scale-1)
		p.Paint(image.Rect(0, 0, p.Width, p.Height-1), 1, func(x, y float64) art.Tone { return scene(x/float64(scale), y/float64(scale-1)) })
		return p
	}).Clone(), t, scale}
	p.stampMark(hits, damageMark)
	return p.Block()
}

// loneHullInOneLine has two pixels to work with, so it shows the beam by the height of a bar.
func loneHullInOneLine(t *kit.Theme, ship battleship.Ship, condition Condition, hits battleship.CellSet) kit.Block {
	const scale = 2
	bars := []rune("▁▂▃▄▅▆")
	p, scene := art.NewPicture(t, scale*ship.Size(), scale), hullScene(ship, false, condition, scale)
	for x := range p.Width {
		along := (float64(x) + 0.5) / scale
		tone, beam := scene(along, 0.63), 2*shipClasses[ship].halfWidth(along, float64(ship.Size()))
		if hits.Has(battleship.Cell(x / scale)) {
			tone = art.Tone{Material: kit.Blaze, Light: 0.5}
		}
		if tone.Material != kit.Nothing {
			tone.Light = max(tone.Light, 0.4)
			p.Write(x, 0, tone, string(bars[kit.Clamp(int(beam*float64(len(bars))), len(bars))]))
		}
	}
	return p.Block()
}
