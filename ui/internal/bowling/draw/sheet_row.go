package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// sheetRow is the lines of one bowler, written a column at a time.
type sheetRow struct {
	pens  []kit.Pen
	paper kit.Ink
	// rules is the ink of the dividers. Spaces share it, since each change takes time to paint.
	rules kit.Ink
}

// on returns the band with another background.
func (b sheetRow) on(t *kit.Theme, paper kit.Color) sheetRow {
	return sheetRow{b.pens, t.Bg(paper), t.Bg(paper) + t.Fg(kit.Border)}
}

// put writes lines of a width from some line on, and returns the one after them.
func (b sheetRow) put(from int, ink kit.Ink, lines ...string) int {
	for i, line := range lines {
		if ink == b.rules || !strings.HasSuffix(string(ink), string(kit.Reverse)) && strings.TrimLeft(line, " ") == "" {
			b.pens[from+i].Write(b.rules, line)
		} else {
			b.pens[from+i].Write(b.paper+ink, line)
		}
	}
	return from + len(lines)
}

// blank fills a column's lines from one up to another.
func (b sheetRow) blank(from, to, width int) {
	for y := from; y < to; y++ {
		b.put(y, "", text.Spaces(width))
	}
}

// figure writes a number so that its last digit lines up with those above and below.
func (b sheetRow) figure(from int, face art.Face, ink kit.Ink, number string, width int) int {
	lines, full := face.Lines(number), face.Width("000")
	indent := text.Spaces(full - face.Width(number))
	for y, line := range lines {
		lines[y] = centreText(indent+line, full, width)
	}
	return b.put(from, ink, lines...)
}

// bowlerLines draws a bowler's marks above the running totals.
func (d sheetLayout) bowlerLines(i int, striped bool) []string {
	b, height := &d.Bowlers[i], d.height()
	row := sheetRow{pens: make([]kit.Pen, height)}.on(d.Theme, kit.None)
	divide := func() {
		for y := range height {
			row.put(y, row.rules, "│")
		}
	}
	divide()
	if striped {
		row = row.on(d.Theme, kit.Stripe)
	}
	d.writeName(row, i)
	totals, top := b.Game.Totals(), (height-d.marks.Height()-d.running.Height())/2
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		divide()
		total := ""
		if int(n) <= len(totals) {
			total = formatScore(totals[n-1])
		}
		row := row
		if d.marks != plainFace && d.widths[1] <= d.marks.Width("00") && n%2 == 0 {
			row = row.on(d.Theme, kit.Highlight) // Marks that fill their frames would run together.
		}
		row.blank(0, top, d.widths[n])
		if d.folded && b.Blind > 0 && n == bowling.LastFrame { // The note under the name is folded away.
			row.put(top, d.Fg(kit.Muted), centreText("blind", len("blind"), d.widths[n]))
		} else {
			d.writeMarks(row, top, b.Seat, b.Game.Frame(n))
		}
		row.blank(row.figure(top+d.marks.Height(), d.running, d.runningInk(b.Seat), total, d.widths[n]), height, d.widths[n])
	}
	divide()
	var withHandicap, highest string
	if !b.Retired {
		if !b.Game.TotalOnly() {
			highest = formatScore(b.Game.Max())
		}
		if b.Handicap > 0 {
			withHandicap = formatScore(b.Total())
		}
	}
	if d.folded && d.headings()[maxColumn] != "Max" {
		highest, withHandicap = formatScore(b.Total()), ""
	}
	ink, width := d.Fg(BowlerColor(b.Seat))+kit.Bold, d.widths[totalColumn]
	if d.total == plainFace {
		row.figure(row.figure(0, plainFace, ink, formatScore(b.Game.Score()), width), plainFace, ink, withHandicap, width)
		divide()
		row.blank(row.figure(0, plainFace, d.Fg(kit.Muted), highest, d.widths[maxColumn]), height, d.widths[maxColumn])
	} else {
		top = (height - d.total.Height()) / 2
		row.blank(0, top, width)
		row.blank(row.figure(top, d.total, ink, cmp.Or(withHandicap, formatScore(b.Game.Score())), width), height, width)
	}
	row = row.on(d.Theme, kit.None)
	divide()

	lines := make([]string, height)
	for y := range lines {
		lines[y] = row.pens[y].Line()
	}
	if d.folded && (d.Cursor == nil || d.Cursor.Seat != b.Seat) {
		return lines[:1]
	}
	return lines
}

// runningInk sets large totals off from the marks above them.
func (d sheetLayout) runningInk(seat bowling.Seat) kit.Ink {
	if d.marks == plainFace {
		return kit.Bold
	}
	return d.Fg(BowlerColor(seat)) + kit.Bold
}

func formatScore(score bowling.Score) string { return strconv.Itoa(int(score)) }

func (d sheetLayout) isUp(b *bowling.Bowler) bool { return d.Up != nil && *d.Up == b.Seat }

// writeName fills the whole box of the bowler who is up with their colour.
func (d sheetLayout) writeName(row sheetRow, i int) {
	b, width := &d.Bowlers[i], d.widths[nameColumn]
	pointer, ink, noteInk := "  ", d.Fg(BowlerColor(b.Seat))+kit.Bold, d.Fg(kit.Muted)
	if d.isUp(b) {
		pointer, ink, row.paper = "▸ ", ink+kit.Reverse, ""
		noteInk = ink
	}
	name, notes := []string{d.names[i]}, d.notes(b)
	switch {
	case d.nameFace != plainFace:
		name = d.nameFace.Lines(strings.ToUpper(d.names[i]))
	case d.folded && b.Team != bowling.NoTeam:
		name[0] = string(b.Team) + " " + Labels(d.Bowlers, width-nameMargin)[i]
	case !d.folded && len(notes) < len(row.pens):
		name = d.wrapName(i)
	}
	if len(name)+len(notes) > len(row.pens) {
		notes = []string{strings.Join(notes, ", ")}
	}
	y := (len(row.pens) - len(name) - len(notes)) / 2
	for range y {
		name = slices.Insert(name, 0, "")
	}
	for len(name)+len(notes) < len(row.pens) {
		notes = append(notes, "")
	}
	starLine := y
	if text.Width(name[y])+nameMargin > width {
		starLine = len(row.pens) - 1
	}
	for at, line := range slices.Concat(name, notes) {
		lead, lineInk, star := "  ", ink, ""
		if at == y {
			lead = pointer
		}
		if at >= len(name) {
			lineInk = noteInk
		}
		if at == starLine && slices.Contains(d.Leaders, b.Seat) {
			star = "★ "
		}
		row.put(at, lineInk, kit.Fit(lead+line, width-text.Width(star), kit.Start))
		if star != "" {
			row.put(at, kit.If(d.isUp(b), ink, d.Fg(kit.Gold)), star)
		}
	}
}

// wrapName gives a name that would be cut a second line, if that is free and the first
// word fits on the first.
func (d sheetLayout) wrapName(i int) []string {
	width := d.widths[nameColumn] - nameMargin/2
	whole := bowlerLabel(&d.Bowlers[i], maxLabelWidth)
	first, rest, _ := strings.Cut(whole, " ")
	if whole == d.names[i] || rest == "" || text.Width(first) > width || len(d.notes(&d.Bowlers[i]))+2 > d.height() {
		return []string{d.names[i]}
	}
	// The rests are cut so that they differ, among those who share a first word.
	rests := slices.Clone(d.Bowlers)
	for j := range rests {
		rest, _ := strings.CutPrefix(bowlerLabel(&rests[j], maxLabelWidth), first+" ")
		rests[j].Player = bowling.Player{Name: rest}
	}
	return []string{first, Labels(rests, width-nameMargin/2)[i]}
}

// notes are what stands under a bowler's name.
func (d sheetLayout) notes(b *bowling.Bowler) (notes []string) {
	var words []string
	switch {
	case b.Retired:
		words = append(words, "retired")
	case b.Blind > 0:
		words = append(words, "blind")
	case b.Game.TotalOnly():
		words = append(words, "total only")
	case b.Skipped() && !d.isUp(b):
		words = append(words, "skipped")
	case b.Bumpers:
		words = append(words, "bumpers")
	case b.Computer != bowling.Person:
		words = append(words, string(b.Computer))
	}
	if b.Team != bowling.NoTeam {
		words = append(words, kit.If(words == nil, "team ", "")+string(b.Team))
	}
	if b.Handicap > 0 && !b.Retired {
		words = append(words, "+"+formatScore(b.Handicap))
	}
	if words != nil {
		notes = append(notes, strings.Join(words, " "))
	}
	if d.total != plainFace && !b.Retired && !b.Game.Complete() {
		notes = append(notes, "max "+formatScore(b.Game.Max()+b.Handicap))
	}
	return notes
}
