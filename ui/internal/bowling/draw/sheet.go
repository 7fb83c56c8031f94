package draw

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// SheetPosition is the place of one ball on the sheet. A click on one sends it.
type SheetPosition struct {
	Seat  bowling.Seat
	Frame bowling.FrameNumber
	// Ball counts from 0 within the frame.
	Ball int
}

// SheetNameClick is a click on a bowler's name.
type SheetNameClick bowling.Seat

// Sheet is what to draw.
type Sheet struct {
	// Bowlers are in order of play.
	Bowlers []bowling.Bowler
	// Up is who throws next, if anyone.
	Up *bowling.Seat
	// Leaders get a star.
	Leaders []bowling.Seat
	// Cursor is the ball being entered, if any.
	Cursor *SheetPosition
	// Draft, if set, is shown in place of the frame under the cursor.
	Draft *bowling.Frame
}

// maxUnfoldedHeight is the lines of the tallest sheet that the smallest window shows whole.
const maxUnfoldedHeight = 20

// MinHeight returns the lines that the sheet needs without its rules.
func (s Sheet) MinHeight() int {
	if s.unfoldedHeight() > maxUnfoldedHeight {
		return len(s.Bowlers) + 3
	}
	return s.unfoldedHeight()
}

func (s Sheet) unfoldedHeight() int { return 2*len(s.Bowlers) + 2 }

// sheetLayout is a sheet with its theme and layout settled.
type sheetLayout struct {
	*kit.Theme
	Sheet
	sheetStyle
	widths []int
	names  []string
	// nameFace is the same for all, so that no bowler looks more important.
	nameFace art.Face
	// folded is set if there is room for the running totals of one bowler alone.
	folded bool
}

func (s Sheet) layOut(t *kit.Theme, room kit.Size) sheetLayout {
	d, longest := sheetLayout{Theme: t, Sheet: s, folded: room.Height < s.unfoldedHeight()}, 0
	for i := range s.Bowlers {
		longest = max(longest, text.Width(bowlerLabel(&s.Bowlers[i], room.Width)))
	}
	d.sheetStyle = chooseSheetStyle(t, room, len(s.Bowlers), longest)
	d.widths = d.sheetStyle.widths()
	spare := max(d.roomForNames(room.Width), minNameWidth)
	d.widths[nameColumn] = min(spare, max(longest+nameMargin, 2*minNameWidth))
	d.names = Labels(s.Bowlers, d.widths[nameColumn]-nameMargin/2)

	for _, face := range []art.Face{doubleFace, tallFace, smallFace} {
		widest := 0
		for _, name := range d.names {
			if name = strings.ToUpper(name); art.CanLetter(name) {
				widest = max(widest, face.Width(name)+nameMargin+1)
			} else {
				widest = room.Width
			}
		}
		if face.Suits(t) && widest <= spare && face.Height() < d.height() {
			d.nameFace, d.widths[nameColumn] = face, max(d.widths[nameColumn], widest)
			break
		}
	}
	// What is still to spare widens the frames, evenly so that their figures stay centred.
	for n := 1; n < totalColumn; n++ {
		d.widths[n] += min((spare-d.widths[nameColumn])/20, 3) * 2
	}
	return d
}

// View draws the sheet as large as the room allows. Short of height, it stripes the
// rows in place of ruling them, then folds the heading into the border, and last keeps
// the running totals only of the bowler under the cursor.
func (s Sheet) View(t *kit.Theme, room kit.Size) kit.Block {
	d := s.layOut(t, room)
	height, between := d.height()*len(s.Bowlers)+2, len(s.Bowlers)-1
	if d.folded {
		height = s.MinHeight()
	}
	ruled := d.needsRules() || !d.folded && room.Height >= height+between+2
	if ruled {
		height += between
	}
	lines := []string{d.rule("╭", "┬", "╮", d.headings())}
	if room.Height >= height+2 {
		lines = []string{d.rule("╭", "┬", "╮", nil), d.headingLine(), d.rule("├", "┼", "┤", nil)}
	}
	divider, rows := d.rule("├", "┼", "┤", nil), map[int]bowling.Seat{}
	for i := range s.Bowlers {
		if ruled && i > 0 {
			lines = append(lines, divider)
		}
		for _, line := range d.bowlerLines(i, !ruled && i%2 == 1) {
			rows[len(lines)], lines = s.Bowlers[i].Seat, append(lines, line)
		}
	}
	return kit.Grid(append(lines, d.rule("╰", "┴", "╯", nil))).OnClickAt(func(x, y int) tea.Msg {
		if seat, found := rows[y]; found {
			return d.clickAt(seat, x)
		}
		return nil
	})
}

func (d sheetLayout) clickAt(seat bowling.Seat, x int) tea.Msg {
	for column, width := range d.widths[:totalColumn] {
		x--
		switch frame := bowling.FrameNumber(column); {
		case x < 0 || x >= width:
			x -= width
		case column == nameColumn:
			return SheetNameClick(seat)
		default:
			return SheetPosition{Seat: seat, Frame: frame, Ball: x * boxesIn(frame) / width}
		}
	}
	return nil
}

func (d sheetLayout) headings() []string {
	headings := []string{totalColumn: "Total", maxColumn: "Max"}[:len(d.widths)]
	for n := 1; n < totalColumn; n++ {
		headings[n] = strconv.Itoa(n)
	}
	switch {
	case !slices.ContainsFunc(d.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 }):
	case d.total != plainFace:
		headings[totalColumn] = "With handicap"
	case d.folded:
		headings[maxColumn] = "+Hcp"
	}
	return headings
}

func (d sheetLayout) headingInk(column int) kit.Ink {
	if d.Cursor != nil && int(d.Cursor.Frame) == column {
		return kit.Bold
	}
	return d.Fg(kit.Muted)
}

func (d sheetLayout) headingLine() string {
	var pen kit.Pen
	for column, heading := range d.headings() {
		pen.Write(d.Fg(kit.Border), "│")
		pen.Write(d.headingInk(column), centreText(heading, len(heading), d.widths[column]))
	}
	pen.Write(d.Fg(kit.Border), "│")
	return pen.Line()
}

// rule draws a line across the sheet, with any labels set into it.
func (d sheetLayout) rule(left, junction, right string, labels []string) string {
	var pen kit.Pen
	for column, width := range d.widths {
		label := ""
		if labels != nil {
			label = labels[column]
		}
		spare := width - len(label)
		pen.Write(d.Fg(kit.Border), left+kit.Rule(spare-spare/2))
		if label != "" {
			pen.Write(d.headingInk(column), label)
		}
		pen.Write(d.Fg(kit.Border), kit.Rule(spare/2))
		left = junction
	}
	pen.Write(d.Fg(kit.Border), right)
	return pen.Line()
}

// centreText pads text of some length, leaning right as figures do.
func centreText(content string, length, width int) string {
	spare := max(width-length, 0)
	return text.Spaces(spare-spare/2) + content + text.Spaces(spare/2)
}
