package screens

import (
	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// minSidebarWidth is the width beside the main board in the smallest window.
	minSidebarWidth = 36
	// maxSidebarWidth keeps the parts of the screen together in a wide and shallow window.
	maxSidebarWidth = 100
	// minSidebarHeight is enough for the sidebar's contents when the main board is small.
	minSidebarHeight = 18
	// fullMessagesHeight is the number of lines under the boards when each message can have its own.
	fullMessagesHeight = 3
	// minPanelsHeight is the lines of the smallest fleet list, and one for a heading.
	minPanelsHeight = maxFleetRows + 1

	// smallScale is the smallest scale for the main board, and smallestScale for the sidebar's board.
	smallScale    draw.Scale = 4
	smallestScale draw.Scale = 3
)

// The scales to try for each board, largest first.
var (
	mainScales    = []draw.Scale{12, 10, 8, 6, smallScale}
	sidebarScales = []draw.Scale{10, 8, 6, smallScale, smallestScale}
)

// layout divides a frame into three parts. The main board is as large as it can be.
//
//	┌─────────┬────────────┐
//	│ sidebar │ main board │
//	├─────────┴────────────┤
//	│ messages             │
//	└──────────────────────┘
type layout struct {
	*kit.Theme
	// scale is the main board's.
	scale             draw.Scale
	sidebar, messages kit.Size
	// gap is the number of columns between the sidebar and the main board.
	gap int
	// hasTitle is set if the main board has a line for its title.
	hasTitle bool
}

func newLayout(f kit.Frame, v battleship.Variant) layout {
	l := layout{Theme: f.Theme}
	// needed is the least that holds the main board, the sidebar, a gap and one line of messages.
	var main, needed kit.Size
	for _, scale := range mainScales {
		l.scale = scale
		main = sizeWithLabels(f.Theme, v, scale)
		needed = kit.Size{Width: minSidebarWidth + 1 + main.Width, Height: main.Height + 1}
		if f.Contains(needed) {
			break
		}
	}
	spare := kit.Size{Width: f.Width - needed.Width, Height: f.Height - needed.Height}

	margin := min(spare.Width/4, 2)
	l.gap = 1 + margin/2
	l.sidebar.Width = min(f.Width-main.Width-l.gap-margin, maxSidebarWidth)
	l.messages.Width = l.sidebar.Width + l.gap + main.Width

	// Spare lines go to the title, then to the messages, and then to the sidebar.
	l.hasTitle = spare.Height > 0
	l.sidebar.Height = main.Height + min(spare.Height, 1)
	l.messages.Height = 1
	if spare.Height >= fullMessagesHeight {
		l.messages.Height = fullMessagesHeight
		leftOver := max(spare.Height-fullMessagesHeight-1, 0)
		l.sidebar.Height = max(l.sidebar.Height+min(leftOver, 2), minSidebarHeight)
	}
	return l
}

// limitSidebar makes the sidebar no wider than a width, and narrows the messages to match.
func (l *layout) limitSidebar(width int) {
	excess := max(l.sidebar.Width-width, 0)
	l.sidebar.Width -= excess
	l.messages.Width -= excess
}

// compose puts the three parts together, with the title over the main board if there is a line for it.
func (l layout) compose(f kit.Frame, sidebar kit.Block, title string, main *board, messages kit.Block) kit.Block {
	right := main.drawWithLabels(l.Theme, l.scale)
	if l.hasTitle {
		right = kit.Stack(kit.Start, kit.Text(text.Spaces(rowLabelWidth)+kit.Bold.Render(title)), right)
	}
	top := kit.Row(kit.Start, l.gap, sidebar.Place(l.sidebar, kit.Start, kit.Start), right)
	gap := kit.Gap(min(f.Height-l.sidebar.Height-l.messages.Height, 1))
	return kit.Stack(kit.Start, top, gap, messages.Place(l.messages, kit.Start, kit.Start))
}

// heading returns the sidebar's first line. It carries the main board's title too, if the board
// has no line for one.
func (l layout) heading(sidebarTitle, mainTitle string) kit.Block {
	if l.hasTitle {
		return kit.Text(kit.Bold.Render(sidebarTitle))
	}
	right := mainTitle + " ›"
	left := kit.Fit(sidebarTitle, l.sidebar.Width-text.Width(right), kit.Start)
	return kit.Text(kit.Bold.Render(left + right))
}

// sidebarWithBoard fills the sidebar, under its heading, with a second board and some panels.
//
// The board is the largest, up to the main board's scale, that leaves the panels their preferred
// size beside it or below it. It has labels if they fit too. If no scale leaves so much, the board
// is the smallest, and if even that does not fit there are only the panels.
func (l layout) sidebarWithBoard(b *board, preferred kit.Size, drawPanels func(kit.Size) kit.Block) kit.Block {
	const columnGap = 2
	space := kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - 1}
	for _, scale := range sidebarScales {
		if scale > l.scale {
			continue
		}
		if scale == smallScale && l.scale == smallScale && preferred == preferredPanelsSize {
			// A small fleet list is better than falling back to the smallest board.
			preferred.Height = min(preferred.Height, minPanelsHeight)
		}
		for _, withLabels := range []bool{scale.Clickable(), false} {
			size := scale.Size(l.Theme, b.Variant)
			drawBoard := b.Draw
			if withLabels {
				size = sizeWithLabels(l.Theme, b.Variant, scale)
				drawBoard = b.drawWithLabels
			}
			if !space.Contains(size) {
				continue
			}
			beside := kit.Size{Width: space.Width - size.Width - columnGap, Height: space.Height}
			if beside.Contains(preferred) {
				return kit.Row(kit.Start, columnGap, drawBoard(l.Theme, scale), drawPanels(beside))
			}
			below := kit.Size{Width: space.Width, Height: space.Height - size.Height}
			if below.Contains(preferred) || scale == smallestScale {
				return l.stackOnPanels(drawBoard(l.Theme, scale), below, preferred, drawPanels)
			}
		}
	}
	return drawPanels(space)
}

// stackOnPanels puts a drawn board above the panels, which have the space that is left below it.
func (l layout) stackOnPanels(top kit.Block, below, preferred kit.Size, drawPanels func(kit.Size) kit.Block) kit.Block {
	cramped := below.Height < minPanelsHeight
	if cramped { // The fleet list has no line for its heading, so that goes beside the board.
		heading := kit.Text(l.Fg(kit.Muted).Render("To"), l.Fg(kit.Muted).Render("sink:"))
		top = kit.Row(kit.End, 1, top, heading)
	}
	gap := 1
	if cramped || below.Height == preferred.Height {
		gap = 0 // The panels need every line.
	}
	below.Height -= gap
	return kit.Stack(kit.Start, top, kit.Gap(gap), drawPanels(below))
}
