package screens

import (
	"time"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

const (
	// meterReach is how many frames the needle takes from the middle to an end.
	meterReach = 10
	// meterFrames is six passes from end to end. A meter that is left running then stops, so that
	// an idle screen is not redrawn for ever.
	meterFrames = 6 * 2 * meterReach
	// meterStepWidth is how many cells the needle moves in a frame.
	meterStepWidth = 2
)

// meter is the swinging needle with which a bowler times a release. It starts at the left.
type meter struct {
	thrower bowling.Seat
	// frame counts the frames since the meter started.
	frame int
	// frameTimes holds when each frame after the first began.
	frameTimes []time.Time
}

func (m *meter) advance() bool {
	m.frame++
	m.frameTimes = append(m.frameTimes, time.Now())
	return m.frame < meterFrames
}

// needle returns the needle's position, from -meterReach to meterReach.
func (m *meter) needle() int { return needleAt(m.frame) }

func needleAt(frame int) int {
	const period = 4 * meterReach // The needle goes there and back.
	phase := frame % period
	return min(phase, period-phase) - meterReach
}

// timing returns the timing of a release at this instant. It allows for network delay, up to one
// second, by taking the needle's position of one round trip ago, which is what the bowler saw.
func (m *meter) timing(lag time.Duration) lane.Timing {
	const maxLag = time.Second
	seenAt := time.Now().Add(-min(lag, maxLag))
	frame := m.frame
	for frame > 0 && m.frameTimes[frame-1].After(seenAt) {
		frame--
	}
	return lane.Timing(needleAt(frame)) / meterReach
}

func (m *meter) view(t *kit.Theme) string {
	const goodSteps, fairSteps = 1, 4
	var pen kit.Pen
	pen.Write(t.Fg(kit.Muted), "early ")
	for step := -meterReach; step <= meterReach; step++ {
		fromMiddle := max(step, -step)
		ink, glyph := t.Fg(kit.Bad), "─"
		switch {
		case step == m.needle():
			ink, glyph = kit.Bold, "█"
		case fromMiddle <= goodSteps:
			ink, glyph = t.Fg(kit.Good), "▒"
		case fromMiddle <= fairSteps:
			ink, glyph = t.Fg(kit.Gold), "═"
		}
		for range meterStepWidth {
			pen.Write(ink, glyph)
		}
	}
	pen.Write(t.Fg(kit.Muted), " late ")
	return pen.Line()
}
