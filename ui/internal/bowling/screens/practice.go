package screens

import (
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	pickKey  = kit.Bind("p", "pick pins", "p")
	drillKey = kit.Bind("n", "ten leaves", "n")
)

// drillWidth is the width inside the panel of a drill.
const drillWidth = newsWidth

// drillView draws the progress of practice in a panel, which takes the place of the sheet. best is
// the bowler's best score at the ten leaves.
func drillView(t *kit.Theme, d *match.Drill, best int) kit.Block {
	if d.Endless() {
		return freePracticeView(t, d)
	}
	title := fmt.Sprintf("Ten leaves · made %d of %d", d.Score(), len(d.Made))
	if best > 0 {
		title += fmt.Sprintf(" · personal best %d", best)
	}
	divider := t.Fg(kit.Border).Render("│")
	var cells []kit.Block
	for i := range d.Leaves {
		if i > 0 {
			cells = append(cells, kit.Text(divider, divider))
		}
		cells = append(cells, drillCell(t, d, i))
	}
	return t.Panel(kit.Border, title, kit.Row(kit.Start, 0, cells...).Widen(drillWidth, kit.Center))
}

// drillCell draws the leave at index i, over what became of it.
func drillCell(t *kit.Theme, d *match.Drill, i int) kit.Block {
	leave := d.Leaves[i].String()
	width := max(len(leave), len("made")) + 2
	ink := t.Fg(kit.Muted)
	result := ""
	switch {
	case i == len(d.Made):
		ink = t.Selected()
		leave = "▸" + leave
	case i < len(d.Made):
		ink = kit.Bold
		result = formatAttempt(t, d.Made[i])
	}
	return kit.Text(ink.Render(kit.Fit(leave, width, kit.Center)), kit.Fit(result, width, kit.Center))
}

// freePracticeView draws the tally at one leave, over the latest attempts.
func freePracticeView(t *kit.Theme, d *match.Drill) kit.Block {
	const maxAttempts = 12
	var attempts []string
	for _, made := range d.Made[max(len(d.Made)-maxAttempts, 0):] {
		attempts = append(attempts, formatAttempt(t, made))
	}
	body := kit.Text(fmt.Sprintf(" Made %d of %d", d.Score(), len(d.Made)), " "+strings.Join(attempts, "  "))
	return t.Panel(kit.Border, "Free practice at "+describeLeave(d.Standing()), body.Widen(drillWidth, kit.Start))
}

func formatAttempt(t *kit.Theme, made bool) string {
	if made {
		return t.Fg(kit.Good).Render("made")
	}
	return t.Fg(kit.Bad).Render("miss")
}

// describeDrillProgress says which ball of a drill comes next.
func describeDrillProgress(d *match.Drill) string {
	if d.Endless() {
		return fmt.Sprintf("Attempt %d", len(d.Made)+1)
	}
	return fmt.Sprintf("Attempt %d of %d", len(d.Made)%len(d.Leaves)+1, len(d.Leaves))
}

func describeLeave(leave bowling.Leave) string {
	if leave == bowling.FullRack {
		return "a full rack"
	}
	return "the " + leave.String()
}
