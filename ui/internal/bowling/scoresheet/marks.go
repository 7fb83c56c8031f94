package scoresheet

import (
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

func boxesIn(frame bowling.FrameNumber) int {
	if frame == bowling.LastFrame {
		return 3
	}
	return 2
}

// writeMarks gives each ball two columns: a space, then its mark. A split's
// brackets take the spaces on either side.
func (d drawing) writeMarks(pen *kit.Pen, paper kit.Ink, seat bowling.Seat, frame bowling.Frame) {
	cursor := -1
	if d.Cursor != nil && d.Cursor.Seat == seat && d.Cursor.Frame == frame.Number() {
		cursor = d.Cursor.Ball
		if d.Draft != nil {
			frame = *d.Draft
		}
	}
	boxes, deliveries := boxesIn(frame.Number()), frame.Deliveries()
	spare := d.widths[frame.Number()] - 2*boxes
	writeGap := func(gap string) {
		// A space in a bracket's ink would look the same, and take longer to paint.
		if strings.ContainsAny(gap, "()") {
			pen.Write(paper+d.Fg(kit.Bad), gap)
		} else {
			pen.Write(paper, gap)
		}
	}
	pen.Write(paper, kit.Spaces(spare/2))
	gap := " "
	for box := range boxes {
		ball := box
		if boxes == 2 && frame.Strike() {
			ball = 1 - box // A strike is written in the corner box.
		}
		mark, ink, after := " ", paper, " "
		if ball < len(deliveries) {
			mark, ink = deliveries[ball].Mark(), paper+d.markInk(deliveries[ball])
			if deliveries[ball].Split {
				gap, after = "(", ")"
			}
		}
		if ball == cursor {
			ink = d.Fg(kit.Gold) + kit.Bold + kit.Reverse
			if mark == " " {
				mark = "_"
			}
		}
		writeGap(gap)
		pen.Write(ink, mark)
		gap = after
	}
	writeGap(kit.Fit(gap, spare-spare/2, kit.Start))
}

func (d drawing) markInk(delivery bowling.Delivery) kit.Ink {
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
