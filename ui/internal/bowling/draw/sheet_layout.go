package draw

import (
	"strings"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// sheetLayout is a sheet with its theme, its style and the widths of its columns settled.
type sheetLayout struct {
	*kit.Theme
	Sheet
	sheetStyle
	// widths holds the width of each column, and names the label of each bowler.
	widths []int
	names  []string
	// nameFace is the same for every name, so that no bowler looks more important.
	nameFace art.Face
	// folded is set if there is room for the running totals of only one bowler.
	folded bool
}

// layOut chooses the largest style that fits the room, and shares out the width among the columns.
func (s Sheet) layOut(t *kit.Theme, room kit.Size) sheetLayout {
	widestLabel := 0
	for i := range s.Bowlers {
		widestLabel = max(widestLabel, text.Width(bowlerLabel(&s.Bowlers[i], room.Width)))
	}
	l := sheetLayout{
		Theme:      t,
		Sheet:      s,
		sheetStyle: chooseSheetStyle(t, room, len(s.Bowlers), widestLabel),
		folded:     room.Height < s.unfoldedHeight(),
	}
	l.widths = l.columnWidths()
	nameRoom := max(room.Width-ruledWidth(l.widths), minNameWidth)
	if len(l.widths) > maxColumn && s.isOver() && !l.handicapReplacesMax() {
		nameRoom += l.widths[maxColumn] + 1
		l.widths = l.widths[:maxColumn]
	}
	l.widths[nameColumn] = min(nameRoom, max(widestLabel+nameMargin, 2*minNameWidth))
	l.names = BowlerLabels(s.Bowlers, l.widths[nameColumn]-nameMargin/2)

	if l.hasCards() {
		return l
	}

	// The names are in the largest lettering that fits them all, if any does.
	for _, face := range []art.Face{doubleFace, tallFace, smallFace} {
		needed := 0
		for _, name := range l.names {
			name = strings.ToUpper(name)
			if art.CanLetter(name) {
				needed = max(needed, face.Width(name)+nameMargin+1)
			} else {
				needed = room.Width
			}
		}
		if l.markFace != plainFace && face.CanDrawIn(t) && needed <= nameRoom && face.Height() < l.rowHeight() {
			l.nameFace = face
			l.widths[nameColumn] = max(l.widths[nameColumn], needed)
			break
		}
	}

	// Any width left over pads the frames, equally on both sides so that their numbers stay centred.
	const frameSides, maxPadding = 20, 3
	padding := min((nameRoom-l.widths[nameColumn])/frameSides, maxPadding)
	for n := 1; n < totalColumn; n++ {
		l.widths[n] += 2 * padding
	}
	return l
}
