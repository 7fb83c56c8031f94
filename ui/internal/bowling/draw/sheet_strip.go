package draw

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Strip draws the sheet in two lines: everyone's total, and the frames of the bowler who is up.
// s.Up must not be nil.
func (s Sheet) Strip(t *kit.Theme, width int) kit.Block {
	// Each bowler has a cell on the first line, with a marker, a name and a total.
	const maxCellWidth, roomyCellWidth = 24, 12
	cellWidth := min(width/len(s.Bowlers), maxCellWidth)
	nameWidth := cellWidth - len(" 300 ")
	afterMarker := ""
	if cellWidth >= roomyCellWidth {
		// A roomy cell has a space after the marker, and another before the next cell.
		afterMarker = " "
		nameWidth -= 2
	}
	names := BowlerLabels(s.Bowlers, nameWidth)

	var totals, frames kit.Pen
	for i := range s.Bowlers {
		b := &s.Bowlers[i]
		ink := t.Fg(BowlerColor(b.Seat)) + kit.Bold
		marker := " "
		if slices.Contains(s.Leaders, b.Seat) {
			marker = "★"
		}
		if b.Seat == *s.Up {
			ink += kit.Reverse
			marker = "▸"
			for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
				writeStripFrame(&frames, t, b.Game.Frame(n))
			}
		}
		cell := marker + afterMarker + names[i] + " " + formatScore(b.Total())
		totals.Write(ink, cell)
		totals.Write("", text.Spaces(cellWidth-text.Width(cell)))
	}
	return kit.Stack(kit.Center, kit.Text(totals.Line()), kit.Text(frames.Line()))
}

// writeStripFrame writes a frame's number and marks, in the same width however many balls it has.
func writeStripFrame(pen *kit.Pen, t *kit.Theme, frame bowling.Frame) {
	pen.Write(t.Fg(kit.Border), "│"+strconv.Itoa(int(frame.Number()))+" ")
	deliveries := frame.Deliveries()
	for _, delivery := range deliveries {
		pen.Write(markInk(t, delivery)+kit.Bold, delivery.Mark())
	}
	pen.Write(t.Fg(kit.Border), text.Spaces(markBoxCount(frame.Number())+1-len(deliveries)))
	if frame.Number() == bowling.LastFrame {
		pen.Write(t.Fg(kit.Border), "│")
	}
}
