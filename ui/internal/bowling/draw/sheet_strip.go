package draw

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Strip draws the sheet in two lines: everyone's total, and the frames of the bowler who
// is up. Someone must be.
func (s Sheet) Strip(t *kit.Theme, width int) kit.Block {
	const mostChip, figures = 24, len(" 300 ")
	chip := min(width/len(s.Bowlers), mostChip)
	names := Labels(s.Bowlers, chip-figures-min(chip/12, 1)*2)
	var totals, frames kit.Pen
	for i := range s.Bowlers {
		b := &s.Bowlers[i]
		ink, lead := t.Fg(BowlerColor(b.Seat))+kit.Bold, " "
		if slices.Contains(s.Leaders, b.Seat) {
			lead = "★"
		}
		if b.Seat == *s.Up {
			ink, lead = ink+kit.Reverse, "▸"
			for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
				writeFrame(&frames, t, b.Game.Frame(n))
			}
		}
		if chip >= 12 {
			lead += " "
		}
		content := lead + names[i] + " " + formatScore(b.Total())
		totals.Write(ink, content)
		totals.Write("", text.Spaces(chip-text.Width(content)))
	}
	return kit.Stack(kit.Center, kit.Text(totals.Line()), kit.Text(frames.Line()))
}

func writeFrame(pen *kit.Pen, t *kit.Theme, frame bowling.Frame) {
	pen.Write(t.Fg(kit.Border), "│"+strconv.Itoa(int(frame.Number()))+" ")
	deliveries := frame.Deliveries()
	for _, d := range deliveries {
		pen.Write(sheetLayout{Theme: t}.markInk(d)+kit.Bold, d.Mark())
	}
	pen.Write(t.Fg(kit.Border), text.Spaces(boxesIn(frame.Number())+1-len(deliveries)))
	if frame.Number() == bowling.LastFrame {
		pen.Write(t.Fg(kit.Border), "│")
	}
}
