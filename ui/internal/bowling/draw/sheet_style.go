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

	leastName = 12
	// nameMargin is for the pointer before a name, and the leader's star after it.
	nameMargin = 4
)

// style is how large a sheet's figures are.
type style struct {
	marks, running, total art.Face
	// frame and tenth are the widths of those columns.
	frame, tenth int
}

var (
	plainText art.Face
	small     = art.Face{Wide: 1, Tall: 1}
	tall      = art.Face{Wide: 1, Tall: 2}
	double    = art.Face{Wide: 2, Tall: 2}
	huge      = art.Face{Wide: 2, Tall: 4}
)

// styles run from the largest to the one that fits 80 columns.
var styles = []style{
	{small, tall, huge, 13, 15}, {small, tall, double, 13, 15}, {small, small, double, 13, 15},
	{small, tall, tall, 11, 13}, {small, small, tall, 11, 13}, {plainText, tall, tall, 11, 11},
	{small, plainText, double, 9, 13}, {small, plainText, small, 9, 13},
	{small, plainText, double, 7, 11}, {small, plainText, tall, 7, 11}, {small, plainText, small, 7, 11},
	{plainText, plainText, tall, 7, 9}, {plainText, plainText, small, 7, 9}, {plainText, plainText, tall, 5, 7}, {plainText, plainText, small, 5, 7},
	{plainText, plainText, plainText, 7, 9}, {plainText, plainText, plainText, 5, 7}, {plainText, plainText, plainText, 4, 7},
}

// height returns the lines that a bowler takes.
func (s style) height() int { return max(s.marks.Height()+s.running.Height(), s.total.Height()) }

// needsRules reports whether one bowler's figures would otherwise touch the next's.
func (s style) needsRules() bool {
	return s.total != plainText && (s.total != small || s.marks != plainText)
}

func (s style) leastHeight(bowlers int) int {
	if s.needsRules() {
		return (s.height()+1)*bowlers + 1
	}
	return s.height()*bowlers + 2
}

// widths returns those of the columns, less the name's. A large total leaves the
// highest possible to a line under the name.
func (s style) widths() []int {
	widths := []int{0, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.frame, s.tenth}
	if s.total != plainText {
		return append(widths, s.total.Width("000")+2)
	}
	figures := min(s.frame+1+s.frame%2, 7)
	return append(widths, figures, figures)
}

// roomForNames returns what a width leaves after the other columns and all the borders.
func (s style) roomForNames(width int) int {
	for _, column := range s.widths() {
		width -= column + 1
	}
	return width - 1
}

// styleFor returns the largest that fits. It would rather be smaller than cut names
// that a little more room would hold.
func styleFor(t *kit.Theme, room kit.Size, bowlers, longestName int) style {
	const fairName = 20
	for _, s := range styles {
		wanted := max(leastName, min(longestName+nameMargin, fairName))
		if s.marks != plainText {
			wanted = leastName
		}
		fits := s.roomForNames(room.Width) >= wanted && (s.total == plainText || s.leastHeight(bowlers) <= room.Height)
		if fits && s.marks.Suits(t) && s.running.Suits(t) && s.total.Suits(t) {
			return s
		}
	}
	return styles[len(styles)-1]
}
