package screens

import (
	"fmt"

	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// paceWords holds the name of each pace, the slowest first.
var paceWords = [...]string{"slow", "medium", "fast"}

// shotView draws a shot with a row for each part, which clicks can adjust.
func shotView(t *kit.Theme, shot lane.Shot, focus shotPart) kit.Block {
	const labelWidth, valueWidth = 6, len("3 right")
	values := [shotPartCount]string{
		standPart: fmt.Sprint(int(shot.Stand)),
		aimPart:   fmt.Sprint(int(shot.Aim)),
		hookPart:  formatHook(shot.Turn()),
		ballPart:  kit.If(shot.SpareBall, "spare", "strike"),
		pacePart:  paceWords[shot.Pace-lane.Slow],
		handPart:  kit.If(shot.LeftHanded, "left", "right"),
	}

	var rows []kit.Block
	for part := range shotPartCount {
		ink := t.Fg(kit.Muted)
		if part == focus {
			ink = kit.Bold
		}
		label := kit.Line(ink.Render(shotPartLabels[part].name), labelWidth, kit.Start)
		left := shotAdjustment{part: part, step: -1}
		right := shotAdjustment{part: part, step: 1}
		stepper := t.Stepper(kit.Fit(values[part], valueWidth, kit.Start), part == focus, left, right)
		rows = append(rows, kit.Row(kit.Start, 0, label.OnClick(shotAdjustment{part: part}), stepper))
	}
	return kit.Stack(kit.Start, rows...)
}

// formatHook returns a hook's strength and direction, as in "3 left".
func formatHook(hook lane.Hook) string {
	switch {
	case hook < 0:
		return fmt.Sprintf("%d left", -hook)
	case hook > 0:
		return fmt.Sprintf("%d right", hook)
	default:
		return "none"
	}
}
