package screens

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const rowLabelWidth = 3

// cellClick is a click on a board that takes clicks.
type cellClick battleship.Cell

// board is one side's waters, as some viewer may see them.
type board struct {
	draw.Board
	// fleet is nil while the ships are hidden.
	fleet battleship.Fleet
	intel battleship.Intel
	// clickable is set on the board that the player is working on.
	clickable bool
}

func newBoard(shots match.Shots, owner battleship.Side, fleet battleship.Fleet) *board {
	intel := shots.Intel(owner.Other())
	b := &board{Board: draw.Board{Variant: intel.Rules().Variant, Hits: intel.Hits(), Misses: intel.Misses()}, fleet: fleet, intel: intel}
	if fleet == nil {
		b.Debris, b.Barren = intel.Wrecks(), intel.Barren()
	}
	for _, ship := range b.Variant.Ships() {
		if p, known := b.find(ship); known {
			b.Ships, b.Debris = append(b.Ships, draw.Ship{Placement: p, Condition: b.condition(ship)}), b.Debris.Minus(p.Cells())
		}
	}
	for _, shot := range shots.Latest(owner.Other()) {
		b.Latest = b.Latest.With(shot.Cell)
	}
	return b
}

// find returns where a ship lies, if the viewer knows.
func (b *board) find(ship battleship.Ship) (battleship.Placement, bool) {
	if b.fleet == nil {
		return b.intel.Wreck(ship)
	}
	return b.fleet.Find(ship)
}

func (b *board) condition(ship battleship.Ship) draw.Condition {
	if b.intel.Sunk(ship) {
		return draw.Wrecked
	}
	return draw.Afloat
}

// sizeWithLabels returns the room that [board.drawWithLabels] takes.
func sizeWithLabels(t *kit.Theme, v battleship.Variant, scale draw.Scale) kit.Size {
	size := scale.Size(t, v)
	return kit.Size{Width: size.Width + rowLabelWidth, Height: size.Height + 1}
}

// drawWithLabels draws the board with its letters and numbers, at an even scale.
func (b *board) drawWithLabels(t *kit.Theme, scale draw.Scale) kit.Block {
	water := b.Draw(t, scale)
	if b.clickable {
		water = water.OnClickAt(func(x, y int) tea.Msg { return cellClick(scale.CellAt(x, y)) })
	}
	letters := strings.Join(strings.Split("ABCDEFGHIJ"[:b.Variant.Size()], ""), text.Spaces(int(scale)-1))
	numbers := make([]string, water.Size().Height)
	for y := range numbers {
		numbers[y] = text.Spaces(rowLabelWidth)
		if lines := int(scale) / 2; y%lines == (lines-1)/2 {
			numbers[y] = t.Fg(kit.Muted).Renderf("%2d ", y/lines+1)
		}
	}
	return kit.Stack(kit.Start,
		kit.Text(text.Spaces(rowLabelWidth+(int(scale)-1)/2)+t.Fg(kit.Muted).Render(letters)),
		kit.Row(kit.Start, 0, kit.Grid(numbers), water))
}
