package draw

import (
	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// A sheet of cards has no lines. Each frame is a shaded card with a corner box, as on paper, and a
// strike or a spare fills its box with colour.

// cardLines draws the sheet as cards. It also returns whose row each line is in.
func (l sheetLayout) cardLines() (lines []string, seatOnLine map[int]bowling.Seat) {
	heading := l.headingLine()
	lines = []string{heading}
	seatOnLine = map[int]bowling.Seat{}
	for i := range l.Bowlers {
		if i > 0 {
			lines = append(lines, text.Spaces(text.Width(heading)))
		}
		for _, line := range l.cardRow(i) {
			seatOnLine[len(lines)] = l.Bowlers[i].Seat
			lines = append(lines, line)
		}
	}
	return lines, seatOnLine
}

// cardRow draws the cards of the bowler at index i, after a bar in their colour.
func (l sheetLayout) cardRow(i int) []string {
	b := &l.Bowlers[i]
	bare := sheetRow{pens: make([]kit.Pen, l.cardHeight)}
	card := bare.withBackground(l.Theme, kit.Card)

	for y := range l.cardHeight {
		bare.write(y, l.bowlerInk(b.Seat), "▐")
	}
	l.writeName(card, i)
	totals := formatRunningTotals(b)
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		bare.writeBlank(0, l.cardHeight, 1)
		l.writeCard(card, b, n, totals[n])
	}
	bare.writeBlank(0, l.cardHeight, 1)
	l.writeLargeTotal(bare, b)
	bare.writeBlank(0, l.cardHeight, 1)
	return bare.lines()
}

// writeCard writes one frame: its boxes at the top right, and the running total at the bottom.
func (l sheetLayout) writeCard(card sheetRow, b *bowling.Bowler, n bowling.FrameNumber, total string) {
	width := l.widths[n]
	boxes := l.markBoxes(b.Seat, b.Game.Frame(n))
	boxWidth := l.frameWidth / 2
	boxHeight := max(l.cardHeight-2, 1)

	card.writeBlank(0, boxHeight, width-boxWidth*len(boxes))
	for i, box := range boxes {
		background := card
		if i > 0 {
			background = card.withBackground(l.Theme, kit.CardBox)
		}
		ink := box.ink + kit.Bold
		if box.filled {
			ink += kit.Reverse
		}
		mark := box.mark
		if box.split {
			mark = "(" + mark + ")"
		}
		for y := range boxHeight {
			background.write(y, ink, kit.Fit(kit.If(y == boxHeight/2, mark, ""), boxWidth, kit.Center))
		}
	}

	lastLine := l.cardHeight - 1
	card.writeBlank(boxHeight, lastLine, width)
	rightMargin := text.Spaces(boxWidth / 2) // The last digit is then under the corner box's mark.
	card.write(lastLine, l.bowlerInk(b.Seat), kit.Fit(total+rightMargin, width, kit.End))
}
