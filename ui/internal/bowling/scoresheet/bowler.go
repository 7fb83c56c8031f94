package scoresheet

import (
	"strconv"
	"strings"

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
	dividerInk := paper + d.Fg(kit.Border)
	divide := func() {
		upper.Write(dividerInk, "│")
		lower.Write(dividerInk, "│")
	}
	edge := d.Fg(kit.Border).Render("│")

	nameWidth := d.widths[nameColumn]
	upper.Write(paper+nameInk, kit.Fit(pointer+" "+Label(b, nameWidth-2), nameWidth, kit.Start))
	lower.Write(paper+d.Fg(kit.Muted), kit.Fit("  "+d.footnote(b), nameWidth, kit.Start))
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
	var withHandicap, highest string
	if !b.Retired {
		highest = strconv.Itoa(int(b.Game.Max()))
		if b.Handicap > 0 {
			withHandicap = strconv.Itoa(int(b.Total()))
		}
	}
	divide()
	upper.Write(paper+d.Fg(kit.Accent)+kit.Bold, figure(strconv.Itoa(int(b.Game.Score())), d.widths[totalColumn]))
	lower.Write(paper+d.Fg(kit.Good)+kit.Bold, figure(withHandicap, d.widths[totalColumn]))
	divide()
	upper.Write(paper+d.Fg(kit.Muted), figure(highest, d.widths[maxColumn]))
	lower.Write(paper, kit.Spaces(d.widths[maxColumn]))
	return []string{edge + upper.Line() + edge, edge + lower.Line() + edge}
}

// footnote is what stands under a bowler's name.
func (d drawing) footnote(b *bowling.Bowler) string {
	note := string(b.Team)
	switch {
	case b.Retired:
		note += " retired"
	case b.Skipped() && (d.Cursor == nil || d.Cursor.Seat != b.Seat):
		note += " skipped"
	case b.Handicap > 0:
		note += " hcp " + strconv.Itoa(int(b.Handicap))
	case b.Team != bowling.NoTeam:
		note = "team " + note
	default:
		note = string(b.Computer)
	}
	return strings.TrimSpace(note)
}

// Label returns a bowler's name, safe to draw in at most a width. A computer
// that has been given a name never passes for the person of that name.
func Label(b *bowling.Bowler, width int) string {
	label := b.Label()
	if b.Computer != bowling.Person && !strings.HasPrefix(label, "CPU") {
		label = "CPU " + label
	}
	if name := kit.Name(label, width); name != "" {
		return name
	}
	return (&bowling.Bowler{Seat: b.Seat}).Label()
}

// figure lines a number's last digit up with those above and below it.
func figure(number string, width int) string {
	return centred(kit.Spaces(3-len(number))+number, width)
}
