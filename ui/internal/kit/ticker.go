package kit

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Ticker drives an animation. A tick cannot be cancelled once it is scheduled, so each
// carries a tag. [Ticker.Owns] uses the tag to reject a tick from an animation that was
// stopped, restarted or left behind on another screen.
type Ticker struct {
	tag int
}

// Tick is the message that a Ticker sends.
type Tick struct {
	owner *Ticker
	tag   int
	// Due is when the tick should have come.
	Due time.Time
}

// After schedules one tick after d, and invalidates any tick that is still pending.
func (t *Ticker) After(d time.Duration) tea.Cmd { return t.Follow(Tick{Due: time.Now()}, d) }

// Follow is After for the next frame of an animation. It counts from when a tick was due, so that the
// animation keeps its pace where frames are slow to draw. The root does not draw those that are late.
func (t *Ticker) Follow(previous Tick, d time.Duration) tea.Cmd {
	t.Stop()
	tick := Tick{owner: t, tag: t.tag, Due: previous.Due.Add(d)}
	return tea.Tick(time.Until(tick.Due), func(time.Time) tea.Msg { return tick })
}

// Stop invalidates any tick that is still pending.
func (t *Ticker) Stop() { t.tag++ }

// Owns reports whether tick is the latest that t scheduled, and is still valid.
func (t *Ticker) Owns(tick Tick) bool { return tick.owner == t && tick.tag == t.tag }

// Waited implements [Waited].
func (Tick) Waited() {}
