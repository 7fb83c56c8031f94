package draw

import (
	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Hull draws a ship by itself, lying across. It leaves the last row of its units clear, so that the
// ships in a list stay apart.
func Hull(t *kit.Theme, ship battleship.Ship, condition Condition, scale Scale) kit.Block {
	if !t.HasPictures() {
		g := newGlyphGrid(t, scale, ship.Size(), 1)
		g.drawShip(Ship{Placement: battleship.Placement{Ship: ship}, Condition: condition})
		return g.block()
	}
	h := hull{ship: ship, condition: condition}
	scene := h.scene(scale.pixelSize(t))
	return art.Cached(t, ship.Size()*int(scale), int(scale)-1, h, func(p *art.Picture) {
		p.Paint(p.Bounds(), art.Crisp, func(x, y float64) art.Tone {
			return scene(x/float64(scale), y/float64(p.Height))
		})
	}).Block()
}
