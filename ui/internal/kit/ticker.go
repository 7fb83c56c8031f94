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
}

// After schedules one tick after d, and invalidates any tick that is still pending.
func (t *Ticker) After(d time.Duration) tea.Cmd {
	t.Stop()
	tick := Tick{owner: t, tag: t.tag}
	return tea.Tick(d, func(time.Time) tea.Msg { return tick })
}

// Stop invalidates any tick that is still pending.
func (t *Ticker) Stop() { t.tag++ }

// Owns reports whether tick is the latest that t scheduled, and is still valid.
func (t *Ticker) Owns(tick Tick) bool { return tick == Tick{owner: t, tag: t.tag} }

// Waited implements [Waited].
func (Tick) Waited() {}
