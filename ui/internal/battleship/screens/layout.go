package screens

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// The sizes of the parts of a layout, in columns and lines.
const (
	// minSidebarWidth is the width beside the main board in the smallest window.
	minSidebarWidth = 34
	// minSidebarHeight is enough for what stands beside a board that is alone, even a small one.
	minSidebarHeight = 19
	// minColumnWidth and maxColumnWidth bound the panel that stands between two boards.
	minColumnWidth = fleetTableWidth
	maxColumnWidth = 40
	maxGap         = 4
	// newsHeight is a line for each side's shots. A message covers them, unless it has a third line.
	newsHeight = 2
)

// design is one way to arrange a screen. There are four, and each comes in several sizes.
//
//	level                        level, over its panel    sidebar           short sidebar
//	┌─────┐ panel ┌──────┐       ┌─────┐ ┌──────┐         ┌───┐ ┌──────┐    ┌───┐    ┌──────┐
//	│ own │       │ main │       │ own │ │ main │         └───┘ │ main │    └───┘    │ main │
//	└─────┘       └──────┘       └─────┘ └──────┘         panel └──────┘    panel    │      │
//	messages                     panel   messages         messages          messages └──────┘
//
// The sidebar is short only where the main board takes the window's whole height.
type design struct {
	// own is the scale of the viewer's own board, or 0 for a screen that has only the main one.
	main, own draw.Scale
	// panelBetween is set if the panel stands between the boards.
	panelBetween bool
}

// isOverPanel reports whether two equal boards stand over the panel and the messages.
func (d design) isOverPanel() bool { return d.own == d.main && !d.panelBetween }

// A window gets the first design that it can hold, and the last always fits.
var (
	twoBoardDesigns = []design{
		{12, 12, true}, {10, 10, true}, {8, 8, true}, {8, 8, false}, {6, 6, true}, {6, 6, false},
		{4, 4, true}, {4, 4, false}, {4, draw.TinyScale, false},
	}
	oneBoardDesigns = []design{{main: 12}, {main: 10}, {main: 8}, {main: 6}, {main: 4}}
)

// layout is a design with its sizes worked out for a frame.
type layout struct {
	*kit.Theme
	design
	// sidebar is the column beside the main board. In a level design it stands between the boards.
	sidebar kit.Size
	// panel is the part of the sidebar that the viewer's own board leaves.
	panel    kit.Size
	messages kit.Size
	// isShort is set if the messages are at the foot of the sidebar.
	isShort bool
	// gap is the number of columns between two parts.
	gap int
}

func newLayout(f kit.Frame, v battleship.Variant, designs []design) layout {
	fits := func(d design) bool { return f.Contains(d.minSize(v)) }
	chosen := designs[len(designs)-1]
	if i := slices.IndexFunc(designs, fits); i >= 0 {
		chosen = designs[i]
	}
	l := layout{Theme: f.Theme, design: chosen}
	main := boardSize(v, l.main)
	l.sidebar.Height = chosen.height(v)

	spareWidth := f.Width - chosen.minSize(v).Width
	if l.panelBetween {
		l.gap = min(2+spareWidth/8, maxGap)
		l.sidebar.Width = min(minColumnWidth+spareWidth/3, maxColumnWidth)
		l.messages.Width = 2*main.Width + 2*l.gap + l.sidebar.Width - rowLabelWidth
	} else {
		l.gap = min(1+spareWidth/4, maxGap)
		l.sidebar.Width = chosen.minSidebarWidth(v) + min(spareWidth/2, 2*int(l.main)-4)
		l.messages.Width = l.sidebar.Width + l.gap + main.Width - rowLabelWidth
	}

	linesBelow := f.Height - l.sidebar.Height - 1
	l.messages.Height = min(linesBelow, newsHeight+1)
	if l.isOverPanel() {
		l.messages = kit.Size{Width: main.Width - rowLabelWidth, Height: newsHeight + 1}
		l.sidebar.Height = min(l.sidebar.Height+1, f.Height) // The line under the boards, if there is room.
		l.panel = kit.Size{Width: l.sidebar.Width, Height: fleetTableHeight(v)}
		return l
	}
	if linesBelow < newsHeight {
		l.isShort = true
		l.messages = kit.Size{Width: l.sidebar.Width - 1, Height: newsHeight}
		l.sidebar.Height = f.Height - newsHeight - 1
	}

	l.panel = l.sidebar
	if l.own > 0 && !l.panelBetween {
		l.panel.Height -= boardSize(v, l.own).Height + 1
	}
	return l
}

// minSize returns the least frame for a design, with its margins and a line above the messages.
func (d design) minSize(v battleship.Variant) kit.Size {
	main := boardSize(v, d.main)
	height := d.height(v) + 1 + newsHeight
	if d.panelBetween {
		return kit.Size{Width: 2*main.Width + minColumnWidth + 5, Height: height}
	}
	if d.isOverPanel() {
		height = d.height(v)
	}
	return kit.Size{Width: d.minSidebarWidth(v) + main.Width + 3, Height: height}
}

// height returns the lines that the boards and the sidebar take.
func (d design) height(v battleship.Variant) int {
	main := boardSize(v, d.main).Height
	switch {
	case d.panelBetween:
		return main
	case d.isOverPanel():
		return main + fleetTableHeight(v)
	case d.own == 0:
		return max(main, minSidebarHeight)
	}
	return max(main, boardSize(v, d.own).Height+1+fleetTableHeight(v))
}

func (d design) minSidebarWidth(v battleship.Variant) int {
	return max(minSidebarWidth, boardSize(v, d.own).Width+1)
}

// compose draws a screen with both boards, and a panel of the size in the layout.
func (l layout) compose(own *board, panel kit.Block, main *board, messages []string) kit.Block {
	ownBoard := own.view(l.Theme, l.own)
	if !l.panelBetween {
		gap := kit.Gap(l.sidebar.Height - ownBoard.Size().Height - l.panel.Height)
		return l.composeWithSidebar(kit.Stack(kit.Start, ownBoard, gap, panel), main, messages)
	}
	column := panel.Place(l.sidebar, kit.Center, kit.Start)
	return l.aboveMessages(kit.Row(kit.Start, l.gap, ownBoard, column, main.view(l.Theme, l.main)), messages)
}

// composeWithSidebar draws a screen on which something else takes the whole sidebar.
func (l layout) composeWithSidebar(sidebar kit.Block, main *board, messages []string) kit.Block {
	sidebar = sidebar.Place(l.sidebar, kit.Start, kit.Start)
	mainBoard := main.view(l.Theme, l.main)
	if l.isOverPanel() {
		return kit.Row(kit.Start, l.gap, sidebar, l.aboveMessages(mainBoard, messages))
	}
	if l.isShort {
		return kit.Row(kit.Start, l.gap, l.aboveMessages(sidebar, messages), mainBoard)
	}
	return l.aboveMessages(kit.Row(kit.Start, l.gap, sidebar, mainBoard), messages)
}

func (l layout) aboveMessages(top kit.Block, lines []string) kit.Block {
	fitted := make([]string, l.messages.Height)
	copy(fitted, lines)
	for i, line := range fitted {
		fitted[i] = kit.Fit(line, l.messages.Width, kit.Start)
	}
	messages := kit.Grid(fitted)
	if !l.isShort && l.own > 0 {
		messages = indent(messages)
	}
	return kit.Stack(kit.Start, top, kit.Gap(1), messages)
}

// indent lines a block up with the cells of a board above it.
func indent(b kit.Block) kit.Block {
	return kit.Row(kit.Start, 0, kit.Text(text.Spaces(rowLabelWidth)), b)
}

// wrap breaks a notice into lines for the messages' place.
func (l layout) wrap(notice kit.Notice) []string {
	if notice.Text == "" {
		return nil
	}
	lines := strings.Split(ansi.Wrap(notice.Text, l.messages.Width, ""), "\n")
	return lists.Map(lines, l.Fg(notice.Color).Render)
}

// sentences puts some sentences on one line if the messages' place is wide enough, and else on one each.
func (l layout) sentences(sentences ...string) []string {
	if line := strings.Join(sentences, " "); text.Width(line) <= l.messages.Width {
		return []string{line}
	}
	return sentences
}
