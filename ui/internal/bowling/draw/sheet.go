package draw

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// SheetPosition is the place of one ball on the sheet. It is also the message that a click on that
// ball sends.
type SheetPosition struct {
	Seat  bowling.Seat
	Frame bowling.FrameNumber
	// Ball counts from 0 within the frame.
	Ball int
}

// SheetNameClick is the message that a click on a bowler's name sends.
type SheetNameClick bowling.Seat

// Sheet is a scoresheet to be drawn.
type Sheet struct {
	// Bowlers are in order of play.
	Bowlers []bowling.Bowler
	// Up is the bowler who throws next, or nil.
	Up *bowling.Seat
	// Leaders are the bowlers who get a star.
	Leaders []bowling.Seat
	// Cursor is the ball being entered, or nil.
	Cursor *SheetPosition
	// Retyped, if set, is shown in place of the frame under the cursor.
	Retyped *bowling.Frame
}

const (
	// maxUnfoldedHeight is the height of the tallest sheet that the smallest window shows unfolded.
	maxUnfoldedHeight = 20
	// sheetBorderLines counts the top and bottom borders.
	sheetBorderLines = 2
	// sheetHeadingLines counts the line of headings and the rule under it.
	sheetHeadingLines = 2
)

// MinHeight returns the lines that the sheet needs with no rules between the bowlers. For a sheet
// too tall for the smallest window, that is its folded height: a line for each bowler, and one
// more for the running totals of the bowler under the cursor.
func (s Sheet) MinHeight() int {
	if s.unfoldedHeight() > maxUnfoldedHeight {
		return len(s.Bowlers) + 1 + sheetBorderLines
	}
	return s.unfoldedHeight()
}

// unfoldedHeight returns the sheet's height with a line of marks and a line of totals for everyone.
func (s Sheet) unfoldedHeight() int { return 2*len(s.Bowlers) + sheetBorderLines }

// View draws the sheet as large as the room allows.
func (s Sheet) View(t *kit.Theme, room kit.Size) kit.Block {
	l := s.layOut(t, room)
	var lines []string
	var seatOnLine map[int]bowling.Seat
	if l.hasCards() {
		lines, seatOnLine = l.cardLines()
	} else {
		lines, seatOnLine = l.ruledLines(room)
	}
	return kit.Grid(lines).OnClickAt(func(x, y int) tea.Msg {
		if seat, found := seatOnLine[y]; found {
			return l.clickAt(seat, x)
		}
		return nil
	})
}

// ruledLines draws the sheet as a grid. When it is short of height it first stripes the rows in place
// of ruling them, then moves the headings into the top border, and last folds the sheet, which keeps
// the running totals only of the bowler under the cursor. It also returns whose row each line is in.
func (l sheetLayout) ruledLines(room kit.Size) (lines []string, seatOnLine map[int]bowling.Seat) {
	s := l.Sheet
	height := l.rowHeight()*len(s.Bowlers) + sheetBorderLines
	if l.folded {
		height = s.MinHeight()
	}
	rules := len(s.Bowlers) - 1
	rulesFit := !l.folded && room.Height >= height+rules+sheetHeadingLines
	ruled := l.needsRules() || rulesFit
	if ruled {
		height += rules
	}

	divider := l.rule("├", "┼", "┤", nil)
	if room.Height >= height+sheetHeadingLines {
		lines = append(lines, l.rule("╭", "┬", "╮", nil), l.headingLine(), divider)
	} else {
		lines = append(lines, l.rule("╭", "┬", "╮", l.headings()))
	}
	seatOnLine = map[int]bowling.Seat{}
	for i := range s.Bowlers {
		if ruled && i > 0 {
			lines = append(lines, divider)
		}
		striped := !ruled && i%2 == 1
		for _, line := range l.bowlerLines(i, striped) {
			seatOnLine[len(lines)] = s.Bowlers[i].Seat
			lines = append(lines, line)
		}
	}
	return append(lines, l.rule("╰", "┴", "╯", nil)), seatOnLine
}

// clickAt returns the message for a click x cells along a bowler's row. It is nil for a click on a
// divider or on the totals.
func (l sheetLayout) clickAt(seat bowling.Seat, x int) tea.Msg {
	for column, width := range l.widths[:totalColumn] {
		x-- // Skip the divider before the column.
		if x < 0 || x >= width {
			x -= width
			continue
		}
		if column == nameColumn {
			return SheetNameClick(seat)
		}
		frame := bowling.FrameNumber(column)
		return SheetPosition{Seat: seat, Frame: frame, Ball: x * markBoxCount(frame) / width}
	}
	return nil
}

// headings returns the heading of each column.
func (l sheetLayout) headings() []string {
	headings := []string{totalColumn: "Total", maxColumn: "Max"}
	for n := 1; n < totalColumn; n++ {
		headings[n] = strconv.Itoa(n)
	}
	if l.hasHandicaps() && l.totalFace != plainFace {
		headings[totalColumn] = text.FirstFitting(l.widths[totalColumn], "With handicap", "+ handicap")
	}
	if l.handicapReplacesMax() {
		headings[maxColumn] = "+Hcp"
	}
	return headings[:len(l.widths)]
}

func (s Sheet) hasHandicaps() bool {
	return slices.ContainsFunc(s.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 })
}

// isOver reports whether nobody has a ball left to throw.
func (s Sheet) isOver() bool {
	return !slices.ContainsFunc(s.Bowlers, func(b bowling.Bowler) bool { return hasBallsLeft(&b) })
}

func hasBallsLeft(b *bowling.Bowler) bool { return !b.Retired && !b.Game.Complete() }

// handicapReplacesMax reports whether the last column shows the total with handicap, in place of
// the highest possible score. A folded sheet has no second line on which to show that total.
func (l sheetLayout) handicapReplacesMax() bool {
	return l.folded && l.totalFace == plainFace && l.hasHandicaps()
}

func (l sheetLayout) headingInk(column int) kit.Ink {
	if l.Cursor != nil && int(l.Cursor.Frame) == column {
		return kit.Bold
	}
	return l.Fg(kit.Muted)
}

func (l sheetLayout) headingLine() string {
	divider := kit.If(l.hasCards(), " ", "│")
	var pen kit.Pen
	for column, heading := range l.headings() {
		pen.Write(l.Fg(kit.Border), divider)
		pen.Write(l.headingInk(column), centreText(heading, len(heading), l.widths[column]))
	}
	pen.Write(l.Fg(kit.Border), divider)
	return pen.Line()
}

// rule draws a horizontal line across the sheet. If labels is not nil, each column's label is set
// into the line.
func (l sheetLayout) rule(left, junction, right string, labels []string) string {
	var pen kit.Pen
	joint := left
	for column, width := range l.widths {
		label := ""
		if labels != nil {
			label = labels[column]
		}
		padding := width - len(label)
		pen.Write(l.Fg(kit.Border), joint+kit.Rule(padding-padding/2))
		if label != "" {
			pen.Write(l.headingInk(column), label)
		}
		pen.Write(l.Fg(kit.Border), kit.Rule(padding/2))
		joint = junction
	}
	pen.Write(l.Fg(kit.Border), right)
	return pen.Line()
}

// centreText pads a line that is lineWidth cells wide to width cells. An odd space goes on the
// left, since numbers are aligned to the right.
func centreText(line string, lineWidth, width int) string {
	padding := max(width-lineWidth, 0)
	return text.Spaces(padding-padding/2) + line + text.Spaces(padding/2)
}
