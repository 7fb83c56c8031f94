package draw

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// These are thresholds on a cell's heat: see [Odds.heat].
const (
	minHeatForTint = 0.15
	// Only the better cells show a percentage, so that the numbers point somewhere.
	minHeatForPercentage = 0.6
	minHeatForDarkText   = 0.85
)

// Odds is a heat map of the chance of a hit on each cell.
type Odds struct {
	Chances *[battleship.CellCount]float64
	// Open holds the cells that the map covers, and Best is the likeliest of them.
	Open battleship.CellSet
	Best battleship.Cell
	// NoBestSign leaves the stars off the best cell, for a map that is not advice on where to fire.
	NoBestSign bool
}

func (o *Odds) bestSign() string {
	if o.NoBestSign {
		return ""
	}
	return "**"
}

// heat scales each open cell's chance so that the lowest chance above zero is 0 and the best is 1.
// Early in a game the chances are so alike that a fixed scale would show nothing.
func (o *Odds) heat() (heat [battleship.CellCount]float64) {
	worst, best := 1.0, o.Chances[o.Best]
	for c := range o.Open.All() {
		if o.Chances[c] > 0 {
			worst = min(worst, o.Chances[c])
		}
	}
	for c := range o.Open.All() {
		chance := o.Chances[c]
		switch {
		case chance == best:
			heat[c] = 1
		case chance > worst:
			heat[c] = (chance - worst) / (best - worst)
		}
	}
	return heat
}

// paintHeat tints each cell of a picture by its heat. Nil odds paint nothing.
func (o *Odds) paintHeat(p boardPicture) {
	if o == nil {
		return
	}
	for c, heat := range o.heat() {
		if heat > minHeatForTint {
			p.tint(battleship.SetOf(battleship.Cell(c)), art.Tone{Material: kit.Heat, Light: 0.8 * heat * heat})
		}
	}
	p.tint(battleship.SetOf(o.Best), art.Tone{Material: kit.Heat, Light: 1})
}

// writePercentages writes the chances on the better cells of a picture. Nil odds write nothing.
func (o *Odds) writePercentages(p boardPicture) {
	if o == nil {
		return
	}
	dark := art.Tone{Material: kit.Metal}
	for c, heat := range o.heat() {
		tone := p.textTone()
		if heat > minHeatForDarkText || p.theme.ColorBlind {
			tone = dark
		}
		if heat > minHeatForPercentage {
			p.write(battleship.Cell(c), 0, tone, formatPercent(o.Chances[c]))
		}
	}
	p.write(o.Best, 1, dark, o.bestSign())
}

// drawGlyphs writes the chances on the better cells of a glyph grid. Nil odds write nothing.
func (o *Odds) drawGlyphs(g glyphGrid) {
	if o == nil {
		return
	}
	drawChance := func(c battleship.Cell, ink kit.Ink, below string) {
		percent := opaque(formatPercent(o.Chances[c]))
		g.drawSign(battleship.SetOf(c), ink, sign{large: [2]string{percent, below}})
	}
	ink := g.theme.Fg(kit.Good)
	for c, heat := range o.heat() {
		if heat > minHeatForPercentage {
			drawChance(battleship.Cell(c), ink, "")
		}
	}
	drawChance(o.Best, ink+kit.Bold+kit.Reverse, o.bestSign())
}

func formatPercent(chance float64) string { return fmt.Sprintf("%2.0f", 100*chance) }
