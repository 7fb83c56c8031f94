package screens

import (
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/lane"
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

// missReview is the activity of looking at the line that would have made a leave, after a miss in practice.
type missReview struct {
	*match.ThrowResult
	// better is the shot whose line is shown, and words say what to make of it.
	better lane.Shot
	words  string
}

func (*missReview) advance() bool { return false }

// reviewOf returns nil unless a ball missed a spare in practice. At a full rack the advice does this job.
func reviewOf(thrown *match.ThrowResult) *missReview {
	if thrown.Before.Drill == nil || thrown.Left == 0 || thrown.Standing == bowling.FullRack {
		return nil
	}
	review := &missReview{ThrowResult: thrown, better: thrown.Shot}
	if thrown.Aim == match.OnLine {
		review.words = "Your line makes it with a perfect release."
	} else if shot, found := thrown.Oil.ShotThatClears(thrown.Standing, thrown.Shot); found {
		review.better = shot
		review.words = fmt.Sprintf("This line would have made it: Stand %d, Aim %d.", shot.Stand, shot.Aim)
	} else {
		review.words = "No ordinary line makes this one. It takes a lucky bounce."
	}
	return review
}
