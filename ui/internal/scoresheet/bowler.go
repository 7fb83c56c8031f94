package scoresheet

import (
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

// bowlerLines draws a bowler's marks above the running totals.
func (d drawing) bowlerLines(b *bowling.Bowler, striped bool) []string {
	var paper kit.Ink
	pointer, nameInk := " ", kit.Ink("")
	switch {
	case d.Cursor != nil && d.Cursor.Seat == b.Seat:
		paper, pointer, nameInk = d.Bg(kit.Highlight), "▸", d.Fg(kit.Gold)+kit.Bold
	case striped:
		paper = d.Bg(kit.Stripe)
	}
	var upper, lower kit.Pen
	divide := func() {
		upper.Write(paper+d.Fg(kit.Border), "│")
		lower.Write(paper+d.Fg(kit.Border), "│")
	}
	edge := d.Fg(kit.Border).Render("│")

	nameWidth := d.widths[nameColumn]
	upper.Write(paper+nameInk, kit.Fit(pointer+" "+Label(b, nameWidth-2), nameWidth, kit.Start))
	lower.Write(paper, kit.Spaces(nameWidth))
	totals := b.Game.Totals()
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		divide()
		d.writeMarks(&upper, paper, b.Seat, b.Game.Frame(n))
		total := ""
		if int(n) <= len(totals) {
			total = strconv.Itoa(int(totals[n-1]))
		}
		lower.Write(paper+kit.Bold, figure(total, d.widths[n]))
	}
	divide()
	upper.Write(paper+d.Fg(kit.Accent)+kit.Bold, figure(strconv.Itoa(int(b.Game.Score())), d.widths[totalColumn]))
	lower.Write(paper, kit.Spaces(d.widths[totalColumn]))
	divide()
	upper.Write(paper+d.Fg(kit.Muted), figure(strconv.Itoa(int(b.Game.Max())), d.widths[maxColumn]))
	lower.Write(paper, kit.Spaces(d.widths[maxColumn]))
	return []string{edge + upper.Line() + edge, edge + lower.Line() + edge}
}

// Label returns a bowler's name, safe to draw in at most a width.
func Label(b *bowling.Bowler, width int) string {
	if name := kit.Name(b.Label(), width); name != "" {
		return name
	}
	return (&bowling.Bowler{Seat: b.Seat}).Label()
}

// figure lines a number's last digit up with those above and below it.
func figure(number string, width int) string {
	return centred(kit.Spaces(3-len(number))+number, width)
}

// writeMarks gives each ball two columns: a space, then its mark.
func (d drawing) writeMarks(pen *kit.Pen, paper kit.Ink, seat bowling.Seat, frame bowling.Frame) {
	boxes := 2
	if frame.Number() == bowling.LastFrame {
		boxes = 3
	}
	deliveries := frame.Deliveries()
	spare := d.widths[frame.Number()] - 2*boxes
	pen.Write(paper, kit.Spaces(spare/2))
	for box := range boxes {
		ball := box
		if boxes == 2 && frame.Strike() {
			ball = 1 - box // A strike is written in the corner box.
		}
		mark, ink := " ", paper
		if ball < len(deliveries) {
			mark, ink = deliveries[ball].Mark(), paper+d.markInk(deliveries[ball])
		}
		if d.Cursor != nil && *d.Cursor == (Spot{seat, frame.Number(), ball}) {
			ink = d.Fg(kit.Gold) + kit.Bold + kit.Reverse
			if mark == " " {
				mark = "_"
			}
		}
		pen.Write(paper, " ")
		pen.Write(ink, mark)
	}
	pen.Write(paper, kit.Spaces(spare-spare/2))
}

func (d drawing) markInk(delivery bowling.Delivery) kit.Ink {
	switch {
	case delivery.Foul:
		return d.Fg(kit.Bad) + kit.Bold
	case delivery.Strike():
		return d.Fg(kit.Gold) + kit.Bold
	case delivery.Spare():
		return d.Fg(kit.Good) + kit.Bold
	default:
		return ""
	}
}
