package menu

import (
	"arcade/ui/internal/art"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// maxSize bounds what a picture costs to paint and to send.
var maxSize = kit.Size{Width: 200, Height: 60}

// labelMargin is the part of the list's width that only a status may use.
const labelMargin = 3

// layout places a list of items on the left, a picture on the right, and the logo above both.
type layout struct {
	// Size is the room inside the margins.
	kit.Size
	logoScale int
	// listWidth is the width of the items, and gap is the space between them and the picture.
	listWidth, gap int
}

// layoutFor chooses the small, the medium or the large layout.
func layoutFor(f kit.Frame) layout {
	l := layout{logoScale: 1, listWidth: 24, gap: 1}
	margin := kit.Size{Width: 1}
	switch {
	case f.Contains(kit.Size{Width: 150, Height: 42}):
		l = layout{logoScale: 3, listWidth: 29, gap: 3}
		margin = kit.Size{Width: 6, Height: 1}
	case f.Contains(kit.Size{Width: 100, Height: 28}):
		l = layout{logoScale: 2, listWidth: 24, gap: 1}
		margin = kit.Size{Width: 4}
	}
	l.Width = min(f.Width-2*margin.Width, maxSize.Width)
	l.Height = min(f.Height-2*margin.Height, maxSize.Height)
	return l
}

func (l layout) logo(t *kit.Theme) kit.Block {
	lettering := art.Lettering{Text: "ARCADE", Material: kit.Sunset, Scale: l.logoScale}
	return l.inPictureColumn(lettering.ScaledToFit(t, l.Width, lettering.Height()).Block(t))
}

func (l layout) pictureSize(height int) kit.Size {
	return kit.Size{Width: l.Width - l.listWidth - l.gap, Height: height}
}

// beside puts something of the list's width to the left of something in the picture's place.
func (l layout) beside(left, right kit.Block) kit.Block {
	return kit.Row(kit.Center, l.gap, left, right)
}

// inPictureColumn centres a block that goes above or below the picture.
func (l layout) inPictureColumn(b kit.Block) kit.Block {
	return b.Widen(l.pictureSize(0).Width, kit.Center).Widen(l.Width, kit.End)
}

func (l layout) caption(words string) kit.Block { return l.inPictureColumn(kit.Text(words)) }

// label draws the name of a line, with the cursor if the line is selected.
func (l layout) label(t *kit.Theme, name string, selected bool) kit.Block {
	const cursor, noCursor = "▸ ", "  "
	name = kit.Fit(" "+name, l.listWidth-len(noCursor)-labelMargin, kit.Start)
	label := noCursor + kit.Bold.Render(name)
	if selected {
		label = t.Fg(kit.Accent).Render(cursor) + t.Selected().Render(name)
	}
	return kit.Line(label, l.listWidth, kit.Start)
}

// status draws the line under an item, which is empty until its words have been read.
func (l layout) status(t *kit.Theme, words string) kit.Block {
	if words != "" {
		words = "   └ " + words
	}
	return kit.Text(t.Fg(kit.Muted).Render(kit.Fit(words, l.listWidth, kit.Start)))
}

// itemList draws the items, with empty lines between them if the height allows. A click on the
// first item is a click on the row firstRow. An item's status has the line under it.
func (l layout) itemList(
	t *kit.Theme, items []game.MenuItem, statuses map[string]string, firstRow, cursor, height int,
) kit.Block {
	const maxSpacing = 2
	spacing := min((height-1)/max(len(items)-1, 1)-1, maxSpacing)
	var lines []kit.Block
	for i, item := range items {
		row := firstRow + i
		lines = append(lines, l.label(t, item.Name, row == cursor).OnClick(kit.RowClick(row)))
		gap := spacing
		if item.Status != nil {
			lines = append(lines, l.status(t, statuses[item.Name]).OnClick(kit.RowClick(row)))
			gap--
		}
		if i < len(items)-1 {
			lines = append(lines, kit.Gap(max(gap, 0)))
		}
	}
	return kit.Stack(kit.Start, lines...)
}
