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

// cellClick is the message for a click on a cell of a clickable board.
type cellClick battleship.Cell

// board is one side's waters, as much of them as the viewer may see.
type board struct {
	draw.Board
	// fleet is nil while the ships are hidden from the viewer.
	fleet battleship.Fleet
	// intel is what the shots at this board have revealed.
	intel battleship.Intel
	// clickable is set on the board where the player is aiming or placing ships.
	clickable bool
}

// newBoard returns the owner's board after some shots. With a nil fleet, the only ships on it are
// the wrecks whose positions the shots prove.
func newBoard(shots match.Shots, owner battleship.Side, fleet battleship.Fleet) *board {
	intel := shots.Intel(owner.Other())
	b := &board{
		Board: draw.Board{Variant: intel.Rules().Variant, Hits: intel.Hits(), Misses: intel.Misses()},
		fleet: fleet,
		intel: intel,
	}
	if fleet == nil {
		b.Debris = intel.Wrecks()
		b.RuledOut = intel.RuledOut()
	}
	for _, ship := range b.Variant.Ships() {
		if p, known := b.find(ship); known {
			b.Ships = append(b.Ships, draw.Ship{Placement: p, Condition: b.condition(ship)})
			b.Debris = b.Debris.Minus(p.Cells())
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

// sizeWithLabels returns the size of what [board.drawWithLabels] draws.
func sizeWithLabels(t *kit.Theme, v battleship.Variant, scale draw.Scale) kit.Size {
	size := scale.Size(t, v)
	return kit.Size{Width: size.Width + rowLabelWidth, Height: size.Height + 1}
}

// drawWithLabels draws the board with its column letters and row numbers. The scale must be even.
func (b *board) drawWithLabels(t *kit.Theme, scale draw.Scale) kit.Block {
	grid := b.Draw(t, scale)
	if b.clickable {
		grid = grid.OnClickAt(func(x, y int) tea.Msg { return cellClick(scale.CellAt(x, y)) })
	}
	cellWidth, cellHeight := int(scale), int(scale)/2

	letters := strings.Split("ABCDEFGHIJ"[:b.Variant.Size()], "")
	indent := text.Spaces(rowLabelWidth + (cellWidth-1)/2)
	columnLabels := indent + t.Fg(kit.Muted).Render(strings.Join(letters, text.Spaces(cellWidth-1)))

	rowLabels := make([]string, grid.Size().Height)
	for y := range rowLabels {
		rowLabels[y] = text.Spaces(rowLabelWidth)
		if y%cellHeight == (cellHeight-1)/2 { // The middle line of a row of cells.
			rowLabels[y] = t.Fg(kit.Muted).Renderf("%2d ", y/cellHeight+1)
		}
	}
	return kit.Stack(kit.Start, kit.Text(columnLabels), kit.Row(kit.Start, 0, kit.Grid(rowLabels), grid))
}
