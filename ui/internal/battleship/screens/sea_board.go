package screens

import (
	"strconv"

	"arcade/battleship/solitaire"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// countIndex is the index of a count among a puzzle's lines. It is also the message for a click on it.
type countIndex int

const onBoard countIndex = -1

const (
	// rowCountWidth is the width of the counts to the right of the board.
	rowCountWidth = 4
	// minSeaSidebar and maxSeaSidebar bound the width of what stands beside a sea.
	minSeaSidebar, maxSeaSidebar = 31, 42
)

// newSeaBoard returns a sea after some shots, with the water that is given shaded, and the pencil marks.
func newSeaBoard(v *match.View, shots match.Shots) *board {
	b := newBoard(shots, v.Side.Other(), nil)
	water := v.Known(shots).Water
	b.RuledOut = water.Minus(b.Misses)
	b.Pencilled = v.Pencilled.Minus(water)
	return b
}

// composeSea draws a sea as large as a frame allows, with any counts, beside a sidebar. The focus is the
// count that has the cursor.
func composeSea(
	f kit.Frame, b *board, puzzle *solitaire.Puzzle, focus countIndex, sidebar func(kit.Size) kit.Block,
) kit.Block {
	const labelLines, margins, maxCellLines = 2, 2, 6
	cells := b.Variant.Size()
	width := f.Width - minSeaSidebar - rowLabelWidth - rowCountWidth - margins
	cellLines := min((f.Height-labelLines)/cells, width/cells/2, maxCellLines)
	scale := draw.Scale(2 * cellLines)

	drawn := b.view(f.Theme, scale)
	if puzzle != nil {
		rows, columns := []kit.Block{kit.Gap(1)}, []kit.Block{kit.Line("", rowLabelWidth, kit.Start)}
		for i, line := range puzzle.Lines {
			count := b.countView(f.Theme, line, countIndex(i) == focus)
			if i < cells {
				count = count.Widen(rowCountWidth, kit.End)
				count = kit.Stack(kit.Start, kit.Gap((cellLines-1)/2), count, kit.Gap(cellLines/2))
				rows = append(rows, count.OnClick(countIndex(i)))
			} else {
				count = count.Widen(int(scale)-1, kit.Center).Widen(int(scale), kit.Start)
				columns = append(columns, count.OnClick(countIndex(i)))
			}
		}
		drawn = kit.Stack(kit.Start,
			kit.Row(kit.Start, 0, drawn, kit.Stack(kit.Start, rows...)),
			kit.Row(kit.Start, 0, columns...))
	}

	size := kit.Size{
		Width:  min(f.Width-drawn.Size().Width-margins, maxSeaSidebar),
		Height: min(max(drawn.Size().Height, minSidebarHeight+3), f.Height),
	}
	return kit.Row(kit.Center, 1, sidebar(size).Place(size, kit.Center, kit.Center), drawn)
}

// countView draws a line's count. One that the hits have met is dim, and in brackets for a terminal with no colour.
func (b *board) countView(t *kit.Theme, line solitaire.Line, hasFocus bool) kit.Block {
	label, ink := " "+strconv.Itoa(line.Count)+" ", t.Heading()
	if line.Cells.Intersect(b.Hits).Len() == line.Count {
		label, ink = "("+strconv.Itoa(line.Count)+")", t.Fg(kit.Border)
	}
	if hasFocus {
		ink = t.Selected()
	}
	return kit.Text(ink.Render(label))
}
