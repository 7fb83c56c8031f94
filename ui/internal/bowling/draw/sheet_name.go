package draw

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func (l sheetLayout) isUp(b *bowling.Bowler) bool { return l.Up != nil && *l.Up == b.Seat }

// writeName writes the name column of the bowler at index i: the name, with any notes under it.
// The whole box of the bowler who is up is filled with their colour.
func (l sheetLayout) writeName(row sheetRow, i int) {
	b := &l.Bowlers[i]
	width := l.widths[nameColumn]
	height := len(row.pens)

	pointer := "  "
	nameInk := l.bowlerInk(b.Seat)
	noteInk := l.Fg(kit.Muted)
	starInk := l.Fg(kit.Gold)
	if l.isUp(b) {
		pointer = "▸ "
		nameInk += kit.Reverse
		noteInk = nameInk
		starInk = nameInk
		row.background = ""
	}

	nameLines := []string{l.names[i]}
	notes := l.notes(b)
	switch {
	case l.nameFace != plainFace:
		nameLines = l.nameFace.Lines(strings.ToUpper(l.names[i]))
	case l.folded && b.Team != bowling.NoTeam:
		nameLines[0] = string(b.Team) + " " + BowlerLabels(l.Bowlers, width-nameMargin)[i]
	case !l.folded && len(notes) < height:
		nameLines = l.wrapName(i)
	}
	if len(nameLines)+len(notes) > height {
		notes = []string{strings.Join(notes, ", ")}
	}

	// Empty lines above the name and below the notes centre them in the box.
	top := (height - len(nameLines) - len(notes)) / 2
	for range top {
		nameLines = slices.Insert(nameLines, 0, "")
	}
	for len(nameLines)+len(notes) < height {
		notes = append(notes, "")
	}
	// A leader's star goes after the name, or on the last line if the name leaves no room.
	starLine := top
	if text.Width(nameLines[top])+nameMargin > width {
		starLine = height - 1
	}

	for y, line := range slices.Concat(nameLines, notes) {
		indent := "  "
		if y == top {
			indent = pointer
		}
		ink := nameInk
		if y >= len(nameLines) {
			ink = noteInk
		}
		star := ""
		if y == starLine && slices.Contains(l.Leaders, b.Seat) {
			star = "★ "
		}
		row.write(y, ink, kit.Fit(indent+line, width-text.Width(star), kit.Start))
		if star != "" {
			row.write(y, starInk, star)
		}
	}
}

// wrapName returns the lines of the name of the bowler at index i. A name that would be cut takes
// two lines, if a second line is free and the name's first word fits on the first.
func (l sheetLayout) wrapName(i int) []string {
	b := &l.Bowlers[i]
	width := l.widths[nameColumn] - nameMargin/2
	full := bowlerLabel(b, maxLabelWidth)
	firstWord, rest, _ := strings.Cut(full, " ")
	shouldWrap := full != l.names[i] && rest != "" && text.Width(firstWord) <= width
	if !shouldWrap || len(l.notes(b))+2 > l.rowHeight() {
		return []string{l.names[i]}
	}
	// The second lines are cut together, so that they differ among bowlers who share a first word.
	secondLines := slices.Clone(l.Bowlers)
	for j := range secondLines {
		name := strings.TrimPrefix(bowlerLabel(&secondLines[j], maxLabelWidth), firstWord+" ")
		secondLines[j].Player = bowling.Player{Name: name}
	}
	return []string{firstWord, BowlerLabels(secondLines, width-nameMargin/2)[i]}
}

// notes returns the lines under a bowler's name: a line with their status, team and handicap, and
// a line with their highest possible score if the sheet has no column for that.
func (l sheetLayout) notes(b *bowling.Bowler) []string {
	var words []string
	switch {
	case b.Left():
		words = append(words, "retired")
	case b.Absent():
		words = append(words, "blind")
	case b.Game.TotalOnly():
		words = append(words, "total only")
	case b.Skipped() && !l.isUp(b):
		words = append(words, "skipped")
	case b.Bumpers:
		words = append(words, "bumpers")
	case b.Guided:
		words = append(words, "guided")
	case b.Computer != bowling.Person && b.Label() != b.Computer.Title():
		words = append(words, strings.ToLower(b.Computer.Title()))
	}
	if b.Team != bowling.NoTeam {
		if words == nil {
			words = append(words, "team")
		}
		words = append(words, string(b.Team))
	}
	if b.Handicap > 0 && !b.Left() {
		words = append(words, "+"+fmt.Sprint(b.Handicap))
	}

	var notes []string
	if words != nil {
		notes = append(notes, strings.Join(words, " "))
	}
	if l.totalFace != plainFace && hasBallsLeft(b) {
		notes = append(notes, "max "+fmt.Sprint(b.Game.Max()+b.Handicap))
	}
	return notes
}
