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
	// meterFrames is six passes. A meter left running then stops, as a still screen must.
	meterFrames    = 6 * 2 * meterReach
	meterStepWidth = 2
)

// meter is the needle that times a release, so many frames after it started at the left.
type meter struct {
	thrower bowling.Seat
	frame   int
	// moved holds when the needle came to each frame after the first.
	moved []time.Time
}

func (m *meter) advance() bool {
	m.frame, m.moved = m.frame+1, append(m.moved, time.Now())
	return m.frame < meterFrames
}

// needle returns where it is, from -meterReach to meterReach.
func (m *meter) needle() int { return needleAt(m.frame) }

func needleAt(frame int) int {
	swing := frame % (4 * meterReach)
	return min(swing, 4*meterReach-swing) - meterReach
}

// timing is that of a release now. Over a network the bowler saw the needle where it was
// a round trip ago.
func (m *meter) timing(lag time.Duration) lane.Timing {
	const longestLag = time.Second
	frame, seen := m.frame, time.Now().Add(-min(lag, longestLag))
	for frame > 0 && m.moved[frame-1].After(seen) {
		frame--
	}
	return lane.Timing(needleAt(frame)) / meterReach
}

func (m *meter) view(t *kit.Theme) string {
	var pen kit.Pen
	pen.Write(t.Fg(kit.Muted), "early ")
	for step := -meterReach; step <= meterReach; step++ {
		ink, glyph := t.Fg(kit.Bad), "─"
		switch off := max(step, -step); {
		case step == m.needle():
			ink, glyph = kit.Bold, "█"
		case off <= 1:
			ink, glyph = t.Fg(kit.Good), "▒"
		case off <= 4:
			ink, glyph = t.Fg(kit.Gold), "═"
		}
		for range meterStepWidth {
			pen.Write(ink, glyph)
		}
	}
	pen.Write(t.Fg(kit.Muted), " late ")
	return pen.Line()
}
