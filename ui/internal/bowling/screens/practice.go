package screens

import (
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	pickKey  = kit.Bind("p", "pick the pins", "p")
	drillKey = kit.Bind("n", "ten leaves", "n")
)

// drillView draws the progress of practice in two lines, which take the place of the sheet. best is
// the bowler's best score at the ten leaves.
func drillView(t *kit.Theme, d *match.Drill, best, width int) kit.Block {
	if d.Endless() {
		heading := goldInk(t).Render("Free practice") + " at " + describeLeave(d.Standing())
		tally := t.Fg(kit.Muted).Renderf("Made %d of %d", d.Score(), len(d.Made))
		return kit.Stack(kit.Center, kit.Line(heading, width, kit.Center), kit.Text(tally))
	}
	var leaves []string
	for i, leave := range d.Leaves {
		switch {
		case i == len(d.Made):
			leaves = append(leaves, t.Selected().Render("▸"+leave.String()))
		case i > len(d.Made):
			leaves = append(leaves, t.Fg(kit.Muted).Render(" "+leave.String()))
		case d.Made[i]:
			leaves = append(leaves, (t.Fg(kit.Good) + kit.Bold).Render("/"+leave.String()))
		default:
			leaves = append(leaves, (t.Fg(kit.Bad) + kit.Strikethrough).Render("×"+leave.String()))
		}
	}
	heading := goldInk(t).Render("Ten leaves") + fmt.Sprintf(" · made %d of %d", d.Score(), len(d.Made))
	if best > 0 {
		heading += fmt.Sprintf(" · personal best %d", best)
	}
	return kit.Stack(kit.Center, kit.Line(heading, width, kit.Center), kit.Text(strings.Join(leaves, "  ")))
}

func describeLeave(leave bowling.Leave) string {
	if leave == bowling.FullRack {
		return "a full rack"
	}
	return "the " + leave.String()
}
