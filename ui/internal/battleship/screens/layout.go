package screens

import (
	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// leastSide is the width beside the main board in the smallest window.
	leastSide = 36
	// mostSide keeps a wide and shallow window from scattering the game.
	mostSide = 100
	// fullFoot is the lines under the boards where there is room to give each its own.
	fullFoot = 3

	// leastPanels is the lines of a fleet list, and one for a heading.
	leastPanels = fleetRows + 1
	// leastSideHeight holds the side column's contents beside a small board.
	leastSideHeight = 18

	smallestScale draw.Scale = 3
)

var (
	mainScales = []draw.Scale{12, 10, 8, 6, 4}
	sideScales = []draw.Scale{10, 8, 6, 4, smallestScale}
)

// layout shares a frame among the main board, which is as large as can be, a side
// column on its left, and a foot for news.
type layout struct {
	*kit.Theme
	scale      draw.Scale
	side, foot kit.Size
	gap        int
	// titled is set if the main board has a line for its title.
	titled bool
}

func newLayout(f kit.Frame, v battleship.Variant) layout {
	l := layout{Theme: f.Theme}
	var main kit.Size
	for _, l.scale = range mainScales {
		main = labelledSize(f.Theme, v, l.scale)
		if f.Contains(kit.Size{Width: leastSide + 1 + main.Width, Height: main.Height + 1}) {
			break
		}
	}
	spare := kit.Size{Width: f.Width - leastSide - 1 - main.Width, Height: f.Height - main.Height - 1}
	margin := min(spare.Width/4, 2)
	l.gap, l.titled = 1+margin/2, spare.Height > 0
	l.side = kit.Size{Width: min(f.Width-main.Width-l.gap-margin, mostSide), Height: main.Height + min(spare.Height, 1)}
	l.foot = kit.Size{Width: l.side.Width + l.gap + main.Width, Height: 1}
	if spare.Height >= fullFoot {
		l.foot.Height = fullFoot
		l.side.Height = max(l.side.Height+min(max(spare.Height-fullFoot-1, 0), 2), leastSideHeight)
	}
	return l
}

// compose puts the parts together.
func (l layout) compose(f kit.Frame, side kit.Block, title string, main *board, foot kit.Block) kit.Block {
	right := main.labelled(l.Theme, l.scale)
	if l.titled {
		right = kit.Stack(kit.Start, kit.Text(text.Spaces(rowLabelWidth)+kit.Bold.Render(title)), right)
	}
	top := kit.Row(kit.Start, l.gap, side.Place(l.side, kit.Start, kit.Start), right)
	return kit.Stack(kit.Start, top, kit.Gap(min(f.Height-l.side.Height-l.foot.Height, 1)), foot.Place(l.foot, kit.Start, kit.Start))
}

// heading is the side column's first line. It names the main board too, if that has
// no line of its own.
func (l layout) heading(own, main string) kit.Block {
	if l.titled {
		return kit.Text(kit.Bold.Render(own))
	}
	main += " ›"
	return kit.Text(kit.Bold.Render(kit.Fit(own, l.side.Width-text.Width(main), kit.Start) + main))
}

// withBoard fills the side column, under its heading, with a second board and some
// panels. The board is the largest that leaves them the room they would like, beside
// it or below, and has labels if they fit too. Failing that, it is the smallest.
func (l layout) withBoard(b *board, wanted kit.Size, panels func(kit.Size) kit.Block) kit.Block {
	room := kit.Size{Width: l.side.Width, Height: l.side.Height - 1}
	for _, scale := range sideScales {
		if scale == 4 && l.scale == 4 && wanted == panelsWanted {
			wanted.Height = min(wanted.Height, leastPanels) // Better than the smallest board.
		}
		for _, labelled := range []bool{scale.Clickable(), false} {
			size, draw := scale.Size(l.Theme, b.Variant), b.Draw
			if labelled {
				size, draw = labelledSize(l.Theme, b.Variant, scale), b.labelled
			}
			beside := kit.Size{Width: room.Width - size.Width - 2, Height: room.Height}
			below := kit.Size{Width: room.Width, Height: room.Height - size.Height}
			switch {
			case scale > l.scale || !room.Contains(size):
			case beside.Contains(wanted):
				return kit.Row(kit.Start, 2, draw(l.Theme, scale), panels(beside))
			case below.Contains(wanted) || scale == smallestScale:
				gap, drawn := 1, draw(l.Theme, scale)
				if below.Height == wanted.Height || below.Height < leastPanels {
					gap = 0 // They need every line.
				}
				if below.Height < leastPanels {
					drawn = kit.Row(kit.End, 1, drawn, kit.Text(l.Fg(kit.Muted).Render("To"), l.Fg(kit.Muted).Render("sink:")))
				}
				below.Height -= gap
				return kit.Stack(kit.Start, drawn, kit.Gap(gap), panels(below))
			}
		}
	}
	return panels(room)
}

// narrow keeps the side column to a width.
func (l *layout) narrow(width int) {
	spare := max(l.side.Width-width, 0)
	l.side.Width, l.foot.Width = l.side.Width-spare, l.foot.Width-spare
}
