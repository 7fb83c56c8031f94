package draw

import (
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// A sheet's columns are the name, the ten frames, the total and the highest possible score.
const (
	nameColumn  = 0
	totalColumn = int(bowling.LastFrame) + 1
	maxColumn   = totalColumn + 1
)

const (
	minNameWidth = 12
	// nameMargin is the room for the pointer before a name, and for the leader's star after it.
	nameMargin = 4
)

// sheetStyle says how large a sheet's marks, totals and frames are.
type sheetStyle struct {
	// These are the faces of the marks, of the running totals under them, and of the game's total.
	markFace, runningFace, totalFace art.Face
	// frameWidth is the width of each of the first nine frames.
	frameWidth, tenthWidth int
	// cardHeight is the lines of a bowler's cards, or 0 for a sheet that is ruled.
	cardHeight int
}

func (s sheetStyle) hasCards() bool { return s.cardHeight > 0 }

// The faces of a sheet, smallest first. plainFace is ordinary text, and the rest are block lettering.
var (
	plainFace  art.Face
	smallFace  = art.Face{Wide: 1, Tall: 1}
	tallFace   = art.Face{Wide: 1, Tall: 2}
	doubleFace = art.Face{Wide: 2, Tall: 2}
	hugeFace   = art.Face{Wide: 2, Tall: 4}
)

// sheetStyles run from the largest style to the style that fits 80 columns. Marks are in block
// lettering only in frames so wide that the gap between two frames is plainly more than the gap within one.
var sheetStyles = []sheetStyle{
	// Marks, running totals, total, frame width, tenth frame's width, card height.
	{smallFace, tallFace, hugeFace, 13, 15, 0},
	{smallFace, tallFace, doubleFace, 13, 15, 0},
	{smallFace, smallFace, doubleFace, 13, 15, 0},

	{plainFace, plainFace, tallFace, 10, 15, 5},
	{plainFace, plainFace, smallFace, 10, 15, 3},
	{plainFace, plainFace, smallFace, 7, 10, 4},
	{plainFace, plainFace, smallFace, 7, 10, 3},
	{plainFace, plainFace, smallFace, 6, 9, 4},
	{plainFace, plainFace, smallFace, 6, 9, 3},

	{plainFace, plainFace, tallFace, 7, 9, 0},
	{plainFace, plainFace, smallFace, 7, 9, 0},
	{plainFace, plainFace, tallFace, 5, 7, 0},
	{plainFace, plainFace, smallFace, 5, 7, 0},
	{plainFace, plainFace, plainFace, 7, 9, 0},
	{plainFace, plainFace, plainFace, 5, 7, 0},
	{plainFace, plainFace, plainFace, 4, 7, 0},
}

// rowHeight returns the lines that one bowler takes.
func (s sheetStyle) rowHeight() int {
	return max(s.markFace.Height()+s.runningFace.Height(), s.totalFace.Height(), s.cardHeight)
}

// needsRules reports whether one bowler's lettering would touch the next's without a line between.
func (s sheetStyle) needsRules() bool {
	return s.totalFace != plainFace && (s.totalFace != smallFace || s.markFace != plainFace)
}

// minHeight returns the lines that an unfolded sheet in this style needs.
func (s sheetStyle) minHeight(bowlers int) int {
	if s.hasCards() {
		return (s.cardHeight + 1) * bowlers // Above each row is the heading, or a gap.
	}
	height := s.rowHeight()*bowlers + sheetBorderLines
	if s.needsRules() {
		height += bowlers - 1
	}
	return height
}

// nameAndFrameWidths returns the widths of the columns before the total, with 0 for the name's.
func (s sheetStyle) nameAndFrameWidths() []int {
	widths := make([]int, totalColumn, maxColumn+1)
	for n := 1; n < int(bowling.LastFrame); n++ {
		widths[n] = s.frameWidth
	}
	widths[bowling.LastFrame] = s.tenthWidth
	return widths
}

// columnWidths returns the width of each column, with 0 for the name's. A style with a large total
// has no column for the highest possible score, which goes on a line under the name.
func (s sheetStyle) columnWidths() []int {
	widths := s.nameAndFrameWidths()
	if s.totalFace != plainFace {
		margins := kit.If(s.hasCards(), 1, 2) // Cards have no lines to keep clear of.
		return append(widths, s.totalFace.Width("000")+margins)
	}
	// The totals take the next odd width after a frame's, in which three digits can be centred.
	const maxTotalWidth = 7
	totalWidth := min(s.frameWidth+1+s.frameWidth%2, maxTotalWidth)
	return append(widths, totalWidth, totalWidth)
}

// ruledWidth returns the width of some columns and all their borders.
func ruledWidth(widths []int) int {
	total := 1
	for _, width := range widths {
		total += width + 1
	}
	return total
}

// chooseSheetStyle returns the largest style that fits the room. Among the styles with plain marks,
// it would rather take a smaller style than cut names that a little more room would hold.
func chooseSheetStyle(t *kit.Theme, room kit.Size, bowlers, widestName int) sheetStyle {
	const comfortableNameWidth = 20
	for _, s := range sheetStyles {
		nameWidth := minNameWidth
		if s.markFace == plainFace {
			nameWidth = max(minNameWidth, min(widestName+nameMargin, comfortableNameWidth))
		}
		fitsWidth := ruledWidth(s.columnWidths())+nameWidth <= room.Width
		fitsHeight := s.totalFace == plainFace || s.minHeight(bowlers) <= room.Height // A plain sheet can fold.
		drawable := s.markFace.CanDrawIn(t) && s.runningFace.CanDrawIn(t) && s.totalFace.CanDrawIn(t)
		if s.hasCards() && !t.HasPictures() { // Cards are made of shades, which such a terminal lacks.
			drawable = false
		}
		if fitsWidth && fitsHeight && drawable {
			return s
		}
	}
	return sheetStyles[len(sheetStyles)-1]
}
