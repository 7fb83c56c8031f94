package draw

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	stripBorderLines = 2
	// stripMarkerWidth is the room before a name for the pointer or the leader's star.
	stripMarkerWidth = 2
	stripTotalWidth  = len("Total")
	// A strip gives names from minStripName to maxStripName cells. It narrows its frames for a name
	// of up to wantedStripName cells, and cuts a longer name.
	minStripName, wantedStripName, maxStripName = 6, 16, 24
)

// stripFrameWidths holds the widths that a strip's frames may have, the widest first.
var stripFrameWidths = []int{7, 5, 4}

// strip is a sheet laid out as a short row of frames. It has no column for the highest possible score.
type strip struct {
	sheetLayout
}

// Strip draws the sheet in a few lines. The bowler who is up always has marks over running totals.
// The others have as much as the room allows: the same, or their marks alone, or only their totals
// in a list below. The room must be at least 80×5, and a list of more than five bowlers may take a
// line more than that. current is the frame being bowled. s.Up must not be nil.
func (s Sheet) Strip(t *kit.Theme, room kit.Size, current bowling.FrameNumber) kit.Block {
	st := newStrip(t, s, room.Width)
	allTotalsFit := 2*len(s.Bowlers)+stripBorderLines <= room.Height
	allMarksFit := len(s.Bowlers)+1+stripBorderLines <= room.Height

	lines := []string{st.topBorder(current)}
	for i := range s.Bowlers {
		isUp := st.isUp(&s.Bowlers[i])
		if isUp || allMarksFit {
			lines = append(lines, st.marksLine(i))
		}
		if isUp || allTotalsFit {
			lines = append(lines, st.runningTotalsLine(i))
		}
	}
	frames := kit.Grid(append(lines, st.rule("╰", "┴", "╯", nil)))
	if allMarksFit {
		return frames
	}
	return kit.Stack(kit.Center, frames, st.totalsList(room.Width))
}

func newStrip(t *kit.Theme, s Sheet, width int) strip {
	widestName := minStripName
	for _, name := range BowlerLabels(s.Bowlers, maxStripName) {
		widestName = max(widestName, text.Width(name))
	}
	st := strip{sheetLayout{Theme: t, Sheet: s}}
	roomForName := 0
	for _, st.frameWidth = range stripFrameWidths {
		st.tenthWidth = st.frameWidth + len(" X")
		st.widths = append(st.nameAndFrameWidths(), stripTotalWidth)
		roomForName = width - ruledWidth(st.widths) - stripMarkerWidth
		if roomForName >= min(widestName, wantedStripName) {
			break
		}
	}
	st.widths[nameColumn] = stripMarkerWidth + min(widestName+1, roomForName)
	st.names = BowlerLabels(s.Bowlers, min(widestName, roomForName))
	return st
}

// topBorder draws the line that holds the frames' numbers. The frame being bowled stands out.
func (st strip) topBorder(current bowling.FrameNumber) string {
	border := st.Fg(kit.Border)
	var pen kit.Pen
	pen.Write(border, "╭"+kit.Rule(st.widths[nameColumn]))
	for n := 1; n <= int(bowling.LastFrame); n++ {
		ink := st.Fg(kit.Muted)
		if n == int(current) {
			ink = st.bowlerInk(*st.Up)
		}
		number := strconv.Itoa(n)
		padding := st.widths[n] - len(number)
		pen.Write(border, "┬"+kit.Rule(padding-padding/2))
		pen.Write(ink, number)
		pen.Write(border, kit.Rule(padding/2))
	}
	pen.Write(border, "┬")
	pen.Write(st.Fg(kit.Muted), "Total")
	pen.Write(border, "╮")
	return pen.Line()
}

// markerAndInk returns what goes before a bowler's name, and the ink of both.
func (st strip) markerAndInk(b *bowling.Bowler) (string, kit.Ink) {
	ink := st.bowlerInk(b.Seat)
	switch {
	case st.isUp(b):
		return "▸ ", ink + kit.Reverse
	case slices.Contains(st.Leaders, b.Seat):
		return "★ ", ink
	default:
		return "  ", ink
	}
}

func (st strip) writeDivider(pen *kit.Pen) { pen.Write(st.Fg(kit.Border), "│") }

// marksLine draws the name, the marks and the total of the bowler at index i.
func (st strip) marksLine(i int) string {
	b := &st.Bowlers[i]
	marker, ink := st.markerAndInk(b)
	var pen kit.Pen
	st.writeDivider(&pen)
	pen.Write(ink, kit.Fit(marker+st.names[i], st.widths[nameColumn], kit.Start))
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		st.writeDivider(&pen)
		st.writeMarks(&pen, b.Game.Frame(n))
	}
	st.writeDivider(&pen)
	pen.Write(st.bowlerInk(b.Seat), alignStripScore(b.Total(), stripTotalWidth))
	st.writeDivider(&pen)
	return pen.Line()
}

// writeMarks writes a frame's marks with a cell between them. A split's brackets take the cells on
// either side of its mark.
func (st strip) writeMarks(pen *kit.Pen, frame bowling.Frame) {
	type cell struct {
		ink  kit.Ink
		char string
	}
	cells := slices.Repeat([]cell{{char: " "}}, st.widths[frame.Number()])
	x := (st.frameWidth - 2) / 2
	if frame.Strike() && frame.Number() != bowling.LastFrame {
		x += 2 // A strike is written in the corner box.
	}
	for _, delivery := range frame.Deliveries() {
		ink := markInk(st.Theme, delivery) + kit.Bold
		cells[x] = cell{ink: ink, char: delivery.Mark()}
		if delivery.Split && x+1 < len(cells) {
			cells[x-1] = cell{ink: ink, char: "("}
			cells[x+1] = cell{ink: ink, char: ")"}
		}
		x += 2
	}
	for _, c := range cells {
		pen.Write(c.ink, c.char)
	}
}

// runningTotalsLine draws the line under the marks of the bowler at index i. Under the total it
// gives any handicap, which the total includes and the running totals do not.
func (st strip) runningTotalsLine(i int) string {
	b := &st.Bowlers[i]
	muted := st.Fg(kit.Muted)
	totals := b.Game.Totals()
	var pen kit.Pen
	st.writeDivider(&pen)
	pen.Write("", text.Spaces(st.widths[nameColumn]))
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		st.writeDivider(&pen)
		if int(n) <= len(totals) {
			pen.Write(st.Fg(BowlerColor(b.Seat)), alignStripScore(totals[n-1], st.widths[n]))
		} else {
			pen.Write("", text.Spaces(st.widths[n]))
		}
	}
	st.writeDivider(&pen)
	handicap := ""
	if b.Handicap > 0 && !b.Left() {
		handicap = "+" + fmt.Sprint(b.Handicap) + " "
	}
	pen.Write(muted, kit.Fit(handicap, stripTotalWidth, kit.End))
	st.writeDivider(&pen)
	return pen.Line()
}

// alignStripScore aligns a score to the right of three cells, which are centred in a width.
func alignStripScore(score bowling.Score, width int) string {
	after := (width - len("300")) / 2
	return kit.Fit(fmt.Sprint(score), width-after, kit.End) + text.Spaces(after)
}

// totalsList draws everyone's total, on two lines if one would leave too little of the names. A
// colon ends each name, since a name may itself end in a number.
func (st strip) totalsList(width int) kit.Block {
	const (
		afterName    = len(": 300 ")
		minCellWidth = 16
	)
	perLine := len(st.Bowlers)
	if perLine*minCellWidth > width {
		perLine = (perLine + 1) / 2
	}
	names := BowlerLabels(st.Bowlers, min(width/perLine-stripMarkerWidth-afterName, maxStripName))
	cellWidth := 0
	for _, name := range names {
		cellWidth = max(cellWidth, stripMarkerWidth+text.Width(name)+afterName)
	}

	lines := make([]string, (len(st.Bowlers)+perLine-1)/perLine)
	for i := range st.Bowlers {
		b := &st.Bowlers[i]
		marker, ink := st.markerAndInk(b)
		entry := ink.Render(marker+names[i]+":") + " " + kit.Bold.Render(fmt.Sprint(b.Total()))
		lines[i/perLine] += kit.Fit(entry, cellWidth, kit.Start)
	}
	return kit.Text(lines...)
}
