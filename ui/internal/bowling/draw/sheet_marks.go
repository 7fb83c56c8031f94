package draw

import (
	"cmp"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func boxesIn(frame bowling.FrameNumber) int {
	if frame == bowling.LastFrame {
		return 3
	}
	return 2
}

// markBox is one ball's place in a frame.
type markBox struct {
	mark  string
	ink   kit.Ink
	split bool
}

func (d sheetLayout) boxes(seat bowling.Seat, frame bowling.Frame) []markBox {
	cursor := -1
	if d.Cursor != nil && d.Cursor.Seat == seat && d.Cursor.Frame == frame.Number() {
		cursor = d.Cursor.Ball
		if d.Draft != nil {
			frame = *d.Draft
		}
	}
	boxes, deliveries := make([]markBox, boxesIn(frame.Number())), frame.Deliveries()
	for i := range boxes {
		ball := i
		if len(boxes) == 2 && frame.Strike() {
			ball = 1 - i // A strike is written in the corner box.
		}
		if ball < len(deliveries) {
			boxes[i] = markBox{deliveries[ball].Mark(), d.markInk(deliveries[ball]), deliveries[ball].Split}
		}
		if ball == cursor {
			boxes[i].ink = kit.Bold + kit.Reverse
			if boxes[i].mark == "" && d.marks != plainFace {
				boxes[i].ink = d.Fg(BowlerColor(seat)) // A solid block would pass for a figure.
			}
			boxes[i].mark = cmp.Or(boxes[i].mark, "_")
		}
	}
	return boxes
}

// writeMarks centres a frame's marks, with a gap before each and after the last. A split's
// brackets take the gaps on either side of it.
func (d sheetLayout) writeMarks(row sheetRow, top int, seat bowling.Seat, frame bowling.Frame) {
	boxes, width := d.boxes(seat, frame), d.marks.Width("0")
	between := 1
	if d.marks != plainFace && d.widths[frame.Number()] >= (width+3)*len(boxes) {
		between = 3
	}
	spare := d.widths[frame.Number()] - width*len(boxes) - between*(len(boxes)-1)
	closing := false
	for i, box := range boxes {
		columns := between
		if i == 0 {
			columns = spare - spare/2
		}
		d.writeGap(row, top, markGap{columns, closing, box.split, i > 0 && box.mark != "" && boxes[i-1].mark != ""})
		if box.mark == "" {
			row.blank(top, top+d.marks.Height(), width)
		} else {
			row.put(top, box.ink, d.marks.Lines(box.mark)...)
		}
		closing = box.split
	}
	d.writeGap(row, top, markGap{columns: spare / 2, closing: closing})
}

// markGap is the columns beside a mark.
type markGap struct {
	columns int
	// closing and opening are the brackets of the splits before and after it.
	closing, opening bool
	// parting is set between two marks, which in large figures would read as one number.
	parting bool
}

func (d sheetLayout) writeGap(row sheetRow, top int, g markGap) {
	for y := range d.marks.Height() {
		switch {
		case g.columns == 0:
		case g.opening:
			row.put(top+y, d.Fg(kit.Bad), text.Spaces(g.columns-1)+d.bracket("(", y))
		case g.closing:
			row.put(top+y, d.Fg(kit.Bad), d.bracket(")", y)+text.Spaces(g.columns-1))
		case g.parting && d.marks != plainFace:
			row.put(top+y, d.Fg(kit.Muted), centreText("┊", 1, g.columns))
		default:
			row.put(top+y, "", text.Spaces(g.columns))
		}
	}
}

// bracket returns one line of a bracket as tall as the marks.
func (d sheetLayout) bracket(side string, y int) string {
	if d.marks == plainFace {
		return side
	}
	parts := map[string][3]string{"(": {"╭", "│", "╰"}, ")": {"╮", "│", "╯"}}[side]
	return parts[min(y, 1)+y/(d.marks.Height()-1)]
}

func (d sheetLayout) markInk(delivery bowling.Delivery) kit.Ink {
	switch {
	case delivery.Foul || delivery.Split:
		return d.Fg(kit.Bad) + kit.Bold
	case delivery.Strike():
		return d.Fg(kit.Gold) + kit.Bold
	case delivery.Spare():
		return d.Fg(kit.Good) + kit.Bold
	default:
		return ""
	}
}
