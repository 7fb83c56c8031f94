// Package scoresheet draws a bowling sheet, for the screens and for the shell.
package scoresheet

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

// Spot is the place of one ball on the sheet. A click on one sends it.
type Spot struct {
	Seat  bowling.Seat
	Frame bowling.FrameNumber
	// Ball counts from 0 within the frame.
	Ball int
}

// Sheet is what to draw.
type Sheet struct {
	Bowlers []bowling.Bowler
	// Cursor is the ball being entered, if any.
	Cursor *Spot
	// Draft, if set, is shown in place of the frame under the cursor.
	Draft *bowling.Frame
}

// Columns are the name, the ten frames, the total and the highest possible.
const (
	nameColumn  = 0
	totalColumn = int(bowling.LastFrame) + 1
	maxColumn   = totalColumn + 1
)

type (
	widths [maxColumn + 1]int
	// texts is one line of the sheet, a text for each column.
	texts [maxColumn + 1]string
)

// layouts run from the widest to the one that fits 80 columns.
var layouts = []widths{
	{15, 7, 7, 7, 7, 7, 7, 7, 7, 7, 9, 7, 7},
	{20, 5, 5, 5, 5, 5, 5, 5, 5, 5, 7, 7, 7},
	{12, 4, 4, 4, 4, 4, 4, 4, 4, 4, 7, 5, 5},
}

func layoutFor(width int) widths {
	for _, layout := range layouts {
		total := len(layout) + 1
		for _, w := range layout {
			total += w
		}
		if total <= width {
			return layout
		}
	}
	return layouts[len(layouts)-1]
}

// LeastHeight returns the lines that the sheet needs without its rules.
func (s Sheet) LeastHeight() int { return 2*len(s.Bowlers) + 2 }

// View draws the sheet as generously as the room allows. Short of height, it
// stripes the rows in place of ruling them, then folds the heading into the border.
func (s Sheet) View(t *kit.Theme, room kit.Size) kit.Block {
	d := drawing{Theme: t, Sheet: s, widths: layoutFor(room.Width)}
	ruled := room.Height >= 3*len(s.Bowlers)+3
	lines := []string{d.rule("╭", "┬", "╮", d.headings())}
	if room.Height >= s.LeastHeight()+2 {
		lines = []string{d.rule("╭", "┬", "╮", texts{}), d.headingLine()}
	}
	firstLines := map[int]bowling.Seat{}
	for i := range s.Bowlers {
		if ruled || len(lines) == 2 && i == 0 {
			lines = append(lines, d.rule("├", "┼", "┤", texts{}))
		}
		firstLines[len(lines)] = s.Bowlers[i].Seat
		lines = append(lines, d.bowlerLines(&s.Bowlers[i], !ruled && i%2 == 1)...)
	}
	return kit.Grid(append(lines, d.rule("╰", "┴", "╯", texts{}))).OnClickAt(func(x, y int) tea.Msg {
		for line := y - 1; line <= y; line++ {
			if seat, found := firstLines[line]; found {
				return d.spotAt(seat, x)
			}
		}
		return nil
	})
}

func (d drawing) spotAt(seat bowling.Seat, x int) tea.Msg {
	for column, width := range d.widths {
		x--
		if x >= 0 && x < width && column > nameColumn && column < totalColumn {
			frame := bowling.FrameNumber(column)
			return Spot{Seat: seat, Frame: frame, Ball: x * boxesIn(frame) / width}
		}
		x -= width
	}
	return nil
}

// drawing is a sheet with its theme and layout settled.
type drawing struct {
	*kit.Theme
	Sheet
	widths widths
}

func (d drawing) headings() texts {
	headings := texts{totalColumn: "Total", maxColumn: "Max"}
	for n := 1; n < totalColumn; n++ {
		headings[n] = strconv.Itoa(n)
	}
	return headings
}

func (d drawing) headingInk(column int) kit.Ink {
	if d.Cursor != nil && int(d.Cursor.Frame) == column {
		return d.Fg(kit.Gold) + kit.Bold
	}
	return d.Fg(kit.Muted)
}

func (d drawing) headingLine() string {
	var pen kit.Pen
	for column, heading := range d.headings() {
		pen.Write(d.Fg(kit.Border), "│")
		pen.Write(d.headingInk(column), centred(heading, d.widths[column]))
	}
	pen.Write(d.Fg(kit.Border), "│")
	return pen.Line()
}

// rule draws a line across the sheet, with labels set into it.
func (d drawing) rule(left, junction, right string, labels texts) string {
	var pen kit.Pen
	for column, label := range labels {
		spare := d.widths[column] - len(label)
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

// centred pads ASCII text, leaning right as figures do.
func centred(text string, width int) string {
	spare := max(width-len(text), 0)
	return strings.Repeat(" ", spare-spare/2) + text + strings.Repeat(" ", spare/2)
}
