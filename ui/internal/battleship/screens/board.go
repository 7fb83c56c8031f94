package screens

import (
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
	// title names the board. The caption, which may be styled, says where the player is aiming.
	title, caption string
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

// boardSize returns the size of what [board.view] draws.
func boardSize(v battleship.Variant, scale draw.Scale) kit.Size {
	size := scale.Size(v)
	return kit.Size{Width: size.Width + rowLabelWidth, Height: size.Height + 2}
}

// view draws the board under any title, with its column letters and row numbers. Those of the
// cursor's column and row are lit.
func (b *board) view(t *kit.Theme, scale draw.Scale) kit.Block {
	grid := b.Draw(t, scale)
	if b.clickable {
		grid = grid.OnClickAt(func(x, y int) tea.Msg { return cellClick(scale.CellAt(x, y)) })
	}
	litColumn, litRow := -1, -1
	if b.Cursor != nil {
		litColumn, litRow = b.Cursor.Column(), b.Cursor.Row()
	}
	labelInk := func(isLit bool) kit.Ink { return kit.If(isLit, t.Selected(), t.Fg(kit.Muted)) }
	cellWidth, cellHeight := int(scale), int(scale)/2

	var letters kit.Pen
	letters.Write("", text.Spaces(rowLabelWidth))
	for column, letter := range "ABCDEFGHIJ"[:b.Variant.Size()] {
		// A cell has no middle column, so the letter is centred in all but its last.
		letters.Write(labelInk(column == litColumn), kit.Fit(string(letter), cellWidth-1, kit.Center))
		letters.Write("", " ")
	}

	numbers := make([]string, grid.Size().Height)
	for y := range numbers {
		row := y / cellHeight
		numbers[y] = text.Spaces(rowLabelWidth)
		if y%cellHeight == (cellHeight-1)/2 { // The middle line of a row of cells.
			numbers[y] = labelInk(row == litRow).Renderf("%2d", row+1) + " "
		}
	}
	heading := kit.Grid([]string{letters.Line()})
	if b.title != "" {
		heading = kit.Stack(kit.Start, kit.Grid([]string{b.titleLine(grid.Size().Width)}), heading)
	}
	return kit.Stack(kit.Start, heading, kit.Row(kit.Start, 0, kit.Grid(numbers), grid))
}

// titleLine puts the title over the left of the cells and the caption over the right. Where both do
// not fit, the caption is what the player needs.
func (b *board) titleLine(width int) string {
	titleWidth := width - text.Width(b.caption)
	title := kit.Bold.Render(b.title)
	if b.caption != "" && text.Width(b.title) >= titleWidth {
		title = ""
	}
	line := kit.Fit(title, max(titleWidth, 0), kit.Start) + b.caption
	return text.Spaces(rowLabelWidth) + kit.Fit(line, width, kit.Start)
}
