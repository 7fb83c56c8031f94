package draw

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// sheetRow collects the lines of one bowler, which are written a column at a time. Copies of a row
// write to the same lines.
type sheetRow struct {
	// pens holds a pen for each line.
	pens       []kit.Pen
	background kit.Ink
	// dividerInk is used for spaces as well, since each change of ink takes time to paint.
	dividerInk kit.Ink
}

// withBackground returns a copy of the row that writes on another background.
func (r sheetRow) withBackground(t *kit.Theme, color kit.Color) sheetRow {
	return sheetRow{pens: r.pens, background: t.Bg(color), dividerInk: t.Bg(color) + t.Fg(kit.Border)}
}

// write appends lines of equal width to the row, from line top down. It returns the index of the
// line below them.
func (r sheetRow) write(top int, ink kit.Ink, lines ...string) int {
	reversed := strings.HasSuffix(string(ink), string(kit.Reverse))
	for i, line := range lines {
		invisible := !reversed && strings.TrimLeft(line, " ") == ""
		if ink == r.dividerInk || invisible {
			r.pens[top+i].Write(r.dividerInk, line)
		} else {
			r.pens[top+i].Write(r.background+ink, line)
		}
	}
	return top + len(lines)
}

// writeBlank appends width spaces to each line from top up to, but not including, bottom.
func (r sheetRow) writeBlank(top, bottom, width int) {
	for y := top; y < bottom; y++ {
		r.write(y, "", text.Spaces(width))
	}
}

// writeDivider appends a vertical line to every line of the row.
func (r sheetRow) writeDivider() {
	for y := range r.pens {
		r.write(y, r.dividerInk, "│")
	}
}

// writeNumber appends a number so that its last digit lines up with the numbers above and below. It
// returns the index of the line below the number.
func (r sheetRow) writeNumber(top int, face art.Face, ink kit.Ink, number string, width int) int {
	fullWidth := face.Width("000")
	indent := text.Spaces(fullWidth - face.Width(number))
	lines := face.Lines(number)
	for y, line := range lines {
		lines[y] = centreText(indent+line, fullWidth, width)
	}
	return r.write(top, ink, lines...)
}

// lines returns what has been written.
func (r sheetRow) lines() []string {
	lines := make([]string, len(r.pens))
	for y := range lines {
		lines[y] = r.pens[y].Line()
	}
	return lines
}

// bowlerLines draws the row of the bowler at index i.
func (l sheetLayout) bowlerLines(i int, striped bool) []string {
	b := &l.Bowlers[i]
	plain := sheetRow{pens: make([]kit.Pen, l.rowHeight())}.withBackground(l.Theme, kit.None)
	row := plain
	if striped {
		row = plain.withBackground(l.Theme, kit.Stripe)
	}

	plain.writeDivider()
	l.writeName(row, i)
	l.writeFrames(row, b)
	row.writeDivider()
	if l.totalFace == plainFace {
		l.writePlainTotals(row, b)
	} else {
		l.writeLargeTotal(row, b)
	}
	plain.writeDivider()

	lines := row.lines()
	hasCursor := l.Cursor != nil && l.Cursor.Seat == b.Seat
	if l.folded && !hasCursor {
		return lines[:1]
	}
	return lines
}

// writeFrames writes a bowler's ten frames, each after a divider, with the marks above the running total.
func (l sheetLayout) writeFrames(row sheetRow, b *bowling.Bowler) {
	height := l.rowHeight()
	top := (height - l.markFace.Height() - l.runningFace.Height()) / 2
	totals := formatRunningTotals(b)
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		row.writeDivider()
		width := l.widths[n]
		row.writeBlank(0, top, width)
		if l.folded && b.Absent() && n == bowling.LastFrame {
			// A folded sheet hides the note under the name, so the note goes here.
			row.write(top, l.Fg(kit.Muted), centreText("blind", len("blind"), width))
		} else {
			l.writeMarks(row, top, b.Seat, b.Game.Frame(n))
		}
		below := row.writeNumber(top+l.markFace.Height(), l.runningFace, l.runningInk(b.Seat), totals[n], width)
		row.writeBlank(below, height, width)
	}
}

// writePlainTotals writes the last two columns in ordinary text: the score above the total with
// handicap, and then the highest possible score, if the sheet has a column for that.
func (l sheetLayout) writePlainTotals(row sheetRow, b *bowling.Bowler) {
	withHandicap := formatTotalWithHandicap(b)
	lastColumn := ""
	switch {
	case l.handicapReplacesMax():
		lastColumn = fmt.Sprint(b.Total())
		withHandicap = ""
	case hasBallsLeft(b):
		lastColumn = fmt.Sprint(b.Game.Max())
	}

	ink := l.bowlerInk(b.Seat)
	below := row.writeNumber(0, plainFace, ink, fmt.Sprint(b.Game.Score()), l.widths[totalColumn])
	row.writeNumber(below, plainFace, ink, withHandicap, l.widths[totalColumn])
	if len(l.widths) <= maxColumn {
		return
	}
	row.writeDivider()
	below = row.writeNumber(0, plainFace, l.Fg(kit.Muted), lastColumn, l.widths[maxColumn])
	row.writeBlank(below, l.rowHeight(), l.widths[maxColumn])
}

// writeLargeTotal writes the total, with any handicap, in block lettering.
func (l sheetLayout) writeLargeTotal(row sheetRow, b *bowling.Bowler) {
	total := cmp.Or(formatTotalWithHandicap(b), fmt.Sprint(b.Game.Score()))
	width := l.widths[totalColumn]
	top := (l.rowHeight() - l.totalFace.Height()) / 2
	row.writeBlank(0, top, width)
	below := row.writeNumber(top, l.totalFace, l.bowlerInk(b.Seat), total, width)
	row.writeBlank(below, l.rowHeight(), width)
}

func (l sheetLayout) bowlerInk(seat bowling.Seat) kit.Ink { return l.Fg(BowlerColor(seat)) + kit.Bold }

// runningInk returns the ink of the running totals. Under large marks they take the bowler's
// colour, which sets them off from the marks.
func (l sheetLayout) runningInk(seat bowling.Seat) kit.Ink {
	if l.markFace == plainFace {
		return kit.Bold
	}
	return l.bowlerInk(seat)
}

// formatRunningTotals returns the total under each frame, by the frame's number. It is "" where the
// total is not yet known.
func formatRunningTotals(b *bowling.Bowler) (totals [bowling.LastFrame + 1]string) {
	for i, total := range b.Game.Totals() {
		totals[i+1] = fmt.Sprint(total)
	}
	return totals
}

// formatTotalWithHandicap returns "" for a bowler who has no handicap, or has left.
func formatTotalWithHandicap(b *bowling.Bowler) string {
	if b.Handicap > 0 && !b.Left() {
		return fmt.Sprint(b.Total())
	}
	return ""
}
