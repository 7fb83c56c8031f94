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
	// maxSidebarWidth keeps a wide and shallow window from scattering the game.
	maxSidebarWidth = 100
	// fullMessagesHeight is the lines under the boards where there is room to give each its own.
	fullMessagesHeight = 3

	// minPanelsHeight is the lines of a fleet list, and one for a heading.
	minPanelsHeight = maxFleetRows + 1
	// minSidebarHeight holds the side column's contents beside a small board.
	minSidebarHeight = 18

	smallestScale draw.Scale = 3
)

var (
	mainScales    = []draw.Scale{12, 10, 8, 6, 4}
	sidebarScales = []draw.Scale{10, 8, 6, 4, smallestScale}
)

// layout shares a frame among the main board, which is as large as can be, a side
// column on its left, and a foot for news.
type layout struct {
	*kit.Theme
	scale             draw.Scale
	sidebar, messages kit.Size
	gap               int
	// hasTitle is set if the main board has a line for its title.
	hasTitle bool
}

func newLayout(f kit.Frame, v battleship.Variant) layout {
	l := layout{Theme: f.Theme}
	var main kit.Size
	for _, l.scale = range mainScales {
		main = sizeWithLabels(f.Theme, v, l.scale)
		if f.Contains(kit.Size{Width: minSidebarWidth + 1 + main.Width, Height: main.Height + 1}) {
			break
		}
	}
	spare := kit.Size{Width: f.Width - minSidebarWidth - 1 - main.Width, Height: f.Height - main.Height - 1}
	margin := min(spare.Width/4, 2)
	l.gap, l.hasTitle = 1+margin/2, spare.Height > 0
	l.sidebar = kit.Size{Width: min(f.Width-main.Width-l.gap-margin, maxSidebarWidth), Height: main.Height + min(spare.Height, 1)}
	l.messages = kit.Size{Width: l.sidebar.Width + l.gap + main.Width, Height: 1}
	if spare.Height >= fullMessagesHeight {
		l.messages.Height = fullMessagesHeight
		l.sidebar.Height = max(l.sidebar.Height+min(max(spare.Height-fullMessagesHeight-1, 0), 2), minSidebarHeight)
	}
	return l
}

// compose puts the parts together.
func (l layout) compose(f kit.Frame, side kit.Block, title string, main *board, foot kit.Block) kit.Block {
	right := main.drawWithLabels(l.Theme, l.scale)
	if l.hasTitle {
		right = kit.Stack(kit.Start, kit.Text(text.Spaces(rowLabelWidth)+kit.Bold.Render(title)), right)
	}
	top := kit.Row(kit.Start, l.gap, side.Place(l.sidebar, kit.Start, kit.Start), right)
	return kit.Stack(kit.Start, top, kit.Gap(min(f.Height-l.sidebar.Height-l.messages.Height, 1)), foot.Place(l.messages, kit.Start, kit.Start))
}

// heading is the side column's first line. It names the main board too, if that has
// no line of its own.
func (l layout) heading(own, main string) kit.Block {
	if l.hasTitle {
		return kit.Text(kit.Bold.Render(own))
	}
	main += " ›"
	return kit.Text(kit.Bold.Render(kit.Fit(own, l.sidebar.Width-text.Width(main), kit.Start) + main))
}

// sidebarWithBoard fills the side column, under its heading, with a second board and some
// panels. The board is the largest that leaves them the room they would like, beside
// it or below, and has labels if they fit too. Failing that, it is the smallest.
func (l layout) sidebarWithBoard(b *board, wanted kit.Size, panels func(kit.Size) kit.Block) kit.Block {
	room := kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - 1}
	for _, scale := range sidebarScales {
		if scale == 4 && l.scale == 4 && wanted == preferredPanelsSize {
			wanted.Height = min(wanted.Height, minPanelsHeight) // Better than the smallest board.
		}
		for _, labelled := range []bool{scale.Clickable(), false} {
			size, draw := scale.Size(l.Theme, b.Variant), b.Draw
			if labelled {
				size, draw = sizeWithLabels(l.Theme, b.Variant, scale), b.drawWithLabels
			}
			beside := kit.Size{Width: room.Width - size.Width - 2, Height: room.Height}
			below := kit.Size{Width: room.Width, Height: room.Height - size.Height}
			switch {
			case scale > l.scale || !room.Contains(size):
			case beside.Contains(wanted):
				return kit.Row(kit.Start, 2, draw(l.Theme, scale), panels(beside))
			case below.Contains(wanted) || scale == smallestScale:
				gap, drawn := 1, draw(l.Theme, scale)
				if below.Height == wanted.Height || below.Height < minPanelsHeight {
					gap = 0 // They need every line.
				}
				if below.Height < minPanelsHeight {
					drawn = kit.Row(kit.End, 1, drawn, kit.Text(l.Fg(kit.Muted).Render("To"), l.Fg(kit.Muted).Render("sink:")))
				}
				below.Height -= gap
				return kit.Stack(kit.Start, drawn, kit.Gap(gap), panels(below))
			}
		}
	}
	return panels(room)
}

// limitSidebar keeps the side column to a width.
func (l *layout) limitSidebar(width int) {
	spare := max(l.sidebar.Width-width, 0)
	l.sidebar.Width, l.messages.Width = l.sidebar.Width-spare, l.messages.Width-spare
}
