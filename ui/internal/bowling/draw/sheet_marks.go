package draw

import (
	"cmp"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// markBox is the place in a frame where one ball's mark is written.
type markBox struct {
	mark  string
	ink   kit.Ink
	split bool
	// filled is set if a card fills the box with its ink, as for a strike or a spare.
	filled bool
}

func markBoxCount(frame bowling.FrameNumber) int {
	if frame == bowling.LastFrame {
		return 3
	}
	return 2
}

// markBoxes returns the boxes of one bowler's frame, with the cursor and the retyped balls if they are in it.
func (l sheetLayout) markBoxes(seat bowling.Seat, frame bowling.Frame) []markBox {
	cursorBall := -1
	if l.Cursor != nil && l.Cursor.Seat == seat && l.Cursor.Frame == frame.Number() {
		cursorBall = l.Cursor.Ball
		if l.Retyped != nil {
			frame = *l.Retyped
		}
	}
	deliveries := frame.Deliveries()
	boxes := make([]markBox, markBoxCount(frame.Number()))
	for i := range boxes {
		ball := i
		if len(boxes) == 2 && frame.Strike() {
			ball = 1 - i // A strike is written in the corner box.
		}
		if ball < len(deliveries) {
			delivery := deliveries[ball]
			boxes[i] = markBox{mark: delivery.Mark(), ink: markInk(l.Theme, delivery), split: delivery.Split}
			boxes[i].filled = delivery.Strike() || delivery.Spare()
		}
		if ball == cursorBall {
			boxes[i].ink = kit.Bold + kit.Reverse
			boxes[i].filled = true
			if boxes[i].mark == "" && l.markFace != plainFace {
				boxes[i].ink = l.Fg(BowlerColor(seat)) // A solid block would pass for a large digit.
			}
			boxes[i].mark = cmp.Or(boxes[i].mark, "_")
		}
	}
	return boxes
}

// writeMarks centres a frame's marks, with a gap before each mark and after the last. A split's
// brackets take the gaps on either side of its mark.
func (l sheetLayout) writeMarks(row sheetRow, top int, seat bowling.Seat, frame bowling.Frame) {
	boxes := l.markBoxes(seat, frame)
	boxWidth := l.markFace.Width("0")
	frameWidth := l.widths[frame.Number()]
	const wideSpacing = 3
	spacing := 1
	if l.markFace != plainFace && frameWidth >= (boxWidth+wideSpacing)*len(boxes) {
		spacing = wideSpacing
	}
	padding := frameWidth - boxWidth*len(boxes) - spacing*(len(boxes)-1)

	var previous markBox
	for i, box := range boxes {
		gap := markGap{
			width:        spacing,
			afterSplit:   previous.split,
			beforeSplit:  box.split,
			betweenMarks: previous.mark != "" && box.mark != "",
		}
		if i == 0 {
			gap.width = padding - padding/2
		}
		l.writeGap(row, top, gap)
		if box.mark == "" {
			row.writeBlank(top, top+l.markFace.Height(), boxWidth)
		} else {
			row.write(top, box.ink, l.markFace.Lines(box.mark)...)
		}
		previous = box
	}
	l.writeGap(row, top, markGap{width: padding / 2, afterSplit: previous.split})
}

// markGap is the space beside a mark.
type markGap struct {
	width int
	// afterSplit and beforeSplit make the gap hold a split's closing or opening bracket.
	afterSplit, beforeSplit bool
	// betweenMarks gives the gap a dotted line if the marks are large, since two large digits would
	// read as one number.
	betweenMarks bool
}

func (l sheetLayout) writeGap(row sheetRow, top int, gap markGap) {
	if gap.width == 0 {
		return
	}
	for y := range l.markFace.Height() {
		switch {
		case gap.beforeSplit:
			row.write(top+y, l.Fg(kit.Bad), text.Spaces(gap.width-1)+l.bracketLine(openingBracket, y))
		case gap.afterSplit:
			row.write(top+y, l.Fg(kit.Bad), l.bracketLine(closingBracket, y)+text.Spaces(gap.width-1))
		case gap.betweenMarks && l.markFace != plainFace:
			row.write(top+y, l.Fg(kit.Muted), centreText("┊", 1, gap.width))
		default:
			row.write(top+y, "", text.Spaces(gap.width))
		}
	}
}

// splitBracket holds the characters of a bracket: one for plain marks, and three for large marks.
type splitBracket struct {
	plain, top, middle, bottom string
}

var (
	openingBracket = splitBracket{plain: "(", top: "╭", middle: "│", bottom: "╰"}
	closingBracket = splitBracket{plain: ")", top: "╮", middle: "│", bottom: "╯"}
)

// bracketLine returns line y of a bracket that is as tall as the marks.
func (l sheetLayout) bracketLine(bracket splitBracket, y int) string {
	switch {
	case l.markFace == plainFace:
		return bracket.plain
	case y == 0:
		return bracket.top
	case y == l.markFace.Height()-1:
		return bracket.bottom
	default:
		return bracket.middle
	}
}

func markInk(t *kit.Theme, delivery bowling.Delivery) kit.Ink {
	switch {
	case delivery.Foul || delivery.Split:
		return t.Fg(kit.Bad) + kit.Bold
	case delivery.Strike():
		return t.Fg(kit.Gold) + kit.Bold
	case delivery.Spare():
		return t.Fg(kit.Good) + kit.Bold
	default:
		return ""
	}
}
