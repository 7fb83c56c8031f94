package bowlingui

import (
	"fmt"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/scoresheet"
)

// spokenNameWidth leaves room in a line for what is said about the bowler.
const spokenNameWidth = 12

func spokenName(b *bowling.Bowler) string { return scoresheet.Label(b, spokenNameWidth) }

func tellBall(b *bowling.Bowler, d bowling.Delivery) kit.Notice {
	what, color := kit.Count(d.Pins, "pin")+".", kit.None
	switch {
	case d.Foul:
		what = "foul."
	case d.Strike():
		what, color = "strike!", kit.Gold
	case d.Spare():
		what, color = "spare!", kit.Good
	case d.Pins == 0:
		what = "miss."
	}
	return kit.Notice{Text: spokenName(b) + ": " + what, Color: color}
}

func tellFrameComplete(n bowling.FrameNumber, bowlers int) string {
	if bowlers == 1 {
		return fmt.Sprintf("Frame %d is complete.", n)
	}
	return fmt.Sprintf("Frame %d is complete for everyone.", n)
}

// tellWaiting says why a bowler's latest frames show no total, if they do not.
func tellWaiting(b *bowling.Bowler) string {
	switch waiting := b.Game.Waiting(); {
	case len(waiting) == 0:
		return ""
	case len(waiting) > 1:
		return fmt.Sprintf("%s: frames %d and %d are waiting for bonus balls.", spokenName(b), waiting[0].Number(), waiting[1].Number())
	case waiting[0].Strike():
		return fmt.Sprintf("%s: frame %d is waiting for its strike bonus.", spokenName(b), waiting[0].Number())
	default:
		return fmt.Sprintf("%s: frame %d is waiting for its spare bonus.", spokenName(b), waiting[0].Number())
	}
}

func tellTurn(t *kit.Theme, b *bowling.Bowler, frame bowling.Frame) string {
	return (t.Fg(kit.Gold) + kit.Bold).Render(spokenName(b)) +
		fmt.Sprintf(" · frame %d · ball %d", frame.Number(), len(frame.Deliveries())+1)
}

func tellRack(rack bowling.Rack) string { return kit.Count(rack.Standing, "pin") + " standing" }

func tellKeys(rack bowling.Rack) string {
	switch {
	case rack.Fresh:
		return "Type 0-9, or X for a strike."
	case rack.Standing == 1:
		return "Type 0, or / for the spare."
	default:
		return fmt.Sprintf("Type 0-%d, or / for the spare.", rack.Standing-1)
	}
}
