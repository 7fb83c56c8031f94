package draw

import (
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Columns are the name, the ten frames, the total and the highest possible.
const (
	nameColumn  = 0
	totalColumn = int(bowling.LastFrame) + 1
	maxColumn   = totalColumn + 1

	minNameWidth = 12
	// nameMargin is for the pointer before a name, and the leader's star after it.
	nameMargin = 4
)

// sheetStyle is how large a sheet's figures are.
type sheetStyle struct {
	marks, running, total art.Face
	// frame and tenth are the widths of those columns.
	frame, tenth int
}

var (
	plainFace  art.Face
	smallFace  = art.Face{Wide: 1, Tall: 1}
	tallFace   = art.Face{Wide: 1, Tall: 2}
	doubleFace = art.Face{Wide: 2, Tall: 2}
	hugeFace   = art.Face{Wide: 2, Tall: 4}
)

// sheetStyles run from the largest to the one that fits 80 columns.
var sheetStyles = []sheetStyle{
	{smallFace, tallFace, hugeFace, 13, 15}, {smallFace, tallFace, doubleFace, 13, 15}, {smallFace, smallFace, doubleFace, 13, 15},
	{smallFace, tallFace, tallFace, 11, 13}, {smallFace, smallFace, tallFace, 11, 13}, {plainFace, tallFace, tallFace, 11, 11},
	{smallFace, plainFace, doubleFace, 9, 13}, {smallFace, plainFace, smallFace, 9, 13},
	{smallFace, plainFace, doubleFace, 7, 11}, {smallFace, plainFace, tallFace, 7, 11}, {smallFace, plainFace, smallFace, 7, 11},
	{plainFace, plainFace, tallFace, 7, 9}, {plainFace, plainFace, smallFace, 7, 9}, {plainFace, plainFace, tallFace, 5, 7}, {plainFace, plainFace, smallFace, 5, 7},
	{plainFace, plainFace, plainFace, 7, 9}, {plainFace, plainFace, plainFace, 5, 7}, {plainFace, plainFace, plainFace, 4, 7},
}

// height returns the lines that a bowler takes.
func (s sheetStyle) height() int { return max(s.marks.Height()+s.running.Height(), s.total.Height()) }

// needsRules reports whether one bowler's figures would otherwise touch the next's.
func (s sheetStyle) needsRules() bool {
	return s.total != plainFace && (s.total != smallFace || s.marks != plainFace)
}

func (s sheetStyle) minHeight(bowlers int) int {
	if s.needsRules() {
		return (s.height()+1)*bowlers + 1
	}
	return s.height()*bowlers + 2
}

// widths returns those of the columns, less the name's. A large total leaves the
// highest possible to a line under the name.
func (s sheetStyle) widths() []int {
	widths := []int{0, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.tenth}
	if s.total != plainFace {
		return append(widths, s.total.Width("000")+2)
	}
	figures := min(s.frame+1+s.frame%2, 7)
	return append(widths, figures, figures)
}

// roomForNames returns what a width leaves after the other columns and all the borders.
func (s sheetStyle) roomForNames(width int) int {
	for _, column := range s.widths() {
		width -= column + 1
	}
	return width - 1
}

// chooseSheetStyle returns the largest that fits. It would rather be smaller than cut names
// that a little more room would hold.
func chooseSheetStyle(t *kit.Theme, room kit.Size, bowlers, longestName int) sheetStyle {
	const fairName = 20
	for _, s := range sheetStyles {
		wanted := max(minNameWidth, min(longestName+nameMargin, fairName))
		if s.marks != plainFace {
			wanted = minNameWidth
		}
		fits := s.roomForNames(room.Width) >= wanted && (s.total == plainFace || s.minHeight(bowlers) <= room.Height)
		if fits && s.marks.Suits(t) && s.running.Suits(t) && s.total.Suits(t) {
			return s
		}
	}
	return sheetStyles[len(sheetStyles)-1]
}
