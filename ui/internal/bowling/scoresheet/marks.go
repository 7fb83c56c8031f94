package scoresheet

import (
	"cmp"
	"slices"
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

// box is one ball's place in a frame.
type box struct {
	mark  string
	ink   kit.Ink
	split bool
}

func (d drawing) boxes(seat bowling.Seat, frame bowling.Frame) []box {
	cursor := -1
	if d.Cursor != nil && d.Cursor.Seat == seat && d.Cursor.Frame == frame.Number() {
		cursor = d.Cursor.Ball
		if d.Draft != nil {
			frame = *d.Draft
		}
	}
	boxes, deliveries := make([]box, boxesIn(frame.Number())), frame.Deliveries()
	for i := range boxes {
		ball := i
		if len(boxes) == 2 && frame.Strike() {
			ball = 1 - i // A strike is written in the corner box.
		}
		if ball < len(deliveries) {
			boxes[i] = box{deliveries[ball].Mark(), d.markInk(deliveries[ball]), deliveries[ball].Split}
		}
		if ball == cursor {
			boxes[i].ink = kit.Bold + kit.Reverse
			if boxes[i].mark == "" && d.marks != text {
				boxes[i].ink = d.Fg(Color(seat)) // A solid block would pass for a figure.
			}
			boxes[i].mark = cmp.Or(boxes[i].mark, "_")
		}
	}
	return boxes
}

// writeMarks puts a column before each mark, and one after the last if there is room.
// A split's brackets take those on either side of it.
func (d drawing) writeMarks(row band, top int, seat bowling.Seat, frame bowling.Frame) {
	boxes, width := d.boxes(seat, frame), d.marks.Width("0")
	spare := d.widths[frame.Number()] - (width+1)*len(boxes)
	writeGap := func(gap string, columns int) {
		for y := range d.marks.Height() {
			// A space in a bracket's ink would look the same, and take longer to paint.
			if gap == " " || columns == 0 {
				row.put(top+y, "", kit.Spaces(columns))
			} else {
				row.put(top+y, d.Fg(kit.Bad), d.bracket(gap, y)+kit.Spaces(columns-1))
			}
		}
	}
	writeGap(" ", max(spare, 0)/2)
	gap := " "
	for i, box := range boxes {
		if box.split {
			gap = "("
		}
		if i > 0 || spare >= 0 {
			writeGap(gap, 1)
		}
		if box.mark == "" {
			row.put(top, box.ink, slices.Repeat([]string{strings.Repeat(" ", width)}, d.marks.Height())...)
		} else {
			row.put(top, box.ink, d.marks.Lines(box.mark)...)
		}
		gap = " "
		if box.split {
			gap = ")"
		}
	}
	writeGap(gap, max(spare-spare/2, 0))
}

// bracket returns one line of a bracket as tall as the marks.
func (d drawing) bracket(side string, y int) string {
	if d.marks == text {
		return side
	}
	parts := map[string][3]string{"(": {"╭", "│", "╰"}, ")": {"╮", "│", "╯"}}[side]
	return parts[min(y, 1)+y/(d.marks.Height()-1)]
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
